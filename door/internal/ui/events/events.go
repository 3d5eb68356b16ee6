// Package events is the screens of tournaments and races.
package events

import (
	"slices"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

var playNext = view.Command{Name: "play", Keys: "P", Label: "play"}

// TakeUp goes back to an attempt that is under way, and never begins one.
func TakeUp(v *screen.Visit, mode *game.Mode) screen.Step {
	if mode == game.Race {
		races, err := v.Events.Waiting(v.Player)
		if len(races) > 0 && races[0].Phase() == race.Playing {
			return startRace(v, races[0].ID).Saying("The race has gone on meanwhile.")
		}
		return OpenGames(v).With(err)
	}
	all, err := v.Events.Tournaments()
	for _, t := range all {
		underWay := func(d event.Deal) bool { return t.Entry(v.Player.ID, d).UnderWay }
		if t.Board.Mode == mode && slices.ContainsFunc(t.Deals, underWay) {
			return playTournament(v, t)
		}
	}
	return screen.Fail(err)
}

// showingInWords says how far an attempt got, and in how many moves or how long.
func showingInWords(s game.Showing, took string) string {
	cardsUp := game.Plural(s.CardsUp, "card", "cards") + " up"
	switch s.CardsUp {
	case 0:
		return cardsUp
	case len(engine.Deal{}):
		return "won in " + took
	}
	return cardsUp + " in " + took
}
