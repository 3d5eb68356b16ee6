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
	return t.player.record.Hints, t.saved.Kind == store.Standard || t.saved.Kind == store.Challenge
}

// HintUnranks reports whether one more hint would end the game for the boards.
func (t *Table) HintUnranks() bool {
	return t.OnBoards() && t.game.atLastRankedHint()
}

// OnBoards reports whether the boards will take the game as it now stands.
func (t *Table) OnBoards() bool {
	return t.saved.OnBoards && !t.game.unranked && !t.player.IsGuest()
}

// Hint plays the best move and returns it. It may wait for the solver.
func (t *Table) Hint(ctx context.Context) (engine.Move, error) {
	position := t.Position()
	if !position.Rules().Aids {
		return engine.Move{}, engine.Refusal("This game has no undo and no hints.")
	}
	if t.practice && t.saved.FromFile {
		return engine.Move{}, errSecret
	}
	var m engine.Move
	found := false
	if !t.stuck {
		if err := t.player.service.solving(ctx, func() { m, found = t.guide.Hint(ctx, position) }); err != nil {
			return engine.Move{}, err
		}
	}
	if !found {
		return engine.Move{}, ErrNoHint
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

func spendHint(r *store.Record) error {
	if r.Hints == 0 {
		return engine.Refusal("Your last hint in hand was just spent on another node.")
	}
	r.Hints--
	return nil
}
