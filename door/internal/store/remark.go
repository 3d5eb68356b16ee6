package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrRemarked is the error for a win that has had its remark.
var ErrRemarked = errors.New("already remarked on")

func hasRemark(q querier, result int64) (bool, error) {
	return one[bool](q, "SELECT EXISTS (SELECT 1 FROM news WHERE result = ? AND kind = 'remark')", result)
}

// HasRemark reports whether a win has had its remark, even one since taken down.
func (s News) HasRemark(result int64) (bool, error) { return hasRemark(s.readers, result) }

// AddRemark adds news about a Daily's win, or returns ErrRemarked, or ErrNotFound
// if that win no longer stands.
func (s News) AddRemark(n game.News) error {
	return s.write(survivesKill, func(t *tx) error {
		if _, err := one[int](t, "SELECT 1 FROM results r WHERE"+isDailyWin+"AND id = ?", n.Result); err != nil {
			return declineIfMissing(err)
		}
		made, err := hasRemark(t, n.Result)
		if err != nil {
			return err
		}
		if made {
			return declined{ErrRemarked}
		}
		return t.addNews(n)
	})
}

// Remarks returns those on a day's challenge, the latest first.
func (s News) Remarks(day game.Day, since time.Time, limit int) ([]game.News, error) {
	const wins = "SELECT id FROM results r WHERE" + isDailyWin + "AND day = ?"
	const query = selectNews + "AND kind = 'remark' AND result IN (" + wins + ")" + latestSince
	return allOf[newsRow](s.readers, query, day, since.Unix(), limit)
}
