package store

import (
	"database/sql"
	"errors"
)

// A Standing is a player's line on a board, for a month or for all time.
type Standing struct {
	Player PlayerID
	Name   string
	Period Period
	// Points is what the board ranks by: total points in Classic, the best
	// game in Standard, the net in Vegas, and days won in the daily challenge.
	Points      int
	Games, Wins int
	total       int // the winning daily scores, which break a tie on days
}

const (
	selectStandings = "SELECT player, name, period, points, games, wins, total FROM standings JOIN players ON id = player "
	// Tries without a win are counted, but earn no place on the daily board.
	placed    = " AND (points > 0 OR board != 'daily')"
	bestFirst = placed + " ORDER BY period DESC, points DESC, wins DESC, total DESC, player"
)

func scanStanding(rows *sql.Rows, s *Standing) error {
	return rows.Scan(&s.Player, &s.Name, &s.Period, &s.Points, &s.Games, &s.Wins, &s.total)
}

func loadStanding(q querier, player PlayerID, board Board, period Period) (Standing, error) {
	return oneOrZero(q, scanStanding, selectStandings+"WHERE player = ? AND board = ? AND period = ?", player, board, period)
}

// Standings returns the top of a board, best first.
func (s *Store) Standings(board Board, period Period, limit int) ([]Standing, error) {
	return all(s.db, scanStanding, selectStandings+"WHERE board = ? AND period = ?"+bestFirst+" LIMIT ?", board, period, limit)
}

// Place returns a player's place on a board, from 1, or 0 if they are not on it.
func (s *Store) Place(player PlayerID, board Board, period Period) (int, error) {
	return oneOrZero(s.db, scalar[int], `SELECT (SELECT count(*) FROM standings o
			WHERE o.board = me.board AND o.period = me.period AND o.points >= me.points
			AND (o.points, o.wins, o.total, me.player) >= (me.points, me.wins, me.total, o.player))
		FROM standings me WHERE player = ? AND board = ? AND period = ?`+placed, player, board, period)
}

// Champions returns the winner of each month before the given one, latest first.
func (s *Store) Champions(board Board, before Period, limit int) ([]Standing, error) {
	var champions []Standing
	for len(champions) < limit {
		c, err := one(s.db, scanStanding, selectStandings+"WHERE board = ? AND period < ?"+bestFirst+" LIMIT 1", board, before)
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
