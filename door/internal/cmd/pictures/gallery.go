package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

// everyScreen fills a folder for each terminal and theme.
func everyScreen(s *stage, a *album) error {
	if err := s.fillBoards(); err != nil {
		return err
	}
	for i, m := range []model{syncterm, xterm} {
		t := &tour{caller: s.callTelnet(m), album: a, folder: filepath.Join(m.name, "sign-in")}
		if err := t.signIn(fmt.Sprint("Joker", i+1)); err != nil {
			return err
		}
		// A day has one challenge, so each theme needs a player of its own.
		for theme, first := 0, ""; ; theme++ {
			t = &tour{caller: s.call(m, fmt.Sprintf("Ace %c%d", 'A'+i, theme+1)), album: a}
			name := t.chooseTheme(theme)
			if name == first {
				if err := t.hangUp(); err != nil {
					return err
				}
				break
			}
			if theme == 0 {
				first = name
			}
			t.folder = filepath.Join(m.name, name)
			if err := t.everything(); err != nil {
				return err
			}
		}
	}
	return nil
}

// A tour is a call that saves numbered pictures on its way.
type tour struct {
	*caller
	album  *album
	folder string
	taken  int
}

// snap presses keys, and saves the screen that they lead to.
func (t *tour) snap(name string, presses ...string) {
	if t.press(presses...); t.err == nil {
		t.taken++
		t.fail(t.album.savePNG(filepath.Join(t.folder, fmt.Sprintf("%02d-%s.png", t.taken, name)), t.screen))
	}
}

// The sign-in comes before any player's theme.
func (t *tour) signIn(handle string) error {
	const password = "patience"
	t.snap("handle")
	t.snap("new-account", handle, enter)
	t.snap("password", "Y", password)
	t.snap("password-again", enter)
	t.snap("first-menu", password+enter)
	return t.hangUp()
}

var themeLine = regexp.MustCompile(`Theme +(\S+)`)

// chooseTheme steps n themes on, and returns the first word of that one's name.
func (t *tour) chooseTheme(n int) string {
	t.press(drawThree, "O"+strings.Repeat("M", n))
	t.see("Theme")
	defer t.press("Q")
	if found := themeLine.FindStringSubmatch(t.screen.String()); found != nil {
		return found[1]
	}
	return ""
}

func (t *tour) everything() error {
	t.snap("menu")
	t.snap("options", "O")
	t.press("Q", "?")
	t.leafThrough("help")
	t.snap("practice-number", "Q", "P", "1994")
	t.snap("practice-rules", enter)
	t.snap("practice-table", standard.key)
	t.press("Q")
	t.toMenu()
	for _, g := range []game{classic, standard, vegas} {
		t.loseAndWin(g)
	}
	t.challenge()
	t.press("B")
	t.leafThrough("boards")
	t.press("C")
	t.leafThrough("champions")
	t.press("Q")
	p := t.deal(standard)
	t.play(p, p.fullest())
	t.snap("right-handed", "OLQ")
	t.snap("suit-letters", "*")
	t.snap("menu-with-saved-game", "*", "Q")
	return t.hangUp()
}

// toMenu leaves a result, if the screen is not the menu already.
func (t *tour) toMenu() {
	if !strings.Contains(t.screen.String(), "Options") {
		t.press("Q")
	}
}

// leafThrough saves pages until the first one's top line comes round again.
func (t *tour) leafThrough(name string) {
	first := t.screen[0]
	for page := 1; t.err == nil && (page == 1 || t.screen[0] != first); page++ {
		t.snap(fmt.Sprint(name, "-", page))
		t.press("6")
	}
}

func (t *tour) loseAndWin(g game) {
	p := t.deal(g)
	t.snap(g.name + "-deal")
	t.play(p, p.fullest())
	t.snap(g.name + "-table")
	t.snap(g.name+"-held", p.longestRun())
	t.snap(g.name+"-refusal", "T")
	if g.rules.Aids {
		t.snap(g.name+"-hint", "+")
	}
	t.snap(g.name+"-question", "N")
	t.snap(g.name+"-lost", "Y")
	t.snap(g.name+"-watch", "W", "666666")
	t.press("Q", "Q")

	p = t.deal(g)
	t.play(p, len(p.moves))
	t.snap(g.name + "-finish")
	t.startCascade(p)
	for range 20 {
		t.nextFrame()
	}
	t.snap(g.name + "-cascade")
	t.skipFrames()
	t.snap(g.name + "-won")
	t.press("Q")
}

func (t *tour) challenge() {
	p := t.deal(daily)
	t.play(p, p.fullest())
	t.snap("daily-table")
	t.resign()
	t.snap("daily-lost")
	t.press("Q")
	t.win(t.deal(daily))
	t.snap("daily-won")
	t.snap("daily-recap", "Q", daily.key)
	t.snap("daily-shared", "S")
	t.press("Q")
}
