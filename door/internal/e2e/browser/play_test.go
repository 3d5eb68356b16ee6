package browser

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

var winnable = sync.OnceValue(func() uint64 { return doortest.Winnable(engine.Classic(5), 1) })

func classicGame(t *testing.T) *doortest.Game {
	return doortest.NewGame(t, engine.Classic(5), engine.Numbered(winnable()))
}

func (b *tab) play(g *doortest.Game, moves ...engine.Move) {
	b.t.Helper()
	for _, m := range moves {
		if b.key(g.Keys(m)); !g.Position.Won() {
			b.waitCards(&g.Position)
		}
	}
}

func TestSignUpReloadAndWinByKeys(t *testing.T) {
	s, g := serve(t, ""), classicGame(t)
	b := open(t, desktop, s.url)
	b.waitFor("Handle:")
	b.picture("desktop-first")
	b.signUp("Zoë")
	b.picture("desktop-menu")
	b.press("c", "Pass 1")
	moves := g.Win()
	b.play(g, moves[:20]...)
	if cols := len([]rune(b.screen()[0])); cols < 132 {
		t.Errorf("a desktop has %d columns, too few for the large cards", cols)
	}
	b.picture("desktop")

	b.do(chromedp.Reload())
	b.waitCards(&g.Position)
	g.Resumed()
	g.Keypad = true
	b.play(g, moves[20:]...)
	b.waitFor("You won")
	s.WaitLog(`msg=result way=web .*player=Zoë .*won=true`)

	b.press(" ", "Total")
	b.press("q", "Quit")
	b.press("q")
	b.waitText("Thanks for playing")
	b.press(doortest.Enter, "Handle:") // the token has ended with the call
}

func TestWinByTouchAndTurnThePhone(t *testing.T) {
	s, g := serve(t, "name = \"The Attic\"\n"), classicGame(t)
	b := open(t, upright, s.url)
	b.waitFor("Handle:")
	b.picture("phone-first")
	b.tapOn("go on")
	b.waitFor("Quit")
	b.waitTrue(`!(document.activeElement instanceof HTMLInputElement)`) // or the keyboard would be up
	b.picture("phone-menu")
	b.tapOn("Classic  ")
	turn := func(window chromedp.Action[chromedp.Void], wide bool) {
		b.do(window)
		b.await("the other table", func() (any, bool) {
			s := b.screen()
			table, ok := s.Table()
			return s, ok && len([]rune(s[0])) >= 80 == wide && table.PileAt[engine.Talon].Y > table.PileAt[0].Y == wide
		})
	}
	for i, m := range g.Win() {
		switch b.waitCards(&g.Position); i {
		case 20:
			b.picture("phone")
			turn(sideways, true)
			b.picture("phone-sideways")
		case 40:
			turn(upright, false)
			b.do(chromedp.Reload()) // a guest's game is kept too
		}
		table := b.waitCards(&g.Position)
		s.clock.Advance(time.Second) // or two taps on the talon would be a double one
		if m.IsDraw() {
			b.touch(table.StockAt)
		} else {
			b.touch(table.CardAt[m.Card], table.PileAt[m.To])
		}
		g.Apply(m)
	}
	b.tapOn("You won")
	b.waitFor("Total")

	// What no legend names is on the sheet of keys.
	b.do(chromedp.Tap(chromedp.CSS("#show-keys")))
	b.waitText("Q menu")
	b.picture("phone-keys")
	b.do(chromedp.Tap(chromedp.CSS(`#commands [value="Q"]`)))
	b.waitFor("Quit")
	b.do(chromedp.Tap(chromedp.CSS("#show-keys")), chromedp.Tap(chromedp.CSS(`#keypad [value="O"]`)))
	b.waitFor("Left-handed")
}

func TestMouseAndKeypadWithoutNumLock(t *testing.T) {
	s, g := serve(t, ""), classicGame(t)
	b := open(t, desktop, s.url)
	b.fill("Handle", "")
	b.waitFor("Quit")
	b.press("c")
	keypad := map[rune]string{'2': "ArrowDown", '4': "ArrowLeft", '5': "Clear", '6': "ArrowRight", '8': "ArrowUp", '\r': "Enter"}
	g.Keypad = true
	for i, m := range g.Win()[:24] {
		table := b.waitCards(&g.Position)
		if s.clock.Advance(time.Second); i < 12 || m.IsDraw() {
			for _, key := range g.Keys(m) {
				command(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: keypad[key], IsKeypad: new(true)})
			}
			continue
		}
		x, y := b.middle(table.CardAt[m.Card])
		toX, toY := b.middle(table.PileAt[m.To])
		b.do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)),
			chromedp.MouseEvent("mouseMoved", toX, toY, chromedp.ButtonLeft),
			chromedp.MouseEvent("mouseReleased", toX, toY, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		g.Apply(m)
	}
	b.waitCards(&g.Position)
}

// At a density that is no whole number, a row of half blocks is still one unbroken bar.
func TestBlocksHaveNoSeams(t *testing.T) {
	b := open(t, chromedp.EmulateViewport(1001, 707, chromedp.EmulateScale(1.37)), serve(t, "").url)
	b.fill("Handle", "")
	b.waitFor("Quit")
	b.press("c", "Pass 1")
	bar := strings.Repeat("▀", 13) // the cursor, which is wider than any picture on a card
	at, _ := b.waitFor(bar).Find(bar)
	b.waitTrue(fmt.Sprintf(`await import("./main.js").then(({painter: {grid: g}}) => {
		const canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
		const colours = (down, h) => new Set(new Uint32Array(pen.getImageData(g.left + %d * g.w, g.top + %d * g.h + down, 13 * g.w, h).data.buffer));
		return Math.abs(canvas.width - 1001 * 1.37) < 2 && colours(0, g.h >> 1).size === 1 && colours(0, g.h).size === 2;
	})`, at.X, at.Y))
}

func TestPlainTextFromTheFirstScreen(t *testing.T) {
	s, g := serve(t, ""), classicGame(t)
	b := open(t, desktop, s.url)
	b.waitFor("Handle:")
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS("nav a")))
	b.must(err)
	b.waitText("Type your handle")
	b.fill("Handle", "")
	b.waitText("Boards and statistics")
	b.fill("Keys", "c")
	b.waitText("Pass 1")
	for _, m := range g.Win() {
		b.fill("Keys", strings.TrimSpace(g.Keys(m)))
	}
	b.waitText("You won")
	b.waitTrue(`document.querySelector("[role=log]").innerText.includes("You won") && !document.querySelector("canvas").checkVisibility()`)
	b.picture("plain")
}

func TestFirstLoadIsSmallAndAllOurOwn(t *testing.T) {
	s := serve(t, "")
	b := open(t, desktop, s.url)
	b.waitFor("Handle:")
	b.waitTrue(`performance.getEntriesByName(location.href + "font.ttf").length`)
	total := 0
	for _, file := range evaluate[[]struct {
		Name string `json:"name"`
		Size int    `json:"transferSize"`
	}](b, `["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind)).map(entry => entry.toJSON())`) {
		if total += file.Size; !strings.HasPrefix(file.Name, s.url) || file.Size == 0 {
			t.Errorf("%d bytes came from %s", file.Size, file.Name)
		}
	}
	if t.Logf("the first load is %d bytes", total); total > 150_000 {
		t.Error("that is too many")
	}
}

// In ASCII the game sends bold once, and then only the colours that change.
func TestBoldLastsUntilAReset(t *testing.T) {
	b := open(t, desktop, serve(t, "").url)
	got := evaluate[[]int](b, `import("./screen.js").then(({Screen}) => {
		const screen = new Screen();
		screen.write("\x1b[33ma\x1b[1mb\x1b[32mc\x1b[0;31md\x1b[96me\x1b[36mf");
		return [0, 1, 2, 3, 4, 5].map(x => screen.at(x, 0).fg);
	})`)
	if want := []int{3, 11, 10, 1, 14, 6}; !slices.Equal(got, want) {
		t.Errorf("the colours are %v, want %v", got, want)
	}
}
