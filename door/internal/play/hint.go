package play

import (
	"cmp"
	"context"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// ErrNoHint is the refusal of a hint where no move is of any use.
const ErrNoHint engine.Refusal = "The house sees no useful move here. Asking cost nothing."

const errSecret engine.Refusal = "Others have yet to play this fixed deal, so its replay has no hints."

// HintsInHand returns how many hints cost no points, and whether this game
// charges for hints at all.
func (t *Table) HintsInHand() (count int, charged bool) {
	return t.player.record.Hints, t.Mode().ChargesHints
}

// OutOfHints reports whether it is known that there is none for this position.
func (t *Table) OutOfHints() bool { return t.stuck || t.gaveUp }

// Hint plays the hard house's next move of a card, with the draws that lead to it. It may wait
// for the solver.
func (t *Table) Hint(ctx context.Context) (hint solver.Hint, err error) {
	if !t.Rules().Aids {
		// The engine has the words for this refusal.
		return hint, t.game.Do(engine.Action{Kind: engine.FreeHint})
	}
	if t.IsPractice() && t.saved.FromFile {
		return hint, errSecret
	}
	if t.Late() {
		return hint, t.End()
	}
	if hint, err = t.askCoach(ctx); err != nil {
		return hint, err
	}
	if len(hint.Moves) == 0 {
		t.gaveUp = true
		return hint, ErrNoHint
	}
	if err := t.player.Refresh(); err != nil {
		return hint, err
	}
	inHand, charged := t.HintsInHand()
	switch {
	case !charged:
		return hint, t.do(engine.FreeHint, nil, hint.Moves...)
	case inHand > 0:
		return hint, t.do(engine.FreeHint, spendHint, hint.Moves...)
	default:
		return hint, t.do(engine.PaidHint, nil, hint.Moves...)
	}
}

func (t *Table) askCoach(ctx context.Context) (hint solver.Hint, err error) {
	if t.OutOfHints() {
		return hint, nil
	}
	// Waiting behind other callers' searches must not cost points.
	t.clock.stop()
	defer t.Resume()
	standing := game.Replay{Actions: t.game.actions}.Moves()
	busy := t.player.service.solver.run(ctx, t.player.asker, solverWait, func() {
		hint, err = t.coach.Hint(ctx, t.Rules(), t.saved.Deal, standing)
	})
	return hint, cmp.Or(busy, err)
}

func spendHint(r *store.Record) error {
	if r.Hints == 0 {
		return engine.Refusal("Your last hint in hand was just spent on another node.")
	}
	r.Hints--
	return nil
}
