package solver

import (
	"slices"
	"testing"

	"soldoor/engine"
)

// A card may come down for one that has just been turned up, but never within one plan.
func TestNoPlanPutsACardUpAndStraightDown(t *testing.T) {
	for _, number := range []uint64{2000313, 2000429, 2000656, 2000801, 2000987} {
		g := game{rules: engine.Standard(1), deal: engine.Numbered(number)}
		for {
			plan := house{strength: Hard, budget: 2000}.choose(t.Context(), g.look()).moves
			if len(plan) == 0 {
				break
			}
			cards := slices.DeleteFunc(slices.Clone(plan), engine.Move.IsDraw)
			for i := 1; i < len(cards); i++ {
				if cards[i].Card == cards[i-1].Card && cards[i-1].To == engine.SuitStack {
					t.Errorf("deal %d, after %d moves: %v", number, len(g.moves), plan)
				}
			}
			g = g.then(plan...)
		}
	}
}
