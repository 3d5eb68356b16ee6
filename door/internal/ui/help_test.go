package ui

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/table"
	"soldoor/engine"
)

// helpText returns the words of every page, and ends at the menu.
func helpText(g *guest) string {
	var words []string
	g.press("?")
	for last := false; !last; g.press("6") {
		words = append(words, strings.Fields(g.picture())...)
		page, pages, _ := strings.Cut(g.View().Figures[0].Value.Text, "/")
		last = page == pages
	}
	g.press("Q")
	return strings.Join(words, " ")
}

func TestTheManualHasEachRowOfTheKeysHelp(t *testing.T) {
	doc := manual(t)
	for _, row := range table.Help().Terms() {
		if !strings.Contains(doc, "\n| "+row.Name.String()+" |") {
			t.Errorf("docs/playing.md has no row for %q", row.Name)
		}
	}
}

func TestEveryKeyOfTheTableIsInTheHelp(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S")
	for _, command := range g.View().Commands {
		if command.Help == "" && command.Keys >= " " {
			t.Errorf("the help says nothing of %q", command.Keys)
		}
	}
}

func TestManualListsEveryOptionAndPrize(t *testing.T) {
	g, doc := newGuest(t, asItComes), manual(t)
	g.press("O")
	var rows []string
	for _, option := range menuOf(g).Items {
		rows = append(rows, fmt.Sprintf("| %s | %s |", option.Name, option.State))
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
	help, doc := helpText(newGuest(t, asItComes)), manual(t)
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
	synctest.Test(t, helpGivesTheSysopsLimitsAndFits) // it tells the time to midnight
}

func helpGivesTheSysopsLimitsAndFits(t *testing.T) {
	g := newGuest(t, func(c *config.Config) {
		c.Classic.Passes, c.Classic.GamesPerDay, c.Classic.FreeGamesPerWin = 7, 11, 2
		c.Standard.GamesPerDay, c.RankedHints, c.IdleMinutes, c.Vegas.Enabled = 13, 1, 9, false
	})
	help := helpText(g)
	for _, want := range []string{"7 passes", "11 games a day", "2 free games.", "13 games a day", "allow 1 hint ", "9 minutes"} {
		if !strings.Contains(help, want) {
			t.Errorf("the help lacks %q", want)
		}
	}
	if strings.Contains(help, "$52") {
		t.Error("the help has a page on a game that is off")
	}
	g.terminal.SetFacts(window(80, ansi.Height))
	if helpText(g) != help {
		t.Error("a page of help loses words at 23 rows")
	}
}
