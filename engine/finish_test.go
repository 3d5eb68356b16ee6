package engine_test

import (
	"context"
	"testing"

	"soldoor/engine"
	"soldoor/engine/solver"
)

// alongWins visits every position on the way to some wins under each rules.
func alongWins(t *testing.T, visit func(p engine.Position)) {
	for _, rules := range []engine.Rules{engine.Classic(5), engine.Standard(1), engine.Standard(3), engine.Vegas(1),
		engine.Vegas(3)} {
		for number := range uint64(12) {
			p, err := engine.NewPosition(rules, engine.Numbered(number))
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range solver.Solve(context.Background(), p, 5000).Moves {
				if visit(p); p.Apply(m) != nil {
					t.Fatal(m)
				}
			}
		}
	}
}

func TestTheFinishThatIsOfferedWins(t *testing.T) {
	early := 0
	alongWins(t, func(p engine.Position) {
		moves := p.Finish()
		if p.Finishable() && moves == nil {
			t.Fatal("no finish is offered with the stock and the talon empty")
		} else if !p.Finishable() && moves != nil {
			early++
		}
		for _, m := range moves {
			if !m.IsDraw() && m.To != engine.SuitStack || p.Apply(m) != nil {
				t.Fatalf("the finish has %v", m)
			}
		}
		if moves != nil && !p.Won() {
			t.Fatal("the finish does not win")
		}
	})
	if early == 0 {
		t.Error("no finish was offered while there were cards to draw")
	}
}

func TestASafeTalonCardLosesNoGame(t *testing.T) {
	tried := 0
	alongWins(t, func(p engine.Position) {
		m, safe := p.SafeTalonMove()
		if !safe {
			return
		}
		tried++
		if p.Rules().Draw != 1 || p.Apply(m) != nil ||
			solver.Solve(context.Background(), p, 20_000).Verdict == solver.Unwinnable {
			t.Errorf("%v is not safe under %+v", m, p.Rules())
		}
	})
	if tried == 0 {
		t.Error("no talon card was safe")
	}
}
