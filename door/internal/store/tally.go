package store

import (
	"database/sql"
	"encoding/json"
	"slices"

	"soldoor/door/internal/game"
)

func loadStatistics(q querier, player game.PlayerID, board game.Board) (game.Statistics, error) {
	return oneOrZero(q, func(rows *sql.Rows, s *game.Statistics) error {
		return rows.Scan(&s.Played, &s.Won, &s.Streak, &s.BestStreak, &s.BestScore, &s.Fastest)
	}, "SELECT played, won, streak, best_streak, best_score, fastest FROM statistics WHERE player = ? AND board = ?", player, board.ID())
}

// Statistics returns a player's statistics on a board.
func (s *Store) Statistics(player game.PlayerID, board game.Board) (game.Statistics, error) {
	return loadStatistics(s.db, player, board)
}

// tally adds a result to the summaries that the boards and statistics read.
func (t *tx) tally(player game.PlayerID, r game.Result) error {
	s, err := loadStatistics(t, player, r.Board)
	if err != nil {
		return err
	}
	s.Add(r)
	_, err = t.exec("REPLACE INTO statistics VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		player, r.Board.ID(), s.Played, s.Won, s.Streak, s.BestStreak, s.BestScore, s.Fastest)
	if err != nil {
		return err
	}
	for _, period := range r.Periods() {
		if err := t.addToStanding(player, period, r); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) addToStanding(player game.PlayerID, period game.Period, r game.Result) error {
	s, err := loadStanding(t, player, r.Board, period)
	if err == nil && s.Period == "" {
		var from game.Period
		from, err = rankedFrom(t)
		s.Period, s.Former = period, period < from
	}
	if err != nil {
		return err
	}
	s.Add(r)
	return t.saveStanding(player, r.Board, s)
}

func (t *tx) saveStanding(player game.PlayerID, board game.Board, s game.Standing) error {
	profits, _ := json.Marshal(slices.DeleteFunc(s.Profits[:], func(profit int) bool { return profit == 0 })) // numbers cannot fail
	_, err := t.exec("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		player, board.ID(), s.Period, s.Points, s.Games, s.Wins, s.Tiebreak, s.Placed, s.Game, s.GameScore, string(profits))
	return err
}

// retallyMonths rebuilds everyone's standings from a month on.
func (t *tx) retallyMonths(from game.Period) error {
	if _, err := t.exec("DELETE FROM standings WHERE period >= ? AND period != ?", from, game.AllTime); err != nil {
		return err
	}
	results, err := all(t, scanResult, selectResults+"WHERE day >= ? AND NOT banned ORDER BY r.id", from)
	for i := 0; i < len(results) && err == nil; i++ {
		if r := results[i]; r.Periods() != nil {
			err = t.addToStanding(r.Player, r.Day.Month(), r)
		}
	}
	return err
}

// retally rebuilds a player's summaries from their results.
func (t *tx) retally(player game.PlayerID) error {
	banned, err := one(t, scalar[bool], "SELECT banned FROM players WHERE id = ?", player)
	if err != nil {
		return err
	}
	for _, query := range []string{"DELETE FROM statistics WHERE player = ?", "DELETE FROM standings WHERE player = ?"} {
		if _, err := t.exec(query, player); err != nil {
			return err
		}
	}
	results, err := all(t, scanResult, selectResults+"WHERE player = ? ORDER BY r.id", player)
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Void() {
			continue
		}
		r.OnBoards = r.OnBoards && !banned
		if err := t.tally(player, r); err != nil {
			return err
		}
	}
	return nil
}
