package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Snapshots keep the boards as the news last saw them, so that it can tell what has changed.
type Snapshots struct{ *database }

// A Snapshot is the boards at one moment.
type Snapshot struct {
	Version int64
	Result  int64 // the latest by then
	Month   game.Period
	Boards  string // JSON; empty before the first snapshot
}

// IsDue reports whether the boards may have changed since the last snapshot.
func (s Snapshots) IsDue(month game.Period) (bool, error) {
	const query = "SELECT month != ? OR EXISTS (SELECT 1 FROM results WHERE id > s.result) FROM news_snapshot s"
	return one[bool](s.readers, query, month)
}

// Last returns the last snapshot, and the latest result there is now.
func (s Snapshots) Last() (last Snapshot, latest int64, err error) {
	type snapshotRow struct {
		Snapshot
		Latest int64
	}
	r, err := one[snapshotRow](s.readers, `SELECT version, result, month, boards,
		(SELECT ifnull(max(id), 0) FROM results) AS latest FROM news_snapshot`)
	return r.Snapshot, r.Latest, err
}

// A Scorer is a player with a new result on a board.
type Scorer struct {
	Player game.PlayerID
	Board  string
}

// ScorersAfter returns the latest result of each scorer since a result.
func (s Snapshots) ScorersAfter(result int64) (map[Scorer]int64, error) {
	type scorerRow struct {
		Scorer
		ID int64
	}
	const query = "SELECT id, player, board FROM results WHERE id > ? AND on_boards ORDER BY id"
	rows, err := all[scorerRow](s.readers, query, result)
	latest := map[Scorer]int64{}
	for _, r := range rows {
		latest[r.Scorer] = r.ID
	}
	return latest, err
}

// Save replaces the snapshot of the same Version, adds the news that came of it and
// deletes news that has expired. It does all that, or returns ErrStale.
func (s Snapshots) Save(next Snapshot, news []game.News, expired time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrStale, `UPDATE news_snapshot SET version = version + 1, result = ?, month = ?, boards = ?
			WHERE version = ?`, next.Result, next.Month, next.Boards, next.Version)
		if err != nil {
			return err
		}
		if err := t.addNews(news...); err != nil {
			return err
		}
		return t.exec("DELETE FROM news WHERE time < ?", expired.Unix())
	})
}
