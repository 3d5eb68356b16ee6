package store

import (
	"slices"

	"soldoor/door/internal/game"
)

type statisticsRow struct {
	game.Statistics
	Player game.PlayerID
	Board  string
}

const replaceStatistics = `REPLACE INTO statistics
		(player, board, played, won, streak, best_streak, best_score, fastest)
	VALUES (:player, :board, :played, :won, :streak, :best_streak, :best_score, :fastest)`

const replaceStanding = `REPLACE INTO standings
		(player, board, period, points, games, wins, total, placed, game, game_score, profits)
	VALUES (:player, :board, :period, :points, :games, :wins, :tiebreak, :placed, :game, :game_score, :profits)`

// tally adds a result to the summaries that the boards and statistics read.
func (t *tx) tally(r game.Result) error {
	statistics, err := loadStatistics(t, r.Player, r.Board)
	if err != nil {
		return err
	}
	statistics.Add(r)
	_, err = put(t, replaceStatistics, statisticsRow{Statistics: statistics, Player: r.Player, Board: r.Board.ID()})
	if err != nil {
		return err
	}
	for _, period := range r.Periods() {
		if err := t.addToStanding(period, r); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) addToStanding(period game.Period, r game.Result) error {
	s, err := loadStanding(t, r.Player, r.Board, period)
	if err != nil {
		return err
	}
	if s.Period == "" {
		from, err := rankedFrom(t)
		if err != nil {
			return err
		}
		s.Period = period
		s.Former = period < from
	}
	s.Add(r)
	return t.saveStanding(r.Player, r.Board, s)
}

func (t *tx) saveStanding(player game.PlayerID, board game.Board, s game.Standing) error {
	s.Player = player
	profits := slices.DeleteFunc(s.Profits[:], func(profit int) bool { return profit == 0 })
	_, err := put(t, replaceStanding, standingRow{Standing: s, Board: board.ID(), Profits: asJSON(profits)})
	return err
}

// retally rebuilds a player's summaries from their results.
func (t *tx) retally(player game.PlayerID) error {
	w := statements{tx: t}
	banned := w.number("SELECT banned FROM players WHERE id = ?", player) != 0
	w.exec("DELETE FROM statistics WHERE player = ?", player)
	w.exec("DELETE FROM standings WHERE player = ?", player)
	if w.err != nil {
		return w.err
	}
	results, err := allOf[resultRow](t, selectResults+"WHERE player = ? ORDER BY r.id", player)
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Void() {
			continue
		}
		r.OnBoards = r.OnBoards && !banned
		if err := t.tally(r); err != nil {
			return err
		}
	}
	return nil
}

// rankedFrom returns the first month under today's rankings.
func rankedFrom(q querier) (game.Period, error) {
	return one[game.Period](q, "SELECT ranked_from FROM installation")
}

// AdoptRankings ranks a month and those after it anew, if the database has just come from
// format 1, or did so while the clock was ahead. Earlier months keep the rankings that they ended under.
func (s Boards) AdoptRankings(from game.Period) error {
	present, err := rankedFrom(s.readers)
	if err != nil || present <= from {
		return err
	}
	const lastFormerMonth = "SELECT substr(day, 1, 7) FROM results WHERE former ORDER BY id DESC LIMIT 1"
	lastFormer, err := orZero(one[game.Period](s.readers, lastFormerMonth))
	if err != nil || from < lastFormer {
		return err // the clock is behind
	}
	return ignoreStale(s.write(survivesKill, func(t *tx) error { return t.adoptRankings(from, present) }))
}

// adoptRankings declines with ErrStale unless the rankings now hold from present.
func (t *tx) adoptRankings(from, present game.Period) error {
	err := t.change(ErrStale, "UPDATE installation SET ranked_from = ? WHERE ranked_from = ?", from, present)
	if err != nil {
		return err
	}
	if err := t.exec("DELETE FROM standings WHERE period >= ? AND period != ?", from, game.AllTime); err != nil {
		return err
	}
	results, err := allOf[resultRow](t, selectResults+"WHERE day >= ? AND NOT banned ORDER BY r.id", from)
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Periods() == nil {
			continue
		}
		if err := t.addToStanding(r.Day.Month(), r); err != nil {
			return err
		}
	}
	return nil
}
