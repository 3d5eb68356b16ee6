package ui

import (
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

// An attemptScreen is the table with an event's deal on it.
type attemptScreen struct {
	*tableScreen
	title string
}

func newAttemptScreen(v *visit, table *play.Table, title string, then func(*play.Outcome) step) *attemptScreen {
	v.inPlay = table
	a := &attemptScreen{&tableScreen{visit: v, table: table, ended: then}, title}
	a.shownBy = a
	return a
}

func (a *attemptScreen) key(key rune) step {
	switch key {
	case 'N':
		return ask("End your one attempt as it stands?", func() step { return a.act(a.table.End) })
	case 'R':
		return say("There is one attempt at this deal, and no replay.")
	}
	return a.tableScreen.key(key)
}

func (a *attemptScreen) frame() *look.Frame {
	f := a.tableScreen.frame()
	f.Title = a.title
	f.Readings = append(f.Readings, look.Reading{Name: "Up", Value: game.Thousands(game.CardsUp(new(a.table.Position())))})
	return f
}

// showingInWords says how far an attempt got.
func showingInWords(s game.Showing, figure string) string {
	words := game.Plural(s.CardsUp, "card", "cards") + " up"
	switch s.CardsUp {
	case 0:
		return words
	case len(engine.Deal{}):
		words = "won"
	}
	return strings.TrimSuffix(words+" in "+figure, " in ")
}
