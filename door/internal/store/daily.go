package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// Dailies are the daily challenges, and who has won them.
type Dailies struct{ *database }

// ErrShared is the error for a finish that is on the wall already.
var ErrShared = errors.New("already shared")

// A DailyDeal is one day's challenge. The cards are kept beside the number so
// that nothing but this row decides them.
type DailyDeal struct {
	Number uint64
	Deal   engine.Deal
	solver.Rating
}

type dailyDealRow struct {
	solver.Rating
	Number int64
	Cards  string
}

func (r dailyDealRow) value() (DailyDeal, error) {
	deal, err := engine.ParseDeal(r.Cards)
	return DailyDeal{Number: uint64(r.Number), Deal: deal, Rating: r.Rating}, err
}

func loadDailyDeal(q querier, day game.Day) (DailyDeal, error) {
	return oneOf[dailyDealRow](q, "SELECT number, cards, grade, par FROM dailies WHERE day = ?", day)
}

// Deal returns a day's deal, or ErrNotFound if nobody has asked for it.
func (s Dailies) Deal(day game.Day) (DailyDeal, error) { return loadDailyDeal(s.readers, day) }

// Propose stores a day's deal unless another process was first, and returns the one that stands.
func (s Dailies) Propose(day game.Day, proposed DailyDeal) (stands DailyDeal, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		err := t.exec("INSERT OR IGNORE INTO dailies (day, number, cards, grade, par) VALUES (?, ?, ?, ?, ?)",
			day, int64(proposed.Number), proposed.Deal.String(), int(proposed.Grade), proposed.Par)
		if err != nil {
			return err
		}
		stands, err = loadDailyDeal(t, day)
		return err
	})
	return stands, err
}

// isDailyWin is true of a result r. It has the terms of the daily_wins indexes, which SQLite must
// see to use them.
const isDailyWin = " board = 'daily' AND won AND on_boards AND" + thisSeason

// Finishes returns the wins of a day's challenge, in the order they came.
func (s Dailies) Finishes(day game.Day) ([]game.Result, error) {
	const query = selectResults + "WHERE" + isDailyWin + "AND day = ? AND NOT banned ORDER BY r.id"
	return allOf[resultRow](s.readers, query, day)
}

// Tries returns a player's tries at a day's challenge, in the order they came.
func (s Dailies) Tries(player game.PlayerID, day game.Day) ([]game.Result, error) {
	const query = selectResults + "WHERE board = 'daily' AND player = ? AND day = ? ORDER BY r.id"
	return allOf[resultRow](s.readers, query, player, day)
}

// TriesBefore returns the actions of the tries that led up to a win.
func (s Dailies) TriesBefore(win game.Result) ([]game.Actions, error) {
	return all[game.Actions](s.readers, `SELECT actions FROM results JOIN replays ON result = id
		WHERE board = 'daily' AND player = ? AND day = ? AND id < ? AND length(actions) > 0 ORDER BY id`,
		win.Player, win.Day, win.ID)
}

// Share posts a finish to its day's wall, or returns ErrShared.
func (s Dailies) Share(result int64, now time.Time) error {
	const query = "UPDATE results SET shared = ? WHERE id = ? AND shared IS NULL"
	return s.change(survivesKill, ErrShared, query, now.Unix(), result)
}

// Winners counts those on a day's board.
func (s Dailies) Winners(day game.Day) (int, error) {
	// Two counts in the index are quicker than a look at each winner.
	const wins = "SELECT count(*) FROM results r WHERE" + isDailyWin + "AND day = ?1 AND ranked_won"
	const query = "SELECT (" + wins + ") - (" + wins + " AND player IN (SELECT id FROM players WHERE banned))"
	return one[int](s.readers, query, day)
}

// DaysWon returns the days of a month on which a player won the challenge.
func (s Dailies) DaysWon(player game.PlayerID, month game.Period) ([]game.Day, error) {
	const query = "SELECT day FROM results r WHERE" + isDailyWin + "AND player = ? AND day BETWEEN ? AND ?"
	return all[game.Day](s.readers, query, player, month+"-01", month+"-31")
}

// RunOfDays counts the days in a row that a player has won, back from the last.
func (s Dailies) RunOfDays(player game.PlayerID, last game.Day) (int, error) {
	return s.runOfDays(isDailyWin, player, last)
}

// RankedRunOfDays is RunOfDays as others see it: a win that the boards did not take ends the run.
func (s Dailies) RankedRunOfDays(player game.PlayerID, last game.Day) (int, error) {
	return s.runOfDays(isDailyWin+"AND ranked_won ", player, last)
}

func (s Dailies) runOfDays(isWin string, player game.PlayerID, last game.Day) (int, error) {
	return one[int](s.readers, `WITH RECURSIVE run (unchecked) AS (
			SELECT ?2
			UNION ALL
			SELECT date(unchecked, '-1 day') FROM run
			WHERE EXISTS (SELECT 1 FROM results r WHERE`+isWin+`AND player = ?1 AND day = unchecked))
		SELECT count(*) - 1 FROM run`, player, last)
}
