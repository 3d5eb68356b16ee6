package store

import "database/sql"

// Statistics sums up a player's games on one board, hinted or not.
type Statistics struct {
	Played, Won        int
	Streak, BestStreak int
	BestScore          int
	Fastest            int // seconds, if any game was won
}

func (s *Statistics) add(r Result) {
	if s.Played == 0 || r.Score > s.BestScore {
		s.BestScore = r.Score
	}
	s.Played++
	if !r.Won {
		s.Streak = 0
		return
	}
	if s.Won == 0 || r.Seconds < s.Fastest {
		s.Fastest = r.Seconds
	}
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
}

func (s *Standing) add(r Result) {
	first := s.Games == 0
	if r.Moves > 0 {
		s.Games++
	}
	if r.RankedWon {
		s.Wins++
	}
	switch r.Board.Kind() {
	case Standard:
		if first || r.RankedScore > s.Points {
			s.Points = r.RankedScore
		}
	case Challenge:
		if r.RankedWon {
			s.Points++
			s.total += r.RankedScore
		}
	default:
		s.Points += r.RankedScore
	}
}

func loadStatistics(q querier, player PlayerID, board Board) (Statistics, error) {
	return oneOrZero(q, func(rows *sql.Rows, s *Statistics) error {
		return rows.Scan(&s.Played, &s.Won, &s.Streak, &s.BestStreak, &s.BestScore, &s.Fastest)
	}, "SELECT played, won, streak, best_streak, best_score, fastest FROM statistics WHERE player = ? AND board = ?", player, board)
}

// Statistics returns a player's statistics on a board.
func (s *Store) Statistics(player PlayerID, board Board) (Statistics, error) {
	return loadStatistics(s.db, player, board)
}

// tally adds a result to the summaries that the boards and statistics read.
func (t *tx) tally(player PlayerID, r Result) error {
	if r.Moves > 0 {
		s, err := loadStatistics(t, player, r.Board)
		if err != nil {
			return err
		}
		s.add(r)
		_, err = t.exec("REPLACE INTO statistics VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
			player, r.Board, s.Played, s.Won, s.Streak, s.BestStreak, s.BestScore, s.Fastest)
		if err != nil {
			return err
		}
	}
	if !r.ranks() {
		return nil
	}
	for _, period := range []Period{r.Day.Month(), AllTime} {
		s, err := loadStanding(t, player, r.Board, period)
		if err != nil {
			return err
		}
		s.add(r)
		_, err = t.exec("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?)", player, r.Board, period, s.Points, s.Games, s.Wins, s.total)
		if err != nil {
			return err
		}
	}
	return nil
}

// ranks reports whether the boards hear of a result. A Vegas deal left
// without a move has still cost its stake.
func (r Result) ranks() bool {
	return r.OnBoards && (r.Moves > 0 || r.Board.Kind() == Vegas)
}

// retally rebuilds a player's summaries from their results.
func (t *tx) retally(player PlayerID) error {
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
		r.OnBoards = r.OnBoards && !banned
		if err := t.tally(player, r); err != nil {
			return err
		}
	}
	return nil
}
