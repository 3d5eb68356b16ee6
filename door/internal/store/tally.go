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

const statisticsColumns = ` (player, board, played, won, streak, best_streak, best_score, fastest)
	VALUES (:player, :board, :played, :won, :streak, :best_streak, :best_score, :fastest)`

const replaceStanding = `REPLACE INTO standings
		(player, board, period, points, games, wins, total, placed, game, game_score, best)
	VALUES (:player, :board, :period, :points, :games, :wins, :tiebreak, :placed, :game, :game_score, :best)`

// tally adds a result to the summaries that the boards and statistics read.
func (t *tx) tally(r game.Result) error {
	for _, table := range statisticsFor(r) {
		if err := t.addToStatistics(table, r); err != nil {
			return err
		}
	}
	for _, period := range r.Periods() {
		if err := t.addToStanding(period, r); err != nil {
			return err
		}
	}
	return nil
}

func statisticsFor(r game.Result) []statisticsTable {
	if r.IsOfPastSeason() {
		return nil
	}
	return []statisticsTable{ownStatistics, publicStatistics}
}

func (t *tx) addToStatistics(table statisticsTable, r game.Result) error {
	statistics, err := table.load(t, r.Player, r.Board)
	if err != nil {
		return err
	}
	table.add(&statistics, r)
	row := statisticsRow{Statistics: statistics, Player: r.Player, Board: r.Board.ID()}
	_, err = put(t, "REPLACE INTO "+table.name+statisticsColumns, row)
	return err
}

func (t *tx) addToStanding(period game.Period, r game.Result) error {
	s, err := loadStanding(t, r.Player, r.Board, period)
	if err != nil {
		return err
	}
	if s.Period == "" {
		s, err = one[game.Standing](t, `SELECT ?1 AS period, ?1 < ranked_from AS former, ?1 < best_ten_from AS older
			FROM installation`, period)
		if err != nil {
			return err
		}
	}
	s.Add(r)
	return t.saveStanding(r.Player, r.Board, s)
}

func (t *tx) saveStanding(player game.PlayerID, board game.Board, s game.Standing) error {
	s.Player = player
	best := slices.DeleteFunc(s.Best[:], func(score int) bool { return score == 0 })
	_, err := put(t, replaceStanding, standingRow{Standing: s, Board: board.ID(), Best: asJSON(best)})
	return err
}

// retally rebuilds a player's summaries from their results.
func (t *tx) retally(player game.PlayerID) error {
	w := statements{tx: t}
	banned := w.number("SELECT banned FROM players WHERE id = ?", player) != 0
	w.exec("DELETE FROM statistics WHERE player = ?", player)
	w.exec("DELETE FROM public_statistics WHERE player = ?", player)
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
