package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/look"
	"soldoor/door/internal/view"
)

var smallWindows = []look.Facts{window(40, 24), window(53, 20), window(80, 20), window(80, 22)}

// everyPart returns the words of a page, turning to each part of it by clicks.
func everyPart(g *guest) (words []string) {
	for {
		rows := g.rows()
		words = append(words, strings.FieldsFunc(strings.Join(rows, " "), func(r rune) bool { return r <= ' ' || r > '~' })...)
		y := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, " 3 more ─") })
		if y < 0 {
			return words
		}
		g.click(look.Point{X: len([]rune(rows[y])) - 4, Y: y})
	}
}

func TestNoScreenLosesAWordInASmallWindow(t *testing.T) {
	synctest.Test(t, noScreenLosesAWordInASmallWindow) // some tell the time
}

func noScreenLosesAWordInASmallWindow(t *testing.T) {
	screens := []string{"", "O", "B", "BC", "P", "P1\r", "C\rNY"}
	for page := range 9 {
		screens = append(screens, "?"+strings.Repeat("6", page))
	}
	services := newServices(t, asItComes)
	wordsIn := func(keys string, window look.Facts) []string {
		g := guestOf(t, services)
		g.press(keys)
		g.terminal.SetFacts(window)
		return everyPart(g)
	}
	for _, keys := range screens {
		want := wordsIn(keys, window(80, 60))
		for _, small := range smallWindows {
			got := wordsIn(keys, small)
			for _, word := range want {
				// A title's cards and a sample's are no words.
				if len(word) > 2 && !strings.ContainsAny(word, "^_") && !slices.Contains(got, word) {
					t.Errorf("after %q, %dx%d lacks %q", keys, small.Cols, small.Rows, word)
				}
			}
		}
	}
}

func menuOf(g *guest) view.Menu {
	menu, _ := g.View().Body.(*view.Page).Menu()
	return menu
}

func TestThePartThatShowsFollowsTheSelection(t *testing.T) {
	for _, small := range smallWindows {
		g := newGuest(t, asItComes)
		g.terminal.SetFacts(small)
		if !g.shows("Quit") {
			t.Errorf("the menu is\n%s", g.picture())
		}
		g.press("O3")
		for _, item := range menuOf(g).Items[1:] {
			g.press("2")
			if !g.shows(fmt.Sprintf(">%s  %s", item.Command.Keys, item.Name)) {
				t.Fatalf("%s is not selected in\n%s", item.Name, g.picture())
			}
		}
	}
}

func TestTheSysopsThemeHoldsUntilThePlayerChooses(t *testing.T) {
	g := newGuest(t, func(c *config.Config) { c.Art.Theme = "four" })
	g.press("OA")
	if g.style().Theme != "four" || g.visit.Options().Theme != "" {
		t.Errorf("the theme is %q, stored as %q", g.style().Theme, g.visit.Options().Theme)
	}
	g.press("M")
	if g.style().Theme != "green" {
		t.Errorf("the next theme is %q", g.style().Theme)
	}
}

func TestColoursAndCardSizeOverruleTheTerminal(t *testing.T) {
	g := newGuest(t, asItComes)
	g.terminal.SetFacts(look.Facts{ANSI: true, Charset: ansi.CP437, Colors256: true, Cols: 160, Rows: 50})
	width := func() int {
		return len([]rune(slices.MaxFunc(g.rows(), func(a, b string) int { return len(a) - len(b) })))
	}
	if !g.style().Colors256 || width() < 100 {
		t.Errorf("at first the style is %+v", g.style())
	}
	g.press("OKZ")
	if g.style().Colors256 || width() > 79 {
		t.Errorf("the chosen style is %+v", g.style())
	}
	g.terminal.SetFacts(look.Facts{ANSI: true, Charset: ansi.CP437})
	g.press("K")
	if !g.style().Colors256 {
		t.Error("256 colours cannot be chosen")
	}
}
