package play

import (
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A ledger is where a record is kept: the database for a player, and memory
// for a guest or a practice game, so that all three follow the same rules.
type ledger interface {
	load() (store.Record, error)
	change(edit func(*store.Record) error) (store.Record, error)
	advance(next store.SavedGame, before game.Actions) error
}

type storedLedger struct {
	store  *store.Store
	player game.PlayerID
}

func (l storedLedger) load() (store.Record, error) {
	r, err := l.store.Records.Load(l.player)
	if errors.Is(err, store.ErrNotFound) || r.Banned {
		err = ErrAccountGone
	}
	return r, err
}

func (l storedLedger) change(edit func(*store.Record) error) (store.Record, error) {
	r, err := l.store.Records.Change(l.player, func(r *store.Record) error {
		if r.Banned {
			return ErrAccountGone
		}
		return edit(r)
	})
	if errors.Is(err, store.ErrNotFound) {
		err = ErrAccountGone
	}
	return r, err
}

func (l storedLedger) advance(next store.SavedGame, before game.Actions) error {
	return l.store.Records.Advance(next, before)
}

type memoryLedger struct{ record store.Record }

func (l *memoryLedger) load() (store.Record, error) { return l.record.Clone(), nil }

func (l *memoryLedger) change(edit func(*store.Record) error) (store.Record, error) {
	r := l.record.Clone()
	if err := edit(&r); err != nil {
		return store.Record{}, err
	}
	l.record = r
	return l.load()
}

func (l *memoryLedger) advance(next store.SavedGame, _ game.Actions) error {
	l.record.Saved[next.Board.Mode] = next
	return nil
}
