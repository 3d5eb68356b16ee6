package ui

import (
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// guestUI returns a guest at the menu of an 80x23 terminal.
func guestUI(t *testing.T, edit func(*config.Config)) *UI {
	t.Helper()
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	cfg := config.Default()
	edit(&cfg)
	games := play.New(&cfg, db, play.Sources{Now: time.Now, Random: func() uint64 { return 1 }}, func() {})
	log := slog.New(slog.DiscardHandler)
	u := New(Services{Games: games, Events: event.New(games, db, func() {}), News: news.New(games, db, func() {}), League: league.New(games, db, "test", log, func() {}), Log: log}, line.Caller{}, Terminal{ANSI: true, Charset: ansi.UTF8, Cols: 80, Rows: 23})
	u.Handle(ansi.Event{Key: ansi.KeyEnter})
	return u
}

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/playing.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// shown returns the rows that are drawn.
func shown(u *UI) []string {
	var cells ansi.Canvas
	u.Style().Draw(&cells, u.Frame())
	return strings.Split(string(cells.AppendLines(nil, ansi.UTF8, false)), "\r\n")
}

func helpText(u *UI) string {
	var lines []string
	for page := range helpPages(&u.visit) {
		u.screen = &helpScreen{visit: &u.visit, shown: page}
		lines = append(lines, shown(u)...)
	}
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}

func TestHelpAndManualListTheKeysThatWork(t *testing.T) {
	u, doc := guestUI(t, func(*config.Config) {}), manual(t)
	var listed []rune
	for _, row := range keysHelp {
		names := row[0]
		if !strings.Contains(doc, "\n| "+names+" |") {
			t.Errorf("docs/playing.md has no row for %q", names)
		}
		for name := range strings.FieldsSeq(strings.NewReplacer(",", "", "A to G", "A B C D E F G").Replace(names)) {
			if len(name) == 1 {
				listed = append(listed, rune(name[0]))
			}
		}
	}
	for r := '!'; r <= '~'; r++ {
		table, err := u.visit.player.Practice(game.Standard, 1)
		if err != nil {
			t.Fatal(err)
		}
		s, k := &tableScreen{visit: &u.visit, table: table}, keyOf(ansi.Event{Rune: r})
		if _, moves := s.cursorKey(k); (moves || s.action(k) != nil) != slices.Contains(listed, k) {
			t.Errorf("key %q: the help is wrong about whether it works", r)
		}
	}
}

func TestManualListsEveryOptionAndPrize(t *testing.T) {
	u, doc := guestUI(t, func(*config.Config) {}), manual(t)
	var rows []string
	for _, o := range (&optionsScreen{visit: &u.visit}).choices() {
		rows = append(rows, fmt.Sprintf("| %s | %s |", o.Name, strings.TrimFunc(o.State, unicode.IsControl)))
	}
	for progress := range game.FullProgress + 1 {
		if prize := game.Milestone(progress).String(); prize != "" {
			rows = append(rows, fmt.Sprintf("| %d | %s |", progress, prize))
		}
	}
	for _, row := range rows {
		if !strings.Contains(doc, row) {
			t.Errorf("docs/playing.md lacks %q", row)
		}
	}
}

// Each figure is what the engine pays for one such event in a real game.
func TestHelpAndManualGiveTheEnginesPoints(t *testing.T) {
	deal, err := engine.ParseDeal("AC 7D AD 7H 6H AH 7S 6S 5S AS 6C 5C 4C 3C 2C 5D 4D 3D 2D 6D 7C 4H 3H 2H 3S 2S 4S 8C " +
		"5H 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS")
	if err != nil {
		t.Fatal(err)
	}
	score := func(rules engine.Rules, moves string, last ...engine.Action) engine.Score {
		g, _ := engine.NewGame(rules, deal)
		var actions []engine.Action
		for word := range strings.FieldsSeq(moves) {
			m, _ := engine.ParseMove(word)
			actions = append(actions, engine.Action{Move: m})
		}
		for _, a := range append(actions, last...) {
			if err := g.Do(a); err != nil {
				t.Fatal(a.Move, err)
			}
		}
		return g.Score()
	}
	classic, standard, vegas := engine.Classic(5), engine.Standard(1), engine.Vegas(1)
	signed := func(n int) string { return fmt.Sprintf("%+d", n) }
	dollars := game.Dollars
	help, doc := helpText(guestUI(t, func(*config.Config) {})), manual(t)
	for _, row := range [][2]string{
		{game.Thousands(score(classic, "AC-s").SuitStacks), "each card to a suit stack"},
		{game.Thousands(score(classic, "AC-s AD-s AH-s AS-s").Ranks), "all four of a rank, ace to queen"},
		{signed(score(standard, "AC-s").SuitStacks), "a card to a suit stack, the first time"},
		{signed(score(standard, "AD-s").TurnedUp), "a card turned up"},
		{signed(score(standard, "AC-s "+strings.Repeat("draw ", 21)+"KC-a").FromTalon), "talon to a column"},
		{signed(score(standard, strings.Repeat("draw ", 25)).TurnOvers), "the talon turned over"},
		{signed(score(standard, "AD-s AD-e").TakenBack), "suit stack to a column"},
		{signed(score(standard, "", engine.Action{Clock: 30 * time.Second}).Clock), "each full 30 seconds"},
		{signed(score(standard, "draw", engine.Action{Kind: engine.Undo}).Undos), "undo"},
		{signed(score(standard, "", engine.Action{Kind: engine.PaidHint}).Hints), "a hint, when you have none in hand"},
		{dollars(score(vegas, "").Stake), "the deal"},
		{dollars(score(vegas, "AC-s").SuitStacks), "a card to a suit stack"},
		{dollars(score(vegas, "AD-s AD-e").TakenBack), "a card taken back"},
	} {
		if !strings.Contains(help, " "+row[0]+" "+row[1]) || !strings.Contains(doc, "| "+row[0]+" | "+row[1]+" |") {
			t.Errorf("the help or docs/playing.md lacks %q", row)
		}
	}
}

func TestHelpGivesTheSysopsLimitsAndFits(t *testing.T) {
	u := guestUI(t, func(c *config.Config) {
		c.Classic.Passes, c.Classic.GamesPerDay, c.Classic.FreeGamesPerWin = 7, 11, 2
		c.Standard.GamesPerDay, c.RankedHints, c.IdleMinutes, c.Vegas.Enabled = 13, 1, 9, false
	})
	help := helpText(u)
	for _, want := range []string{"7 passes", "11 games a day", "2 free games.", "13 games a day", "allow 1 hint ", "9 minutes"} {
		if !strings.Contains(help, want) {
			t.Errorf("the help lacks %q", want)
		}
	}
	if strings.Contains(help, "$52") {
		t.Error("the help has a page on a game that is off")
	}
	if u.visit.terminal.Rows = ansi.Height; helpText(u) != help {
		t.Error("a page of help loses words at 23 rows")
	}
}
