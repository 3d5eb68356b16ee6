package store

import (
	"database/sql"
	"errors"
	"time"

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

func loadDailyDeal(q querier, day Day) (DailyDeal, error) {
	return one(q, func(rows *sql.Rows, d *DailyDeal) (err error) {
		var number int64
		var cards string
		if err := rows.Scan(&number, &cards); err != nil {
			return err
		}
		d.Number = uint64(number)
		d.Deal, err = engine.ParseDeal(cards)
		return err
	}, "SELECT number, cards FROM dailies WHERE day = ?", day)
}

// DailyDeal returns a day's deal, or ErrNotFound if nobody has asked for it.
func (s *Store) DailyDeal(day Day) (DailyDeal, error) { return loadDailyDeal(s.db, day) }

// ProposeDailyDeal stores a day's deal unless another process was first, and
// returns the one that stands.
func (s *Store) ProposeDailyDeal(day Day, proposed DailyDeal) (stands DailyDeal, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		_, err := t.exec("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", day, int64(proposed.Number), proposed.Deal.String())
		if err == nil {
			stands, err = loadDailyDeal(t, day)
		}
		return err
	})
	return stands, err
}

// The first two terms let SQLite use the daily_finishes index.
const finishesOn = "WHERE board = 'daily' AND won AND day = ? AND NOT banned "

// DailyBoard returns a day's ranked finishes: fewest tries first, then score.
func (s *Store) DailyBoard(day Day, limit int) ([]Result, error) {
	return all(s.db, scanResult, selectResults+finishesOn+"AND ranked_won ORDER BY tries, score DESC, r.id LIMIT ?", day, limit)
}

// DailyFinish returns a player's finish on a day, or ErrNotFound.
func (s *Store) DailyFinish(player PlayerID, day Day) (Result, error) {
	return one(s.db, scanResult, selectResults+finishesOn+"AND player = ?", day, player)
}

// DailyPlace returns a finish's place on its day's board, or 0 if it has none.
func (s *Store) DailyPlace(r Result) (int, error) {
	if !r.RankedWon {
		return 0, nil
	}
	return one(s.db, scalar[int], "SELECT count(*) FROM results r JOIN players p ON p.id = player "+finishesOn+
		"AND ranked_won AND (tries, -score, r.id) <= (?, ?, ?)", r.Day, r.Tries, -r.Score, r.ID)
}

// Wall returns the finishes that were shared on a day, latest first.
func (s *Store) Wall(day Day, limit int) ([]Result, error) {
	return all(s.db, scanResult, selectResults+finishesOn+"AND shared IS NOT NULL ORDER BY shared DESC, r.id DESC LIMIT ?", day, limit)
}

// Share posts a finish to its day's wall, or returns ErrShared.
func (s *Store) Share(result int64, now time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrShared, "UPDATE results SET shared = ? WHERE id = ? AND shared IS NULL", now.Unix(), result)
	})
}
