package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

const webConfig = "[web]\nlisten = \"127.0.0.1:0\"\n"

// A site is an installation that is being served, with a clock that stands still, and
// the same deal every time.
type site struct {
	*doortest.Server
	*doortest.Installation
	clock *doortest.Clock
	url   string
}

func serve(t *testing.T, config string) site {
	s := site{Installation: doortest.NewInstallation(t, config+webConfig)}
	s.clock = doortest.NewClock(time.Date(2031, time.March, 14, 12, 0, 0, 0, time.UTC))
	s.Server = s.ServeHere(door.Options{Now: s.clock.Now, Random: winnable})
	s.url = "http://" + s.AddrOf("web") + "/"
	return s
}

// The windows.
var (
	desktop  = chromedp.EmulateViewport(1440, 900)
	upright  = chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulatePortrait)
	sideways = chromedp.EmulateViewport(844, 390, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape)
)

// A tab is a browser of its own. Anything that it logs as an error fails the test,
// and so does a breach of the security policy.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, window chromedp.Action[chromedp.Void], url string) *tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.StartTimeout(2*time.Minute), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	var console sync.WaitGroup
	t.Cleanup(func() { cancel(); release(); console.Wait() })
	b := &tab{t, ctx}
	b.must(chromedp.Do(ctx, window))
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for m, closed := range messages {
			if closed != nil {
				return
			}
			// A dropped line is some tests' doing.
			if (m.Type == "error" || m.Type == chromedp.ConsoleException) && !strings.Contains(m.Text, "WebSocket connection") {
				t.Errorf("the browser says: %s", m.Text)
			}
		}
	})
	b.do(chromedp.Navigate(url))
	return b
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 4*doortest.Patience)
	defer cancel()
	b.must(chromedp.Do(ctx, steps...))
}

func command[P, R any](b *tab, name cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, name, params)
	b.must(err)
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	b.must(err)
	return value
}

// await asks until look finds what it is after. Look also says what it saw.
func (b *tab) await(what string, look func() (saw any, ok bool)) {
	b.t.Helper()
	for begun := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if saw, ok := look(); ok {
			return
		} else if time.Since(begun) > 2*doortest.Patience {
			b.picture("failed")
			b.t.Fatalf("waited for %s, and saw:\n%v", what, saw)
		}
	}
}

// waitTrue waits for an expression to hold.
func (b *tab) waitTrue(script string) {
	b.t.Helper()
	b.await(script, func() (any, bool) {
		return evaluate[string](b, "document.body.innerText"), evaluate[bool](b, "(async () => Boolean("+script+"))()")
	})
}

// waitText waits for real text, as a screen reader would find it.
func (b *tab) waitText(text string) {
	b.t.Helper()
	b.waitTrue(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (b *tab) screen() doortest.Screen {
	b.t.Helper()
	return evaluate[[]string](b, `import("./main.js").then(page => page.screen.lines())`)
}

func (b *tab) waitFor(texts ...string) (s doortest.Screen) {
	b.t.Helper()
	b.await(fmt.Sprintf("%q", texts), func() (any, bool) { s = b.screen(); return s, s.Has(texts...) })
	return s
}

func (b *tab) waitCards(p *engine.Position) (table doortest.Table) {
	b.t.Helper()
	want := doortest.CardsOf(p)
	b.await(fmt.Sprintf("the cards %+v", want), func() (_ any, ok bool) {
		s := b.screen()
		table, ok = s.Table()
		return s, ok && table.Cards == want
	})
	return table
}

// key sends each key with its character, as a keyboard does. Sent apart, the
// character could land in a field that the key has brought up.
func (b *tab) key(keys string) {
	b.t.Helper()
	for _, key := range keys {
		event := input.DispatchKeyEventParams{Type: "keyDown", Key: string(key), Text: string(key)}
		if key == '\r' {
			event.Key, event.WindowsVirtualKeyCode = "Enter", '\r'
		}
		command(b, input.DispatchKeyEvent, event)
	}
}

func (b *tab) press(keys string, thenShows ...string) {
	b.t.Helper()
	b.key(keys)
	b.waitFor(thenShows...)
}

// fill types into the input that has the focus, once that is the one with this label.
func (b *tab) fill(label, text string) {
	b.t.Helper()
	b.waitTrue(fmt.Sprintf("document.activeElement.labels?.[0]?.textContent === %q", label))
	command(b, input.InsertText, input.InsertTextParams{Text: text})
	b.press(doortest.Enter)
}

func (b *tab) signUp(handle string) {
	b.t.Helper()
	b.fill("Handle", handle)
	b.waitFor("account?")
	b.press("y")
	b.fill("Password", doortest.Password)
	b.fill("Password again", doortest.Password)
	b.waitFor("Quit")
}

// middle returns a cell's middle in CSS pixels.
func (b *tab) middle(at doortest.Point) (x, y float64) {
	b.t.Helper()
	xy := evaluate[[]float64](b, fmt.Sprintf(`import("./main.js").then(({painter: {grid: g}}) =>
		[g.left + %d.5 * g.w, g.top + %d.5 * g.h].map(pixels => pixels / g.density))`, at.X, at.Y))
	return xy[0], xy[1]
}

// touch puts a finger on the first cell, and lifts it from the last.
func (b *tab) touch(path ...doortest.Point) {
	b.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, at := range path {
		x, y := b.middle(at)
		command(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	command(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

func (b *tab) tapOn(text string) {
	b.t.Helper()
	at, _ := b.waitFor(text).Find(text)
	b.touch(at)
}

func (b *tab) picture(name string) {
	b.t.Helper()
	if dir := os.Getenv("SOLDOOR_PICTURES"); dir != "" {
		png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(err)
		b.must(os.WriteFile(filepath.Join(dir, name+".png"), png, 0o600))
	}
}
