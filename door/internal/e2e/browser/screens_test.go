package browser

import (
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"soldoor/door"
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
	s.shortenTheDaily()
	rival := open(t, desktop, s.url).signUp("Grace")
	rival.press("Standard").keys("Enter", "n", "y").waitFor("Game over")

	b := open(t, smallPhone, s.url)
	visit := func(screen string, buttons ...string) {
		t.Helper()
		see(b.press(buttons...), screen)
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
	visit("deal-number", "Menu", "Practice")
	b.fill("Deal number", "1").keys("Enter")
	visit("practice")
	visit("practice-result", "Standard", "Stock", "New deal", "Yes")
	visit("review", "Review")
	b.toMenu()

	b.press("Daily")
	g := s.todaysDaily()
	b.typeAhead(g.Keys(untilFinish(g)...)).press("Finish").endShow(s)
	visit("daily-win")
	visit("share", "Share")
	visit("recap", "Close")
	visit("remark", "Remark")
	b.fill("Remark", "<b>"+strings.Repeat("W", 40)).keys("Enter")
	visit("wall")
	b.toMenu()

	for _, event := range []string{"Races", "Tournament"} {
		visit(event+"-table", event, "Play")
		s.clock.Advance(10 * time.Second)
		visit(event+"-result", "Stock", "End", "Yes")
		b.toMenu()
	}
	visit("menu")
	visit("password", "Options", "Change password")
	b.toMenu()

	// Whatever else the menu leads to, and each of those screens to.
	const notGames = `[...document.querySelectorAll("main .item:not(.game) .name")].map((name) => name.innerText)`
	for _, item := range evaluate[[]string](b, notGames) {
		if item == "Sign out" || strings.HasPrefix(item, "Practice") {
			continue
		}
		visit(item, item)
		for _, name := range evaluate[[]string](b, waysOn) {
			if evaluate[bool](b, "!"+button(name)) {
				b.toMenu()
				b.press(item)
			}
			visit(item+"-"+name, name)
		}
		b.toMenu()
	}

	_, _, err := s.Run(door.Options{Now: s.clock.Now}, "players", "sysop", widestHandle)
	must(t, err)
	b.reload()
	visit("sysop", "Sysop")
	for screen, buttons := range sysopsScreens {
		visit("sysop-"+screen, buttons...)
		b.toMenu()
		b.press("Sysop")
	}
	b.toMenu()

	see(b.visit(s.url+"?plain").waitFor("Boards"), "plain")
	b.do(chromedp.Navigate(s.url + "scores"))
	see(b.waitFor("Standard"), "scores")
}

// sysopsScreens has one of each shape, with the buttons that lead there from the sysop's menu.
var sysopsScreens = map[string][]string{
	"player":     {"Players", "Grace"},
	"merge":      {"Players", "Grace", "Merge", widestHandle},
	"results":    {"Results"},
	"news":       {"News and remarks"},
	"post":       {"News and remarks", "Post an item"},
	"tournament": {"Tournaments", "Week of"},
	"backups":    {"Backups"},
	"log":        {"Log"},
}

// waysOn lists the buttons of a screen that lead to another, or to another of its pages, and start no game.
const waysOn = `[...document.querySelectorAll("nav button, .tabs button, tbody tr:first-child button")]
	.filter((button) => !button.ariaDisabled && !/^(play|find|accept|refuse|take)/i.test(button.innerText))
	.map(probe.nameOf)`

// lookAtEverySize leaves the tab as it found it.
func (b *tab) lookAtEverySize(screen string) {
	b.t.Helper()
	for _, d := range []device{smallPhoneTurned, phone, b.device} {
		b.turnInto(d)
		evaluate[bool](b, nextFrame)
		b.look(screen)
	}
}

// runAxe gives the felt its lightest colour all over, since axe cannot judge text on a gradient.
const runAxe = `(async () => {
	document.documentElement.dataset.theme = %q;
	document.body.style.backgroundImage = "none";
	const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...%s });
	document.body.style.backgroundImage = "";
	return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary].join(": ")));
})()`

// askAxe has every rule tried in the first theme, and contrast in the others.
func (b *tab) askAxe(axe []byte, screen string) (findings []string) {
	if evaluate[bool](b, "!window.axe") {
		b.run("((setTimeout, clearTimeout) => {" + string(axe) + "\n})(probe.realTimeout, probe.realClearTimeout)")
	}
	for i, theme := range slices.Backward(view.Themes[:]) {
		options := `{ runOnly: ["color-contrast"] }`
		if i == 0 {
			options = "{}"
		}
		for _, finding := range evaluate[[]string](b, fmt.Sprintf(runAxe, theme.ID, options)) {
			findings = append(findings, screen+" in "+theme.Name+": "+finding)
		}
	}
	return findings
}

func TestEveryScreen(t *testing.T) {
	onlyIfThorough(t)
	var axe []byte
	if path := os.Getenv("SOLDOOR_AXE"); path != "" {
		var err error
		axe, err = os.ReadFile(path)
		must(t, err)
	}
	var screens, findings []string
	tour(t, func(b *tab, screen string) {
		t.Helper()
		screens = append(screens, screen)
		b.lookAtEverySize(screen)
		if axe != nil {
			findings = append(findings, b.askAxe(axe, screen)...)
		}
	})
	t.Logf("the %d screens are %q", len(screens), screens)
	t.Run("axe finds nothing", func(t *testing.T) {
		if axe == nil {
			t.Skip("axe-core is not installed: set SOLDOOR_AXE to its axe.min.js")
		}
		for _, finding := range findings {
			t.Error(finding)
		}
	})
}

func TestTheScoresFitAPhone(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "", smallDeal())
	b := open(t, smallPhone, s.url).signUp(widestHandle).press("Standard").use(card("AS")).press("New deal", "Yes")
	b.do(chromedp.Navigate(s.url + "scores"))
	b.waitFor(widestHandle).lookAtEverySize("scores")
}

func TestTheLongestColumnFits(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "", stacked("", "", "", "", "", "", "KS", "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"))
	b := open(t, phone, s.url).sitDown().typeAhead(strings.Repeat("\rTG", 12))
	b.want(group("column G") + `.querySelectorAll(".card").length === 19`)
	if width := evaluate[float64](b, card("AS")+".offsetWidth"); width < 50 {
		t.Errorf("a card is %v px wide", width)
	}
	for _, d := range []device{phone, turnedPhone, smallPhone, smallPhoneTurned} {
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
