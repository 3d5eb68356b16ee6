package event

import (
	"context"
	"math"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A house is the house player at one strength.
type house struct {
	rating int           // that it stands for
	pace   time.Duration // a person's time for a draw; a card takes twice that
}

var houses = [...]house{
	solver.Easy: {rating: 1400, pace: 1700 * time.Millisecond},
	solver.Fair: {rating: 1500, pace: 1400 * time.Millisecond},
	solver.Hard: {rating: 1600, pace: 1100 * time.Millisecond},
}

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
func (s *Service) againstTheHouse(ctx context.Context, p *play.Player, me race.Racer) (race.Race, error) {
	number, err := newRaceDeal(ctx, p)
	if err != nil {
		return race.Race{}, err
	}
	strength := nearestHouse(me.Rating)
	moves, err := p.HouseMoves(ctx, race.Deal(number), strength)
	r := race.New(race.House, me, race.Side{}, s.clock.Now())
	r.Number, r.Strength, r.House = number, int(strength), atHumanPace(moves, strength)
	return r, err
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
