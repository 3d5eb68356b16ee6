package store

import (
	"database/sql"
	"errors"
	"time"
)

// A Result is a finished game.
type Result struct {
	ID       int64
	Player   PlayerID
	Name     string // the player's; filled in on reading
	Board    Board
	Ended    time.Time
	Day      Day    // the day that it counts for
	Number   uint64 // unless FromFile
	FromFile bool

	Score   int
	Won     bool
	Seconds int
	Moves   int // a game with none is not a loss
	Hints   int

	// The game as the boards take it, which too many hints cut short.
	OnBoards    bool
	RankedScore int
	RankedWon   bool

	// For the daily challenge.
	Tries, Progress int
}

const selectResults = `SELECT r.id, player, name, board, ended, day, number, from_file, score, won, seconds, moves, r.hints,
	on_boards, ranked_score, ranked_won, tries, progress
	FROM results r JOIN players p ON p.id = player `

func scanResult(rows *sql.Rows, r *Result) error {
	var ended, number int64
	err := rows.Scan(&r.ID, &r.Player, &r.Name, &r.Board, &ended, &r.Day, &number, &r.FromFile, &r.Score, &r.Won, &r.Seconds, &r.Moves,
		&r.Hints, &r.OnBoards, &r.RankedScore, &r.RankedWon, &r.Tries, &r.Progress)
	r.Ended, r.Number = time.Unix(ended, 0), uint64(number)
	return err
}

func (t *tx) addResult(player PlayerID, r Result) error {
	_, err := t.exec(`INSERT INTO results (player, board, ended, day, number, from_file, score, won, seconds, moves, hints,
		on_boards, ranked_score, ranked_won, tries, progress) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		player, r.Board, r.Ended.Unix(), r.Day, int64(r.Number), r.FromFile, r.Score, r.Won, r.Seconds, r.Moves, r.Hints,
		r.OnBoards, r.RankedScore, r.RankedWon, r.Tries, r.Progress)
	if err != nil {
		return err
	}
	return t.tally(player, r)
}

// RecentResults returns a player's latest results on a board, newest first.
func (s *Store) RecentResults(player PlayerID, board Board, limit int) ([]Result, error) {
	return all(s.db, scanResult, selectResults+"WHERE player = ? AND board = ? ORDER BY r.id DESC LIMIT ?", player, board, limit)
}

// RemoveResult strikes a result from the boards and its player's statistics,
// and returns it. Its prizes stay.
func (s *Store) RemoveResult(id int64) (removed Result, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		removed, err = one(t, scanResult, selectResults+"WHERE r.id = ?", id)
		if errors.Is(err, ErrNotFound) {
			return declined{err}
		} else if err != nil {
			return err
		}
		if _, err := t.exec("DELETE FROM results WHERE id = ?", id); err != nil {
			return err
		}
		return t.retally(removed.Player)
	})
	return removed, err
}
