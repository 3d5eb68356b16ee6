package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrSurveyed is the error for a survey that another has got in ahead of.
var ErrSurveyed = errors.New("the boards have been surveyed meanwhile")

// A Survey is the boards as the news last saw them.
type Survey struct {
	Version int64
	Result  int64 // the latest by then
	Month   game.Period
	Boards  string // JSON; empty before the first survey
}

// SurveyIsDue reports whether the boards may have changed since the last survey.
func (s *Store) SurveyIsDue(month game.Period) (bool, error) {
	return one(s.db, scalar[bool], "SELECT month != ? OR EXISTS (SELECT 1 FROM results WHERE id > s.result) FROM news_survey s", month)
}

// Survey returns the last survey, and the latest result there is now.
func (s *Store) Survey() (last Survey, latest int64, err error) {
	last, err = one(s.db, func(rows *sql.Rows, v *Survey) error {
		return rows.Scan(&v.Version, &v.Result, &v.Month, &v.Boards, &latest)
	}, "SELECT version, result, month, boards, (SELECT ifnull(max(id), 0) FROM results) FROM news_survey")
	return last, latest, err
}

// A Mover is a player with a new result on a board.
type Mover struct {
	Player game.PlayerID
	Board  string
}

// MoversAfter returns the latest result of each mover since a result.
func (s *Store) MoversAfter(result int64) (map[Mover]int64, error) {
	latest := map[Mover]int64{}
	_, err := all(s.db, func(rows *sql.Rows, m *Mover) error {
		var id int64
		err := rows.Scan(&id, &m.Player, &m.Board)
		latest[*m] = id
		return err
	}, "SELECT id, player, board FROM results WHERE id > ? AND on_boards ORDER BY id", result)
	return latest, err
}

// SaveSurvey replaces the survey of the same Version, adds the news that came of
// it and deletes news that has expired. It does all that, or returns ErrSurveyed.
func (s *Store) SaveSurvey(v Survey, news []game.News, expired time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrSurveyed, "UPDATE news_survey SET version = version + 1, result = ?, month = ?, boards = ? WHERE version = ?",
			v.Result, v.Month, v.Boards, v.Version)
		for i := 0; i < len(news) && err == nil; i++ {
			err = t.addNews(news[i])
		}
		if err == nil {
			_, err = t.exec("DELETE FROM news WHERE time < ?", expired.Unix())
		}
		return err
	})
}
