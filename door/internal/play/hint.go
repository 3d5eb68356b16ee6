package play

import (
	"context"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

// ErrNoHint is the refusal of a hint where no move is of any use.
const ErrNoHint engine.Refusal = "No move is of any use."

const errSecret engine.Refusal = "Others have yet to play this tournament deal, so its replay has no hints."

// HintsInHand returns how many hints cost no points, and whether this game
// charges for hints at all.
func (t *Table) HintsInHand() (count int, charged bool) {
	return t.player.record.Hints, t.Mode().ChargesHints
}

// HintUnranks reports whether one more hint would end the game for the boards.
func (t *Table) HintUnranks() bool {
	return t.saved.OnBoards && !t.player.IsGuest() && t.game.Hints() == t.saved.RankedHints
}

// Hint plays the best move and returns it. It may wait for the solver.
func (t *Table) Hint(ctx context.Context) (engine.Move, error) {
	if !t.Rules().Aids {
		// The engine has the words for this refusal.
		return engine.Move{}, t.game.Do(engine.Action{Kind: engine.FreeHint})
	}
	if t.IsPractice() && t.saved.FromFile {
		return engine.Move{}, errSecret
	}
	m, err := t.findHint(ctx)
	if err != nil {
		return engine.Move{}, err
	}
	if err := t.player.Refresh(); err != nil {
		return engine.Move{}, err
	}
	switch inHand, charged := t.HintsInHand(); {
	case !charged:
		return m, t.do(engine.FreeHint, m, nil)
	case inHand > 0:
		return m, t.do(engine.FreeHint, m, spendHint)
	default:
		return m, t.do(engine.PaidHint, m, nil)
	}
}

func (t *Table) findHint(ctx context.Context) (engine.Move, error) {
	position := t.Position()
	m, found := t.guide.Kept(position)
	if !found && !t.stuck {
		// Waiting behind other callers' searches must not cost points.
		t.clock.stop()
		defer t.Resume()
		if err := t.player.service.solver.run(ctx, t.player.asker, solverWait, func() { m, found = t.guide.Hint(ctx, position) }); err != nil {
			return m, err
		}
	}
	if !found {
		return m, ErrNoHint
	}
	return m, nil
}

func spendHint(r *store.Record) error {
	if r.Hints == 0 {
		return engine.Refusal("Your last hint in hand was just spent on another node.")
	}
	r.Hints--
	return nil
}
