package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/look"
)

var smallWindows = []look.Point{{X: 40, Y: 24}, {X: 53, Y: 20}, {X: 80, Y: 20}, {X: 80, Y: 22}}

func resize(u *UI, size look.Point) {
	u.SetTerminal(Terminal{ANSI: true, Charset: ansi.UTF8, Suits: true, Cols: size.X, Rows: size.Y})
}

// everyLeaf returns the words of a page, turning its leaves by clicks.
func everyLeaf(u *UI) (words []string) {
	for more := true; more; {
		rows := shown(u)
		words = append(words, strings.FieldsFunc(strings.Join(rows, " "), func(r rune) bool { return r <= ' ' || r > '~' })...)
		y := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, " 3 more ─") })
		if more = y >= 0; more {
			u.Click(look.Point{X: len([]rune(rows[y])) - 4, Y: y}, true)
		}
	}
	return words
}

func TestNoScreenLosesAWordInASmallWindow(t *testing.T) {
	screens := []string{"", "O", "B", "BC", "P", "P1\r", "C\rNY"}
	for page := range 9 {
		screens = append(screens, "?"+strings.Repeat("6", page))
	}
	for _, keys := range screens {
		u := guestUI(t, func(*config.Config) {})
		typeKeys(t, u, keys)
		resize(u, look.Point{X: 80, Y: 60})
		want := everyLeaf(u)
		for _, size := range smallWindows {
			resize(u, size)
			u.leaf = 0
			got := everyLeaf(u)
			for _, word := range want {
				// A title's cards and a sample's are no words.
				if len(word) > 2 && !strings.ContainsAny(word, "^_") && !slices.Contains(got, word) {
					t.Errorf("after %q, %v lacks %q", keys, size, word)
				}
			}
		}
	}
}

func TestTheLeafFollowsTheSelection(t *testing.T) {
	for _, size := range smallWindows {
		u := guestUI(t, func(*config.Config) {})
		resize(u, size)
		if menu := strings.Join(shown(u), "\n"); !strings.Contains(menu, "Quit") {
			t.Errorf("the menu is\n%s", menu)
		}
		typeKeys(t, u, "O3")
		choices := (&optionsScreen{visit: &u.visit}).choices()
		for _, c := range choices[1:] {
			typeKeys(t, u, "2")
			if page := strings.Join(shown(u), "\n"); !strings.Contains(page, fmt.Sprintf(">%c  %s", c.Key, c.Name)) {
				t.Fatalf("%s is not selected in\n%s", c.Name, page)
			}
		}
	}
}

func TestTheSysopsThemeHoldsUntilThePlayerChooses(t *testing.T) {
	u := guestUI(t, func(c *config.Config) { c.Art.Theme = "four" })
	if typeKeys(t, u, "OA"); u.Style().Theme != "four" || u.visit.options().Theme != "" {
		t.Errorf("the theme is %q, stored as %q", u.Style().Theme, u.visit.options().Theme)
	}
	if typeKeys(t, u, "M"); u.Style().Theme != "green" {
		t.Errorf("the next theme is %q", u.Style().Theme)
	}
}

func TestColoursAndCardSizeOverruleTheTerminal(t *testing.T) {
	u := guestUI(t, func(*config.Config) {})
	u.SetTerminal(Terminal{ANSI: true, Charset: ansi.CP437, Colors256: true, Cols: 160, Rows: 50})
	if s := u.Style(); !s.Colors256 || !s.Large() {
		t.Errorf("at first the style is %+v", s)
	}
	if typeKeys(t, u, "OKZ"); u.Style().Colors256 || u.Style().Large() {
		t.Errorf("the chosen style is %+v", u.Style())
	}
	u.SetTerminal(Terminal{ANSI: true, Charset: ansi.CP437})
	if typeKeys(t, u, "K"); !u.Style().Colors256 {
		t.Error("256 colours cannot be chosen")
	}
}
