package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// ErrShared is the error for a finish that is on the wall already.
var ErrShared = errors.New("already shared")

// A DailyDeal is one day's challenge. The cards are kept beside the number so
// that nothing but this row decides them.
type DailyDeal struct {
	Number uint64
	Deal   engine.Deal
}

// Secret returns the random bytes made with the database.
func (s *Store) Secret() ([]byte, error) {
	return one(s.db, scalar[[]byte], "SELECT secret FROM installation")
}

func loadDailyDeal(q querier, day game.Day) (DailyDeal, error) {
	return one(q, func(rows *sql.Rows, d *DailyDeal) (err error) {
		var cards string
		if err := rows.Scan(dealNumber{&d.Number}, &cards); err != nil {
			return err
		}
		d.Deal, err = engine.ParseDeal(cards)
		return err
	}, "SELECT number, cards FROM dailies WHERE day = ?", day)
}

// DailyDeal returns a day's deal, or ErrNotFound if nobody has asked for it.
func (s *Store) DailyDeal(day game.Day) (DailyDeal, error) { return loadDailyDeal(s.db, day) }

// ProposeDailyDeal stores a day's deal unless another process was first, and
// returns the one that stands.
func (s *Store) ProposeDailyDeal(day game.Day, proposed DailyDeal) (stands DailyDeal, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		_, err := t.exec("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", day, int64(proposed.Number), proposed.Deal.String())
		if err == nil {
			stands, err = loadDailyDeal(t, day)
		}
		return err
	})
	return stands, err
}

// DailyFinishes returns the wins of a day's challenge, in the order they came.
func (s *Store) DailyFinishes(day game.Day) ([]game.Result, error) {
	// The first two terms let SQLite use the daily_finishes index.
	return all(s.db, scanResult, selectResults+"WHERE board = 'daily' AND won AND on_boards AND day = ? AND NOT banned ORDER BY r.id", day)
}

// DailyTries returns a player's tries at a day's challenge, in the order they came.
func (s *Store) DailyTries(player game.PlayerID, day game.Day) ([]game.Result, error) {
	return all(s.db, scanResult, selectResults+"WHERE board = 'daily' AND player = ? AND day = ? ORDER BY r.id", player, day)
}

// Share posts a finish to its day's wall, or returns ErrShared.
func (s *Store) Share(result int64, now time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrShared, "UPDATE results SET shared = ? WHERE id = ? AND shared IS NULL", now.Unix(), result)
	})
}
