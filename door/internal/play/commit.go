package play

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// commit saves the actions that t.game has gained, together with their cost if
// they have one, and the result if the game ends here. If that fails the table
// goes back to what is saved.
func (t *Table) commit(cost func(*store.Record) error, end bool) error {
	if t.ActionsLeft() <= 0 {
		t.game.finishIfOffered()
		end = true
	}
	end = end || t.game.Won()

	var err error
	if end || cost != nil {
		err = t.transact(cost, end)
	} else {
		err = t.advance()
	}
	if err != nil {
		return t.rollBack(err)
	}
	t.assessPosition()
	t.Resume()
	return nil
}

func (t *Table) asItStands(clock time.Duration) store.SavedGame {
	next := t.saved
	next.Actions, next.Misses = t.game.actions, t.game.misses
	next.Clock, next.Seen = clock, t.seen()
	return next
}

func (t *Table) advance() error {
	next := t.asItStands(t.clock.read())
	if err := t.player.ledger.advance(next, t.saved.Actions); err != nil {
		return err
	}
	t.saved = next
	t.player.record.Saved[t.Mode()] = t.saved
	return nil
}

func (t *Table) transact(cost func(*store.Record) error, end bool) error {
	next := t.asItStands(t.game.Clock())
	var outcome *Outcome
	err := t.player.change(func(r *store.Record) error {
		stored, ok := r.Saved[t.Mode()]
		unchanged := ok && stored.ID == t.saved.ID && stored.Actions == t.saved.Actions
		// A clock that is ahead has had the table on screen at another node.
		if !unchanged || stored.Clock > next.Clock {
			return store.ErrStale
		}
		if cost != nil {
			if err := cost(r); err != nil {
				return err
			}
		}
		r.Saved[t.Mode()] = next
		if end {
			outcome = t.player.service.settle(r, next, t.game)
		}
		return nil
	})
	if err != nil {
		return err
	}
	t.saved = next
	if end {
		t.clock.stopAt(t.game.Clock())
		if t.IsPractice() {
			outcome.Practice, outcome.Prize = true, game.Prize{}
		}
		t.outcome = outcome
	}
	return nil
}

// rollBack returns the error to report for a commit that failed with cause.
func (t *Table) rollBack(cause error) error {
	if err := t.load(t.saved); err != nil {
		return err
	}
	if !errors.Is(cause, store.ErrStale) {
		return cause
	}
	if err := t.player.Refresh(); err != nil {
		return err
	}
	stored := t.player.record.Saved[t.Mode()]
	if stored.ID != t.saved.ID {
		return ErrGameGone
	}
	if err := t.load(stored); err != nil {
		return err
	}
	t.clock.catchUp(stored.Clock + t.awaySince(stored.Seen))
	t.left = time.Time{}
	t.Resume()
	return errMovedOn
}
