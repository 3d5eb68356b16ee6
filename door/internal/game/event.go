package game

import (
	"math"
	"slices"
	"time"

	"soldoor/engine"
)

// EventModes are the games of tournaments and races. Their deals come from an
// event, cost nothing, and stay off the boards.
var EventModes = []*Mode{Race, classicTournament, forEvents(Standard), forEvents(Vegas)}

var classicTournament = forEvents(Classic)

// Race is one deal of Standard against a rival and the clock.
var Race = &Mode{
	ID:        "race",
	Name:      "Race",
	Draws:     []int{1},
	Rules:     forEvents(Standard).Rules,
	BoardRule: ByTotal,
	Base:      Standard,
}

// RaceTime is how long a race lasts.
const RaceTime = 8 * time.Minute

// forEvents returns a mode without its hints and undo.
func forEvents(base *Mode) *Mode {
	return &Mode{
		ID:        "tournament-" + base.ID,
		Name:      base.Name + " tournament",
		Draws:     base.Draws,
		BoardRule: ByTotal,
		Base:      base,
		Rules: func(draw, passes int) engine.Rules {
			rules := base.Rules(draw, passes)
			rules.Aids = false
			return rules
		},
	}
}

// AllModes returns those of the menu and those of events.
func AllModes() []*Mode { return slices.Concat(Modes, EventModes) }

// An Attempt is a player's one go at an event's deal.
type Attempt struct {
	ID, Deal int64
	// Starts is set for a clock that never stops. At Ends the game is scored as it stands.
	Starts, Ends time.Time
	Showing
}

// A Showing is how far an attempt got.
type Showing struct {
	CardsUp, Moves int
	Took           time.Duration // until the last of those cards went up
	WalkedOut      bool
}

// CardsUp returns how many cards are on the suit stacks.
func CardsUp(p *engine.Position) (count int) {
	for suit := range engine.Spades + 1 {
		count += int(p.Stack(suit))
	}
	return count
}

// Showing returns how far a game had got by a time on its clock. Games from before
// format 3 were stored with clocks that had no floor, so it is applied here too.
func (r Replay) Showing(by time.Duration) (s Showing) {
	g, err := r.Until(0).Play()
	if err != nil {
		return s
	}
	keyed := 0
	for i := range r.Actions.Len() {
		a := r.Actions.At(i)
		if TakesKey(a.Kind) {
			keyed++
		}
		at := max(a.Clock, r.Board.Mode.LeastTime(keyed, 0))
		if at > by || g.Do(a) != nil {
			break
		}
		if up := CardsUp(new(g.Position())); up != s.CardsUp {
			s.CardsUp = up
			s.Took = at
		}
		s.Moves = g.Moves()
	}
	return s
}

// FinalShowing returns how far a game has got in all.
func (r Replay) FinalShowing() Showing { return r.Showing(math.MaxInt64) }
