package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

// playedCasually plays on the engine alone, and had no part in setting the grades.
// It makes any move that it sees, but none that only shifts a run or takes a card
// back, and draws when it sees none. It stops after a pass with no move.
func playedCasually(p engine.Position, random *rand.Rand) (moves []engine.Move, won bool) {
	for idle := 0; idle <= 2*packLimit && !p.Won(); {
		seen := slices.DeleteFunc(p.Moves(), func(m engine.Move) bool {
			_, down, up := columnOf(&p, m.Card)
			switch {
			case m.IsDraw() || m.To == engine.SuitStack:
				return m.IsDraw()
			case len(up) == 0:
				return lastOf(p.Talon()) != m.Card
			}
			return up[0] != m.Card || len(down) == 0 && m.Card.Rank() == engine.King
		})
		var m engine.Move
		if idle++; len(seen) > 0 {
			m, idle = seen[random.IntN(len(seen))], 0
		}
		if p.Apply(m) != nil {
			break
		}
		moves = append(moves, m)
	}
	if !p.Won() {
		for len(moves) > 0 && moves[len(moves)-1].IsDraw() {
			moves = moves[:len(moves)-1]
		}
	}
	return moves, p.Won()
}

// findDeal tries numbered deals until Rate accepts one.
func findDeal(
	ctx context.Context, rules engine.Rules, wanted Grade, next func() uint64,
) (number uint64, rating Rating, err error) {
	for rating.Grade == NoGrade {
		number = next()
		if rating, err = Rate(ctx, rules, engine.Numbered(number), wanted); err != nil {
			return 0, Rating{}, err
		}
	}
	return number, rating, nil
}

func TestGradedDealsAreWonByTheHouseAndOrderedForACasualPlayer(t *testing.T) {
	random, next := rand.New(rand.NewPCG(4, 4)), counter()
	var wins [HardDeal + 1]int
	tries := 0
	for range *scale {
		for _, rules := range []engine.Rules{engine.Standard(1), engine.Standard(3)} {
			tries += 10
			for grade := EasyDeal; grade <= HardDeal; grade++ {
				number, rating, err := findDeal(t.Context(), rules, grade, next)
				deal := engine.Numbered(number)
				moves, won, _ := PlayBlind(t.Context(), rules, deal, Hard)
				if err != nil || !won || rating != (Rating{Grade: grade, Par: len(moves)}) {
					t.Errorf("a %v deal is %d: %+v, %v; the house won: %t", grade, number, rating, err, won)
				}
				for range 10 {
					if _, won := playedCasually(dealt(t, rules, deal), random); won {
						wins[grade]++
					}
				}
			}
		}
	}
	if 3*wins[EasyDeal] < 2*tries || 5*wins[HardDeal] > tries {
		t.Errorf("of %d games at each grade, a casual player won %v", tries, wins[EasyDeal:])
	}
}

func TestALostDealHasNoGrade(t *testing.T) {
	g := firstDeal(t, engine.Standard(3), Unwinnable)
	if rating, err := Rate(t.Context(), g.rules, g.deal, NoGrade); rating != (Rating{}) || err != nil {
		t.Errorf("got %+v and %v", rating, err)
	}
}

func TestRatingFails(t *testing.T) {
	if _, _, err := findDeal(t.Context(), engine.Standard(2), NoGrade, counter()); err == nil {
		t.Error("a deal was found under bad rules")
	}
	if _, _, err := findDeal(t.Context(), engine.Standard(1), HardDeal+1, counter()); err == nil {
		t.Error("a deal of an unknown grade was found")
	}
	ended := &endsAfter{t.Context(), 1}
	if _, _, err := findDeal(ended, engine.Standard(1), EasyDeal, counter()); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v", err)
	}
}
