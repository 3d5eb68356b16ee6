package main

import (
	"context"
	"slices"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// reviewedGame has a hasty player lose a game, and shows the review at its worst mistake.
func (s *stage) reviewedGame(term doortest.Terminal, handle string) doortest.Frame {
	c := s.call(term, handle)
	defer c.HangUp()
	c.press("O", "A", "Q")
	number, moves, found := instructiveLoss(engine.Standard(1))
	s.deal.Store(number)
	c.press(standard.key)
	g := doortest.NewGame(script{}, engine.Standard(1), engine.Numbered(number))
	for _, m := range moves {
		s.pass(2 * time.Second)
		c.press(g.Keys(m))
	}
	c.resign()
	c.Do("V", "The mistake")
	for range found.Worst + 1 {
		c.press("2")
	}
	return c.Frame()
}

// instructiveLoss finds a game that was thrown away in its middle, by one card for another.
func instructiveLoss(rules engine.Rules) (number uint64, moves []engine.Move, found solver.Analysis) {
	for number = 1; ; number++ {
		moves = hastyMoves(rules, engine.Numbered(number))
		analyst, err := solver.NewAnalyst(rules, engine.Numbered(number), moves)
		must(err)
		for found = (solver.Analysis{}); !found.Done; {
			found, err = analyst.Step(context.Background())
			must(err)
		}
		if found.Cause != solver.Mistake {
			continue
		}
		worst := found.Mistakes[found.Worst]
		twoCards := !worst.Made.IsDraw() && !worst.Better[0].IsDraw() && worst.Better[0].Card != worst.Made.Card
		if twoCards && worst.After > 15 && worst.Cost() >= 20 {
			return number, moves, found
		}
	}
}

// hastyMoves makes the first move that it sees, for three passes.
func hastyMoves(rules engine.Rules, deal engine.Deal) (moves []engine.Move) {
	p, err := engine.NewPosition(rules, deal)
	must(err)
	for p.Pass() <= 3 && !p.Finishable() {
		piles, legal := view.PilesOf(&p), p.Moves()
		i := slices.IndexFunc(legal, func(m engine.Move) bool {
			from, depth, found := piles.Find(m.Card)
			turnsUp := from.Pile.IsColumn() && depth == 0 && piles.Columns[from.Pile].FaceDown > 0
			return found && (from.Pile == engine.Talon || m.To == engine.SuitStack || turnsUp)
		})
		var m engine.Move
		if i >= 0 {
			m = legal[i]
		}
		if p.Apply(m) != nil {
			break
		}
		moves = append(moves, m)
	}
	return moves
}
