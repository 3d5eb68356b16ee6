package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"soldoor/door/internal/game"
)

const (
	selectStandings = `SELECT player, shown_name, name, period, period < (SELECT ranked_from FROM installation),
		points, games, wins, total, placed, game, game_score, profits FROM standings JOIN named_players ON id = player `
	inPeriod  = "WHERE board = ? AND placed = 1 AND period = ? "
	bestFirst = "ORDER BY points DESC, wins DESC, total DESC, player "
	// better has the first term for the index's sake.
	better = "AND points >= ?3 AND (points, wins, total) > (?3, ?4, ?5) "
)

func scanStanding(rows *sql.Rows, s *game.Standing) error {
	var profits []byte
	err := rows.Scan(&s.Player, &s.Name, &s.BareName, &s.Period, &s.Former, &s.Points, &s.Games, &s.Wins, &s.Tiebreak, &s.Placed,
		&s.Game, &s.GameScore, &profits)
	if err != nil {
		return err
	}
	return json.Unmarshal(profits, &s.Profits)
}

func loadStanding(q querier, player game.PlayerID, board game.Board, period game.Period) (game.Standing, error) {
	return oneOrZero(q, scanStanding, selectStandings+"WHERE player = ? AND board = ? AND period = ?", player, board.ID(), period)
}

func placeOf(q querier, board game.Board, s game.Standing) (int, error) {
	return one(q, scalar[int], "SELECT count(*) + 1 FROM standings "+inPeriod+better, board.ID(), s.Period, s.Points, s.Wins, s.Tiebreak)
}

// Standings returns the top of a board, best first.
func (s *Store) Standings(board game.Board, period game.Period, limit int) ([]game.Standing, error) {
	return s.StandingsAfter(board, period, 0, limit)
}

// StandingsAfter returns the lines of a board that follow so many.
func (s *Store) StandingsAfter(board game.Board, period game.Period, skipped, limit int) ([]game.Standing, error) {
	lines, err := all(s.db, scanStanding, selectStandings+inPeriod+bestFirst+"LIMIT ? OFFSET ?", board.ID(), period, limit, skipped)
	if len(lines) == 0 {
		return nil, err
	}
	if lines[0].Place = 1; skipped > 0 {
		lines[0].Place, err = placeOf(s.db, board, lines[0])
	}
	game.Number(lines, skipped)
	return lines, err
}

// Standing returns a player's line on a board. Its Place is 0 if they are not on it.
func (s *Store) Standing(player game.PlayerID, board game.Board, period game.Period) (game.Standing, error) {
	line, err := loadStanding(s.db, player, board, period)
	if line.Placed {
		line.Place, err = placeOf(s.db, board, line)
	}
	return line, err
}

// Place returns a player's place on a board, from 1, or 0 if they are not on it.
func (s *Store) Place(player game.PlayerID, board game.Board, period game.Period) (int, error) {
	line, err := s.Standing(player, board, period)
	return line.Place, err
}

// Ahead returns a line of the next better place, without its Place, or ErrNotFound.
func (s *Store) Ahead(board game.Board, of game.Standing) (game.Standing, error) {
	return one(s.db, scanStanding, selectStandings+inPeriod+better+"ORDER BY points, wins, total, player DESC LIMIT 1",
		board.ID(), of.Period, of.Points, of.Wins, of.Tiebreak)
}

// Champions returns the winners of the months before the given one, latest first.
func (s *Store) Champions(board game.Board, before game.Period, limit int) ([]game.Standing, error) {
	var champions []game.Standing
	for len(champions) < limit {
		leaders, err := all(s.db, scanStanding, selectStandings+`WHERE board = ?1 AND placed = 1 AND (period, points, wins, total) = (
			SELECT period, points, wins, total FROM standings WHERE board = ?1 AND placed = 1 AND period < ?2
			ORDER BY period DESC, points DESC, wins DESC, total DESC LIMIT 1) ORDER BY player LIMIT ?3`, board.ID(), before, limit-len(champions))
		if len(leaders) == 0 {
			return champions, err
		}
		for _, c := range game.Champions(leaders) {
			c.Place, before = 1, c.Period
			champions = append(champions, c)
		}
	}
	return champions, nil
}

// AdoptRankings ranks a month and those after it anew, if the database has just
// come from format 1, or did so while the clock was ahead. Earlier months keep the rankings that they ended under.
func (s *Store) AdoptRankings(from game.Period) error {
	first, err := rankedFrom(s.db)
	if err != nil || first <= from {
		return err
	}
	lastFormer, err := oneOrZero(s.db, scalar[game.Period], "SELECT substr(day, 1, 7) FROM results WHERE former ORDER BY id DESC LIMIT 1")
	if err != nil || from < lastFormer {
		return err // the clock is behind
	}
	errAdopted := errors.New("another node was first")
	err = s.write(survivesKill, func(t *tx) error {
		if err := t.change(errAdopted, "UPDATE installation SET ranked_from = ? WHERE ranked_from = ?", from, first); err != nil {
			return err
		}
		return t.retallyMonths(from)
	})
	if errors.Is(err, errAdopted) {
		return nil
	}
	return err
}

func rankedFrom(q querier) (game.Period, error) {
	return one(q, scalar[game.Period], "SELECT ranked_from FROM installation")
}
