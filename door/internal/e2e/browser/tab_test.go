package browser

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"soldoor/door/internal/doortest"
)

//go:embed testdata/probe.js
var probeScript string

// A device is a window, and what its player has to play with.
type device struct {
	width, height int64
	hand          hand
}

var (
	smallPhone       = device{width: 320, height: 568, hand: finger}
	phone            = device{width: 390, height: 664, hand: finger}
	turnedPhone      = device{width: 664, height: 390, hand: finger}
	smallPhoneTurned = device{width: 568, height: 320, hand: finger}
	desktop          = device{width: 1024, height: 700, hand: mouse}
	keysOnly         = device{width: 1024, height: 700, hand: keyboard}
)

// A tab has cookies and storage of its own. Anything that it logs as an error fails the
// test, and so does a breach of the security policy.
type tab struct {
	t   testing.TB
	ctx context.Context
	device
}

// newTab asks for reduced motion, since drawing the animations would be most of a test's cost.
func newTab(t testing.TB, d device) *tab {
	t.Helper()
	browser, err := chromium()
	if errors.Is(err, errNoChromium) {
		t.Skip(err)
	}
	must(t, err)
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	var console sync.WaitGroup
	t.Cleanup(func() {
		cancel()
		console.Wait()
	})
	b := &tab{t: t, ctx: ctx}
	must(t, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	console.Go(func() {
		for m, closed := range messages {
			if closed != nil {
				return
			}
			if (m.Type == "error" || m.Type == chromedp.ConsoleException) && !isOfACutLine(m.Text) {
				t.Errorf("the browser says: %s", m.Text)
			}
		}
	})
	b.turnInto(d)
	b.preferMotion("reduce")
	b.runFirst(probeScript)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return b
}

// isOfACutLine reports whether an error is the browser's own note of what some tests do.
func isOfACutLine(text string) bool {
	return strings.HasPrefix(text, "WebSocket connection") ||
		strings.Contains(text, "net::ERR_CONNECTION") ||
		strings.Contains(text, "net::ERR_EMPTY_RESPONSE")
}

func open(t testing.TB, d device, url string) *tab {
	t.Helper()
	return newTab(t, d).visit(url)
}

func (b *tab) turnInto(d device) {
	b.t.Helper()
	b.device = d
	var options []chromedp.EmulateViewportOption
	if d.hand == finger {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(chromedp.EmulateViewport(d.width, d.height, options...))
}

func (b *tab) preferMotion(preference string) {
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: preference}}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// runFirst has a script run before each page's own.
func (b *tab) runFirst(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) visit(url string) *tab {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	return b.waitLive()
}

// waitLive puts the page's clock ahead once it has been set, so that no command is stale however
// slow the machine.
func (b *tab) waitLive() *tab {
	b.t.Helper()
	return b.waitTrue("probe.isLive() && !probe.skip(3_600_000)")
}

func (b *tab) reload() *tab {
	b.t.Helper()
	return b.startReload().waitLive()
}

func (b *tab) startReload() *tab {
	b.t.Helper()
	b.do(chromedp.Reload())
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*doortest.Patience)
	defer cancel()
	must(b.t, chromedp.Do(ctx, steps...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	must(b.t, err)
	return result
}

func evaluate[T any](b *tab, script string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

func (b *tab) run(script string) *tab {
	b.t.Helper()
	evaluate[bool](b, "{"+script+"}; true")
	return b
}

// waitValue waits in the page until an expression is truthy.
func waitValue[T any](b *tab, expression string) T {
	b.t.Helper()
	script := fmt.Sprintf(`(async () => {
		for (const begun = Date.now(); Date.now() - begun < %d; await new Promise((on) => probe.realTimeout(on, 8))) {
			const value = %s;
			if (value) return value;
		}
		throw new Error("it never held");
	})()`, doortest.Patience.Milliseconds(), expression)
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.fail("waiting for %s: %v", expression, err)
	}
	return value
}

func (b *tab) waitTrue(expression string) *tab {
	b.t.Helper()
	waitValue[bool](b, "Boolean("+expression+")")
	return b
}

// want does not wait.
func (b *tab) want(expression string) *tab {
	b.t.Helper()
	if !evaluate[bool](b, "Boolean("+expression+")") {
		b.fail("it is not so that %s", expression)
	}
	return b
}

func (b *tab) fail(format string, args ...any) {
	b.t.Helper()
	b.picture("failed-" + b.t.Name())
	b.t.Fatalf("%s\nThe page has: %s", fmt.Sprintf(format, args...), evaluate[string](b, shownText))
}

const shownText = `document.body.innerText.replace(/\s+/g, " ")`

func (b *tab) waitFor(texts ...string) *tab {
	b.t.Helper()
	for _, text := range texts {
		b.waitTrue(fmt.Sprintf("%s.includes(%q)", shownText, text))
	}
	return b
}

// answered waits until the server has dealt with every command. Then the page's clock leaps, so
// that what follows is no double tap.
func (b *tab) answered() *tab {
	b.t.Helper()
	return b.waitTrue("probe.isAnswered() && !probe.skip(500)")
}

// advance runs the page's timers.
func (b *tab) advance(d time.Duration) *tab {
	b.t.Helper()
	return b.run(fmt.Sprintf("probe.advance(%d)", d.Milliseconds()))
}

// wantCommands checks all that the page has sent since the last check.
func (b *tab) wantCommands(names ...string) *tab {
	b.t.Helper()
	if sent := evaluate[string](b, `probe.commands.splice(0).join(" ")`); sent != strings.Join(names, " ") {
		b.fail("the page has sent %q, and not %q", sent, names)
	}
	return b
}

func (b *tab) forgetCommands() *tab { return b.run("probe.commands.length = 0") }

// back presses the browser's button.
func (b *tab) back() *tab {
	b.t.Helper()
	evaluate[bool](b, `new Promise((done) => {
		addEventListener("popstate", () => done(true), { once: true });
		probe.realTimeout(() => done(false), 20_000);
		history.back();
	})`)
	return b.answered()
}

func (b *tab) picture(name string) {
	b.t.Helper()
	folder := os.Getenv("SOLDOOR_PICTURES")
	if folder == "" {
		return
	}
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b.t, err)
	must(b.t, os.WriteFile(filepath.Join(folder, strings.ReplaceAll(name, "/", "-")+".png"), png, 0o600))
}
