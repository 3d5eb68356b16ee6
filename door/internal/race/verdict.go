package race

import (
	"cmp"
	"math"
	"time"

	"soldoor/door/internal/game"
)

const (
	// RatedPerWeek is the most rated races for one pair in seven days.
	RatedPerWeek = 3
	// ProvisionalRaces is how many a rating needs before it is trusted.
	ProvisionalRaces = 10

	eloFactor = 32
	// tenth is the least difference in time that decides a race.
	tenth = time.Second / 10
)

func (r *Race) decide() {
	scored := 0.5
	switch order, _ := compare(r.Sides[Maker], r.Sides[Rival]); {
	case order > 0:
		r.State, scored = Won, 1
	case order < 0:
		r.State, scored = Lost, 0
	default:
		r.State = Tied
	}
	if r.Kind != Recording || r.RatedLately >= RatedPerWeek {
		return
	}
	maker, rival := &r.Sides[Maker], &r.Sides[Rival]
	expected := 1 / (1 + math.Pow(10, float64(rival.Rating-maker.Rating)/400))
	r.Rated, maker.InRating, rival.InRating = true, true, true
	r.Gain = int(math.Round(eloFactor * (scored - expected)))
}

// A ground is what has decided a race.
type ground int

const (
	byAbsence ground = iota
	byCards
	byTime
)

// compare is positive if a beats b. Never to play loses, and then to walk out; then more
// cards up wins, and then less time.
func compare(a, b Side) (order int, decidedBy ground) {
	switch {
	case a.attendance() != b.attendance():
		return cmp.Compare(a.attendance(), b.attendance()), byAbsence
	case a.CardsUp != b.CardsUp:
		return cmp.Compare(a.CardsUp, b.CardsUp), byCards
	}
	return cmp.Compare(b.Took.Truncate(tenth), a.Took.Truncate(tenth)), byTime
}

func (s Side) attendance() int {
	switch {
	case s.Stage != Finished:
		return 0
	case s.WalkedOut:
		return 1
	}
	return 2
}

// gainOf returns what the race has added to a side's rating.
func (r *Race) gainOf(seat Seat) int {
	if seat == Rival {
		return -r.Gain
	}
	return r.Gain
}

// RatingFigure returns the racer's rating, which is provisional at first.
func (r Racer) RatingFigure() game.Figure {
	if r.Races < ProvisionalRaces {
		return game.UnitProvisional.Of(r.Rating)
	}
	return game.UnitCount.Of(r.Rating)
}
