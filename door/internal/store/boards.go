package store

import (
	"encoding/json"

	"soldoor/door/internal/game"
)

// Boards are the summaries of the results: standings and statistics.
type Boards struct{ *database }

type standingRow struct {
	game.Standing
	Board string
	Best  string // JSON
}

func (r standingRow) value() (game.Standing, error) {
	s := r.Standing
	err := json.Unmarshal([]byte(r.Best), &s.Best)
	return s, err
}

const (
	selectStandings = `SELECT player, shown_name AS name, p.name AS bare_name, period,
			period < (SELECT ranked_from FROM installation) AS former,
			period < (SELECT best_ten_from FROM installation) AS older,
			points, games, wins, total AS tiebreak, placed, game, game_score, best
		FROM standings JOIN named_players p ON id = player `
	inPeriod = "WHERE board = ?1 AND placed = 1 AND period = ?2 "
	// better has the first term for the index's sake.
	better = "AND points >= ?3 AND (points, wins, total) > (?3, ?4, ?5) "
)

func loadStanding(q querier, player game.PlayerID, board game.Board, period game.Period) (game.Standing, error) {
	const query = selectStandings + "WHERE player = ? AND board = ? AND period = ?"
	return orZero(oneOf[standingRow](q, query, player, board.ID(), period))
}

func (s Boards) placeOf(board game.Board, line game.Standing) (int, error) {
	const query = "SELECT count(*) + 1 FROM standings " + inPeriod + better
	return one[int](s.readers, query, board.ID(), line.Period, line.Points, line.Wins, line.Tiebreak)
}

// Top returns the first lines of a board, best first.
func (s Boards) Top(board game.Board, period game.Period, limit int) ([]game.Standing, error) {
	return s.After(board, period, 0, limit)
}

// After returns the lines of a board that follow so many.
func (s Boards) After(board game.Board, period game.Period, skipped, limit int) ([]game.Standing, error) {
	const query = selectStandings + inPeriod + "ORDER BY points DESC, wins DESC, total DESC, player LIMIT +?3 OFFSET ?4"
	lines, err := allOf[standingRow](s.readers, query, board.ID(), period, limit, skipped)
	if len(lines) == 0 {
		return nil, err
	}
	lines[0].Place = 1
	if skipped > 0 {
		lines[0].Place, err = s.placeOf(board, lines[0])
	}
	game.Number(lines, skipped)
	return lines, err
}

// Standing returns a player's line on a board. Its Place is 0 if they are not on it.
func (s Boards) Standing(player game.PlayerID, board game.Board, period game.Period) (game.Standing, error) {
	line, err := loadStanding(s.readers, player, board, period)
	if line.Placed {
		line.Place, err = s.placeOf(board, line)
	}
	return line, err
}

// Place returns a player's place on a board, from 1, or 0 if they are not on it.
func (s Boards) Place(player game.PlayerID, board game.Board, period game.Period) (int, error) {
	line, err := s.Standing(player, board, period)
	return line.Place, err
}

// Ahead returns a line of the next better place, without its Place, or ErrNotFound.
func (s Boards) Ahead(board game.Board, of game.Standing) (game.Standing, error) {
	const query = selectStandings + inPeriod + better + "ORDER BY points, wins, total, player DESC LIMIT 1"
	return oneOf[standingRow](s.readers, query, board.ID(), of.Period, of.Points, of.Wins, of.Tiebreak)
}

// selectLeaders gives those who share the first place in the latest month before ?2.
const selectLeaders = selectStandings + `WHERE board = ?1 AND placed = 1 AND (period, points, wins, total) = (
		SELECT period, points, wins, total FROM standings WHERE board = ?1 AND placed = 1 AND period < ?2
		ORDER BY period DESC, points DESC, wins DESC, total DESC LIMIT 1)
	ORDER BY player LIMIT +?3`

// Champions returns the winners of the months before the given one, latest first.
func (s Boards) Champions(board game.Board, before game.Period, limit int) ([]game.Standing, error) {
	var champions []game.Standing
	for len(champions) < limit {
		leaders, err := allOf[standingRow](s.readers, selectLeaders, board.ID(), before, limit-len(champions))
		if len(leaders) == 0 {
			return champions, err
		}
		for _, champion := range game.Champions(leaders) {
			champion.Place = 1
			champions = append(champions, champion)
		}
		before = leaders[0].Period
	}
	return champions, nil
}

// Level counts the lines that share a standing's place, its own too.
func (s Boards) Level(board game.Board, with game.Standing) (int, error) {
	const query = "SELECT count(*) FROM standings " + inPeriod + "AND (points, wins, total) = (?3, ?4, ?5)"
	return one[int](s.readers, query, board.ID(), with.Period, with.Points, with.Wins, with.Tiebreak)
}

// A statisticsTable is one of the two that have the same columns.
type statisticsTable struct {
	name string
	add  func(*game.Statistics, game.Result)
}

var (
	ownStatistics    = statisticsTable{name: "statistics", add: (*game.Statistics).Add}
	publicStatistics = statisticsTable{name: "public_statistics", add: (*game.Statistics).AddInPublic}
)

func (table statisticsTable) load(q querier, player game.PlayerID, board game.Board) (game.Statistics, error) {
	const columns = "SELECT played, won, streak, best_streak, best_score, fastest FROM "
	return orZero(one[game.Statistics](q, columns+table.name+" WHERE player = ? AND board = ?", player, board.ID()))
}

// Statistics returns a player's own statistics on a board.
func (s Boards) Statistics(player game.PlayerID, board game.Board) (game.Statistics, error) {
	return ownStatistics.load(s.readers, player, board)
}

// PublicStatistics returns those that others may see.
func (s Boards) PublicStatistics(player game.PlayerID, board game.Board) (game.Statistics, error) {
	return publicStatistics.load(s.readers, player, board)
}
