package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/view"
)

// everyScreen fills a folder for each terminal and theme, at one window size.
func everyScreen(s *stage, a *album, cols, rows, themes int) {
	s.fillBoards()
	for i, term := range []doortest.Terminal{doortest.CP437().Sized(cols, rows), doortest.UTF8().Sized(cols, rows)} {
		folder := filepath.Join(fmt.Sprintf("%dx%d", cols, rows), []string{"16-colours", "256-colours"}[i])
		stranger := &caller{Caller: doortest.NewTelnetCaller(script{}, s.dial("telnet"), term), stage: s}
		t := &tour{caller: stranger, album: a, folder: filepath.Join(folder, "sign-in")}
		t.signIn(fmt.Sprint("Joker", i+1))
		// A day has one challenge, so each theme needs a player of its own.
		for theme := range min(themes, len(view.Themes)) {
			player := s.call(term, fmt.Sprintf("Ace %c%d", 'A'+i, theme+1))
			t = &tour{caller: player, album: a, folder: filepath.Join(folder, view.Themes[theme].ID)}
			t.press(drawThree, "O"+strings.Repeat("M", theme), "Q")
			t.everything()
		}
	}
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
	t.press(presses...)
	t.taken++
	t.album.savePNG(filepath.Join(t.folder, fmt.Sprintf("%02d-%s.png", t.taken, name)), t.Frame())
	if t.Screen().Has("3 more ─") {
		t.snap(name, "3")
	}
}

// The sign-in comes before any player's theme.
func (t *tour) signIn(handle string) {
	const password = "patience"
	t.WaitFor("Handle:")
	t.snap("handle")
	t.snap("new-account", handle, doortest.Enter)
	t.snap("password", "Y", password)
	t.snap("password-again", doortest.Enter)
	t.snap("first-menu", password+doortest.Enter)
	t.HangUp()
}

func (t *tour) everything() {
	t.snap("menu")
	t.snap("options", "O")
	t.press("Q", "?")
	t.leafThrough("help")
	t.snap("practice-number", "Q", "P", "1994")
	t.snap("practice-rules", doortest.Enter)
	t.snap("practice-table", standard.key)
	t.press("Q")
	t.toMenu()
	for _, g := range []offer{classic, standard, vegas} {
		t.loseAndWin(g)
	}
	t.challenge()
	t.snap("news", "N")
	t.press("Q", "B")
	t.leafThrough("boards")
	t.snap("all-time", "C")
	t.snap("champions", "C")
	t.press("Q")
	p := t.deal(standard)
	t.play(p, p.fullest())
	t.snap("right-handed", "OLQ")
	t.snap("suit-letters", "*")
	t.snap("menu-with-saved-game", "*", "Q")
	t.Send("Q")
	t.WaitClosed()
	t.snap("goodbye")
	t.HangUp()
}

// toMenu leaves a result, if the screen is not the menu already.
func (t *tour) toMenu() {
	if !t.Screen().Has("Q quit") {
		t.press("Q")
	}
}

// leafThrough saves pages until the first one's top line comes round again.
func (t *tour) leafThrough(name string) {
	first := t.Frame()
	top := topLine(first)
	for page := 1; page == 1 || !slices.Equal(t.Frame()[top], first[top]); page++ {
		t.snap(fmt.Sprint(name, "-", page))
		t.press("6")
	}
}

func (t *tour) loseAndWin(g offer) {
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
	t.approach(p)
	t.snap(g.name + "-finish")
	t.startCascade()
	for range 30 {
		t.NextFrame()
	}
	t.snap(g.name + "-cascade")
	t.skipFrames()
	t.snap(g.name + "-won")
	t.press("Q", "OA", "Q")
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
	t.snap("remark", "R", "The red queen came up just in time.")
	t.snap("daily-remarked", doortest.Enter)
	t.press("Q")
}
