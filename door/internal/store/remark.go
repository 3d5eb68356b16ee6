package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrRemarked is the error for a win that has had its remark.
var ErrRemarked = errors.New("already remarked on")

func hasRemark(q querier, result int64) (bool, error) {
	return one(q, scalar[bool], "SELECT EXISTS (SELECT 1 FROM news WHERE result = ? AND kind = 'remark')", result)
}

// HasRemark reports whether a win has had its remark, even one since taken down.
func (s *Store) HasRemark(result int64) (bool, error) { return hasRemark(s.db, result) }

// AddRemark adds news about a Daily's win, or returns ErrRemarked, or ErrNotFound
// if that win no longer stands.
func (s *Store) AddRemark(n game.News) error {
	return s.write(survivesKill, func(t *tx) error {
		if _, err := one(t, scalar[int], "SELECT 1"+dailyWins+"AND id = ?", n.Result); errors.Is(err, ErrNotFound) {
			return declined{err}
		} else if err != nil {
			return err
		}
		if made, err := hasRemark(t, n.Result); err != nil {
			return err
		} else if made {
			return declined{ErrRemarked}
		}
		return t.addNews(n)
	})
}

// Remarks returns those on a day's challenge, the latest first.
func (s *Store) Remarks(day game.Day, since time.Time, limit int) ([]game.News, error) {
	return all(s.db, scanNews, selectNews+"AND kind = 'remark' AND result IN (SELECT id"+dailyWins+"AND day = ?) AND +time >= ? ORDER BY n.id DESC LIMIT ?",
		day, since.Unix(), limit)
}
