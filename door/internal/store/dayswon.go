package store

import "soldoor/door/internal/game"

// dailyWins has the terms of the two daily_wins indexes.
const dailyWins = " FROM results WHERE board = 'daily' AND won AND on_boards "

// DailyWinners counts those who have won a day's challenge.
func (s *Store) DailyWinners(day game.Day) (int, error) {
	return one(s.db, scalar[int], "SELECT (SELECT count(*)"+dailyWins+"AND day = ?1) - (SELECT count(*)"+dailyWins+
		"AND day = ?1 AND player IN (SELECT id FROM players WHERE banned))", day)
}

// DaysWon returns the days of a month on which a player won the challenge.
func (s *Store) DaysWon(player game.PlayerID, month game.Period) ([]game.Day, error) {
	return all(s.db, scalar[game.Day], "SELECT day"+dailyWins+"AND player = ?1 AND day BETWEEN ?2 || '-01' AND ?2 || '-31'", player, month)
}

// RunOfDays counts the days in a row that a player has won, back from the last.
func (s *Store) RunOfDays(player game.PlayerID, last game.Day) (int, error) {
	return one(s.db, scalar[int], `WITH RECURSIVE run (unchecked) AS (SELECT ?2 UNION ALL
		SELECT date(unchecked, '-1 day') FROM run WHERE EXISTS (SELECT 1`+dailyWins+`AND player = ?1 AND day = unchecked))
		SELECT count(*) - 1 FROM run`, player, last)
}
