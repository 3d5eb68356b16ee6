package browser

import (
	_ "embed"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"soldoor/door/internal/account"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

//go:embed testdata/faults.js
var faultsScript string

// nextFrame is awaited after a window has changed, since the cards are laid out then.
const nextFrame = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`

// look checks that a screen fits its window and its player's fingers.
func (b *tab) look(screen string) {
	b.t.Helper()
	b.picture(fmt.Sprintf("%s-%dx%d", screen, b.width, b.height))
	for _, fault := range evaluate[[]string](b, faultsScript) {
		b.t.Errorf("%s at %dx%d: %s", screen, b.width, b.height, fault)
	}
}

var widestHandle = strings.Repeat("W", account.MaxHandle)

// tour goes to every screen, with a game of each kind on the boards.
func tour(t *testing.T, see func(b *tab, screen string)) {
	deal, moves := ladder()
	s := serve(t, "name = \"The Attic Bulletin Board System\"\n", deal, smallDeal())
	rival := open(t, desktop, s.url).signUp("Grace")
	rival.press("Standard").keys("Enter", "n", "y").waitFor("Game over")

	b := open(t, smallPhone, s.url)
	visit := func(screen string, buttons ...string) {
		t.Helper()
		see(b.press(buttons...), screen)
	}
	toMenu := func() {
		t.Helper()
		for !evaluate[bool](b, "history.state.trail.length === 0") {
			b.back().waitTrue("history.state.trail.length === navigation.currentEntry.index")
		}
	}
	visit("first")
	visit("sign-in", "Sign in")
	b.back().press("Make an account").fillAccount("Grace")
	visit("sign-up", "Make an account")
	b.back().signUp(widestHandle)

	visit("table", "Standard")
	b.typeAhead(doortest.NewGame(t, engine.Standard(1), deal).Keys(moves...))
	visit("finish")
	b.press("Finish").endShow(s)
	visit("win")
	visit("viewer", "My game")
	b.back().press("New game", "Stock")
	visit("hint", "Hint")
	visit("question", "New deal")
	visit("loss", "Yes")
	visit("review", "Review")
	toMenu()

	b.press("Daily")
	g := s.todaysDaily()
	b.typeAhead(g.Keys(untilFinish(g)...)).press("Finish").endShow(s)
	visit("daily-win")
	visit("share", "Share")
	visit("recap", "Close")
	visit("remark", "Remark")
	b.fill("Remark", "<b>"+strings.Repeat("W", 40)).keys("Enter")
	visit("wall")
	toMenu()

	for _, event := range []string{"Races", "Tournament"} {
		visit(event+"-table", event, "Play")
		s.clock.Advance(10 * time.Second)
		visit(event+"-result", "Stock", "End", "Yes")
		toMenu()
	}
	visit("menu")
	visit("password", "Options", "Change password")
	toMenu()

	// Whatever else the menu leads to, and each of those screens to.
	const notGames = `[...document.querySelectorAll("main .item:not(.game) .name")].map((name) => name.innerText)`
	for _, item := range evaluate[[]string](b, notGames) {
		if item == "Sign out" {
			continue
		}
		visit(item, item)
		for _, name := range evaluate[[]string](b, waysOn) {
			if evaluate[bool](b, "!"+button(name)) {
				toMenu()
				b.press(item)
			}
			visit(item+"-"+name, name)
		}
		toMenu()
	}

	see(b.visit(s.url+"?plain").waitFor("Boards"), "plain")
	b.do(chromedp.Navigate(s.url + "scores"))
	see(b.waitFor("Standard"), "scores")
}

// waysOn lists the buttons of a screen that lead to another, or to another of its pages, and start no game.
const waysOn = `[...document.querySelectorAll("nav button, .tabs button, tbody tr:first-child button")]
	.filter((button) => !button.ariaDisabled && !/^(play|refuse|take)/i.test(button.innerText))
	.map(probe.nameOf)`

func TestEveryScreenFitsASmallPhone(t *testing.T) {
	tour(t, func(b *tab, screen string) {
		b.t.Helper()
		b.look(screen)
		if !*thorough {
			return
		}
		for _, d := range []device{{width: 568, height: 320, hand: finger}, phone} {
			b.turnInto(d)
			evaluate[bool](b, nextFrame)
			b.look(screen)
		}
		b.turnInto(smallPhone)
		evaluate[bool](b, nextFrame)
	})
}

var axeScript = sync.OnceValues(func() ([]byte, error) { return os.ReadFile(os.Getenv("SOLDOOR_AXE")) })

// axeFindings gives the felt its lightest colour all over, since axe cannot judge text on a gradient.
const axeFindings = `(async () => {
	document.body.style.backgroundImage = "none";
	const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...%s });
	return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(": ")));
})()`

func TestAxeFindsNothingOnAnyScreen(t *testing.T) {
	if os.Getenv("SOLDOOR_AXE") == "" {
		t.Skip("axe-core is not installed: set SOLDOOR_AXE to its axe.min.js")
	}
	axe, err := axeScript()
	must(t, err)
	tour(t, func(b *tab, screen string) {
		if evaluate[bool](b, "!window.axe") {
			b.run("((setTimeout, clearTimeout) => {" + string(axe) + "\n})(probe.realTimeout, probe.realClearTimeout)")
		}
		report := func(options, where string) {
			for _, finding := range evaluate[[]string](b, fmt.Sprintf(axeFindings, options)) {
				t.Errorf("%s: %s", where, finding)
			}
		}
		report("{}", screen)
		if !*thorough {
			return
		}
		for _, theme := range view.Themes[1:] {
			b.run(fmt.Sprintf("document.documentElement.dataset.theme = %q", theme.ID))
			report(`{ runOnly: ["color-contrast"] }`, screen+" in "+theme.Name)
		}
		b.run(fmt.Sprintf("document.documentElement.dataset.theme = %q", view.Themes[0].ID))
	})
}

func TestTheLongestColumnFits(t *testing.T) {
	s := serve(t, "", stacked("", "", "", "", "", "", "KS", "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"))
	b := open(t, phone, s.url).sitDown().typeAhead(strings.Repeat("\rTG", 12))
	b.want(group("column G") + `.querySelectorAll(".card").length === 19`)
	if width := evaluate[float64](b, card("AS")+".offsetWidth"); width < 50 {
		t.Errorf("a card is %v px wide", width)
	}
	for _, d := range []device{phone, turnedPhone, smallPhone, {width: 568, height: 320, hand: finger}} {
		b.turnInto(d)
		evaluate[bool](b, nextFrame)
		b.look("longest")
		b.pointOn(card("QH"))
	}
}

func TestTheFirstPageAndTableAreSmallAndOurOwn(t *testing.T) {
	s := serve(t, "")
	b := open(t, phone, s.url).sitDown()
	// The icon and the manifest are fetched by the browser, when it likes.
	evaluate[bool](b, `Promise.all(["icon.svg", "manifest.webmanifest"].map((name) => fetch(name, {}).then((r) => r.blob()))).then(Boolean)`)
	files := evaluate[[]struct {
		Name string `json:"name"`
		Size int    `json:"transferSize"` // with its headers
		Body int    `json:"encodedBodySize"`
	}](b, `["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind)).map((entry) => entry.toJSON())`)
	script, total := 0, evaluate[int](b, "new Blob([probe.received]).size")
	for _, file := range files {
		if !strings.HasPrefix(file.Name, s.url) || file.Size == 0 {
			t.Errorf("%d bytes came from %s", file.Size, file.Name)
		}
		total += file.Size
		if strings.HasSuffix(file.Name, ".js") {
			script += file.Body
		}
	}
	t.Logf("the first page and table are %d bytes, of which the script is %d", total, script)
	if total >= 100_000 || script >= 20_000 || script == 0 {
		t.Error("that is too many")
	}
}
