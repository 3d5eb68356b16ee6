package event

import (
	"context"
	"math"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A house is the house player at one strength.
type house struct {
	name   string
	rating int           // that it stands for
	pace   time.Duration // a person's time for a draw; a card takes twice that
}

var houses = [...]house{
	solver.Easy: {name: "House (easy)", rating: 1400, pace: 1700 * time.Millisecond},
	solver.Fair: {name: "House (fair)", rating: 1500, pace: 1400 * time.Millisecond},
	solver.Hard: {name: "House (hard)", rating: 1600, pace: 1100 * time.Millisecond},
}

// housesEntry stands for the ID of the house's attempt, which is not stored as one.
const housesEntry = -1

// nearestHouse returns the weaker of two that are equally near a rating.
func nearestHouse(rating int) solver.Strength {
	gap := func(h house) float64 { return math.Abs(float64(h.rating - rating)) }
	nearest := solver.Easy
	for strength, h := range houses {
		if gap(h) < gap(houses[nearest]) {
			nearest = solver.Strength(strength)
		}
	}
	return nearest
}

// againstTheHouse returns a race on a new deal, which the house has played.
func againstTheHouse(ctx context.Context, p *play.Player, rating int) (store.Race, error) {
	number, err := newRaceDeal(ctx, p)
	if err != nil {
		return store.Race{}, err
	}
	strength := nearestHouse(rating)
	moves, err := p.HouseMoves(ctx, newReplay(number), strength)
	return store.Race{Deal: Deal{Number: number}, Strength: int(strength), House: atHumanPace(moves, strength)}, err
}

// atHumanPace returns as many of the house's moves as there is time for.
func atHumanPace(moves []engine.Move, strength solver.Strength) game.Actions {
	var actions game.Actions
	var elapsed time.Duration
	for _, m := range moves {
		pace := houses[strength].pace
		if !m.IsDraw() {
			pace *= 2
		}
		elapsed += pace
		if elapsed > game.RaceTime {
			break
		}
		actions = actions.With(engine.Action{Move: m, Clock: elapsed})
	}
	return actions
}
