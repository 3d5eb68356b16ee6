package store

import (
	"database/sql"
	"errors"

	"soldoor/door/internal/game"
)

const (
	selectStandings = "SELECT player, name, period, points, games, wins, total, placed FROM standings JOIN players ON id = player "
	bestFirst       = " AND placed ORDER BY period DESC, points DESC, wins DESC, total DESC, player"
)

func scanStanding(rows *sql.Rows, s *game.Standing) error {
	return rows.Scan(&s.Player, &s.Name, &s.Period, &s.Points, &s.Games, &s.Wins, &s.Tiebreak, &s.Placed)
}

func loadStanding(q querier, player game.PlayerID, board game.Board, period game.Period) (game.Standing, error) {
	return oneOrZero(q, scanStanding, selectStandings+"WHERE player = ? AND board = ? AND period = ?", player, board.ID(), period)
}

// Standings returns the top of a board, best first.
func (s *Store) Standings(board game.Board, period game.Period, limit int) ([]game.Standing, error) {
	return all(s.db, scanStanding, selectStandings+"WHERE board = ? AND period = ?"+bestFirst+" LIMIT ?", board.ID(), period, limit)
}

// Place returns a player's place on a board, from 1, or 0 if they are not on it.
func (s *Store) Place(player game.PlayerID, board game.Board, period game.Period) (int, error) {
	return oneOrZero(s.db, scalar[int], `SELECT (SELECT count(*) FROM standings o
			WHERE o.placed AND o.board = me.board AND o.period = me.period AND o.points >= me.points
			AND (o.points, o.wins, o.total, me.player) >= (me.points, me.wins, me.total, o.player))
		FROM standings me WHERE player = ? AND board = ? AND period = ? AND placed`, player, board.ID(), period)
}

// Champions returns the winner of each month before the given one, latest first.
func (s *Store) Champions(board game.Board, before game.Period, limit int) ([]game.Standing, error) {
	var champions []game.Standing
	for len(champions) < limit {
		c, err := one(s.db, scanStanding, selectStandings+"WHERE board = ? AND period < ?"+bestFirst+" LIMIT 1", board.ID(), before)
		if errors.Is(err, ErrNotFound) {
			break
		} else if err != nil {
			return nil, err
		}
		champions = append(champions, c)
		before = c.Period
	}
	return champions, nil
}
