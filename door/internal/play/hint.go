package play

import (
	"context"
	"slices"

	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// ErrNoHint is the refusal of a hint where no move is of any use.
const ErrNoHint engine.Refusal = "No move is of any use."

const errSecret engine.Refusal = "Others have yet to play this fixed deal, so its replay has no hints."

// HintsInHand returns how many hints cost no points, and whether this game
// charges for hints at all.
func (t *Table) HintsInHand() (count int, charged bool) {
	return t.player.record.Hints, t.Mode().ChargesHints
}

// Lost reports whether a hint has found that the game can no longer be won. Only
// practice is told.
func (t *Table) Lost() bool { return t.lost }

// Hint plays the best move of a card, with the draws that lead to it, and returns
// those moves. It may wait for the solver.
func (t *Table) Hint(ctx context.Context) ([]engine.Move, error) {
	if !t.Rules().Aids {
		// The engine has the words for this refusal.
		return nil, t.game.Do(engine.Action{Kind: engine.FreeHint})
	}
	if t.IsPractice() && t.saved.FromFile {
		return nil, errSecret
	}
	if t.Late() {
		return nil, t.End()
	}
	moves, err := t.findHint(ctx)
	if err != nil {
		return nil, err
	}
	if err := t.player.Refresh(); err != nil {
		return nil, err
	}
	inHand, charged := t.HintsInHand()
	switch {
	case !charged:
		return moves, t.do(engine.FreeHint, nil, moves...)
	case inHand > 0:
		return moves, t.do(engine.FreeHint, spendHint, moves...)
	default:
		return moves, t.do(engine.PaidHint, nil, moves...)
	}
}

func (t *Table) findHint(ctx context.Context) ([]engine.Move, error) {
	moves, _ := t.guidedLine()
	if len(moves) == 0 && !t.stuck {
		if err := t.askGuide(ctx); err != nil {
			return nil, err
		}
		moves, _ = t.guidedLine()
	}
	if len(moves) == 0 {
		return nil, ErrNoHint
	}
	return moves, nil
}

// askGuide has the solver find a line from here and, in practice, whether the game is lost.
func (t *Table) askGuide(ctx context.Context) error {
	// Waiting behind other callers' searches must not cost points.
	t.clock.stop()
	defer t.Resume()
	return t.player.service.solver.run(ctx, t.player.asker, solverWait, func() {
		t.guide.Hint(ctx, t.Position())
		_, wins := t.guidedLine()
		if t.IsPractice() && !wins && !t.lost {
			t.lost = solver.Solve(ctx, t.Position(), solver.DefaultBudget).Verdict == solver.Unwinnable
		}
	})
}

// guidedLine returns the guide's line as far as its first move of a card, and
// whether the whole line wins.
func (t *Table) guidedLine() (moves []engine.Move, wins bool) {
	position := t.Position()
	for {
		m, known := t.guide.Kept(position)
		if !known || position.Apply(m) != nil {
			break
		}
		moves = append(moves, m)
	}
	firstCard := slices.IndexFunc(moves, func(m engine.Move) bool { return !m.IsDraw() })
	return moves[:firstCard+1], position.Won()
}

func spendHint(r *store.Record) error {
	if r.Hints == 0 {
		return engine.Refusal("Your last hint in hand was just spent on another node.")
	}
	r.Hints--
	return nil
}
