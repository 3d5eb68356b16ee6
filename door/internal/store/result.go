package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// ErrNoReplay is the error for a result from format 1, which kept none.
var ErrNoReplay = errors.New("it was played before replays were kept")

// A FinishedGame is a result with the replay that proves it.
type FinishedGame struct {
	game.Result
	Replay  game.Replay
	Attempt game.Attempt // of an event, when the game has just been settled
}

const selectResults = `SELECT r.id, player, shown_name, name, board, ended, day, number, from_file, score, won, seconds, moves, r.hints,
	on_boards, ranked_score, ranked_won, tries, progress, ifnull(shared, 0), day_moves, former
	FROM results r JOIN named_players p ON p.id = player `

func scanResult(rows *sql.Rows, r *game.Result) error {
	var board string
	var ended int64
	err := rows.Scan(&r.ID, &r.Player, &r.Name, &r.BareName, &board, &ended, &r.Day, dealNumber{&r.Number}, &r.FromFile, &r.Score, &r.Won, &r.Seconds, &r.Moves,
		&r.Hints, &r.OnBoards, &r.RankedScore, &r.RankedWon, &r.Tries, &r.Progress, &r.Shared, &r.DayMoves, &r.Former)
	if err == nil {
		r.Ended = time.Unix(ended, 0)
		r.Board, err = game.BoardByID(board)
	}
	return err
}

func (t *tx) addResult(player game.PlayerID, g FinishedGame) error {
	id, err := t.insert(`INSERT INTO results (player, board, ended, day, number, from_file, score, won, seconds, moves, hints,
		on_boards, ranked_score, ranked_won, tries, progress, day_moves, former) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)`,
		player, g.Board.ID(), g.Ended.Unix(), g.Day, int64(g.Number), g.FromFile, g.Score, g.Won, g.Seconds, g.Moves, g.Hints,
		g.OnBoards, g.RankedScore, g.RankedWon, g.Tries, g.Progress, g.DayMoves)
	if err != nil {
		return err
	}
	r := g.Replay
	g.ID = id
	_, err = t.exec("INSERT INTO replays VALUES (?, ?, ?, ?, ?, CAST(? AS BLOB), ?)",
		id, r.Version, r.Passes, r.Deal.String(), r.Clock.Milliseconds(), string(r.Actions), r.RankedHints)
	if err != nil {
		return err
	}
	if err := t.finishAttempt(g.Attempt, id); err != nil {
		return err
	}
	return t.tally(player, g.Result)
}

// FinishedGame returns a result with its replay, or ErrNotFound. With
// ErrNoReplay it still returns the result.
func (s *Store) FinishedGame(id int64) (g FinishedGame, err error) {
	if g.Result, err = one(s.db, scanResult, selectResults+"WHERE r.id = ?", id); err != nil {
		return g, err
	}
	g.Replay, err = one(s.db, func(rows *sql.Rows, r *game.Replay) error {
		var cards string
		var clock int64
		err := rows.Scan(&r.Version, &r.Passes, &cards, &clock, &r.Actions, &r.RankedHints)
		if err == nil {
			r.Board, r.Clock = g.Board, time.Duration(clock)*time.Millisecond
			r.Deal, err = engine.ParseDeal(cards)
		}
		return err
	}, "SELECT rules_version, passes, cards, clock, actions, ranked_hints FROM replays WHERE result = ?", id)
	if errors.Is(err, ErrNotFound) {
		err = ErrNoReplay
	}
	return g, err
}

// FinishedFixedDeal reports whether a player has a result for a deal from the file.
func (s *Store) FinishedFixedDeal(player game.PlayerID, deal engine.Deal) (bool, error) {
	return one(s.db, scalar[bool], `SELECT EXISTS (SELECT 1 FROM results JOIN replays ON result = id
		WHERE player = ? AND from_file AND cards = ?)`, player, deal.String())
}

// RecentResults returns a player's latest results on a board, newest first.
func (s *Store) RecentResults(player game.PlayerID, board game.Board, limit int) ([]game.Result, error) {
	return all(s.db, scanResult, selectResults+"WHERE player = ? AND board = ? ORDER BY r.id DESC LIMIT ?", player, board.ID(), limit)
}

// RemoveResult strikes a result from the boards and its player's statistics,
// and returns it. It also takes as much of a prize as the player has.
func (s *Store) RemoveResult(id int64, prize game.Prize) (removed game.Result, taken game.Prize, err error) {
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
		r, err := loadRecord(t, removed.Player)
		if err != nil {
			return err
		}
		taken = game.Prize{Hints: min(prize.Hints, r.Hints), FreeGames: min(prize.FreeGames, r.FreeGames)}
		if _, err := t.exec("UPDATE players SET hints = hints - ?, free_games = free_games - ? WHERE id = ?", taken.Hints, taken.FreeGames, removed.Player); err != nil {
			return err
		}
		return t.retally(removed.Player)
	})
	return removed, taken, err
}
