package store

import (
	"time"

	"soldoor/door/internal/game"
)

// A reset deletes no result. It draws a line under them, and the boards count those that
// follow it. So replays, past champions, events and a league's journal need know nothing of it.
const (
	// thisSeason is true of a result r that no reset has followed.
	thisSeason = " r.id > (SELECT ifnull(max(last_result), 0) FROM resets) "
	// resetIn is the game.Result.ResetIn of a result r.
	resetIn = "ifnull((SELECT month FROM resets WHERE last_result >= r.id ORDER BY last_result LIMIT 1), '')"
)

// A NewSeason is what the services want done with a reset. Its functions may be called more than once.
type NewSeason struct {
	Start time.Time // in the sysop's zone
	// RestartBalances gets each record that has a balance, or a game that counts toward one.
	RestartBalances func(*Record)
	// ForgetPlaces returns the Boards of a Snapshot, as they are after a reset.
	ForgetPlaces func(boards string) string
	News         game.News
	Notice       string // for the callers who are on
}

// Emptied counts what a reset has taken away.
type Emptied struct{ Results, Ratings, Balances int }

// Reset empties the boards, but for the months that have ended, and the statistics, ratings and
// balances with them. It does all that or nothing.
func (s Boards) Reset(season NewSeason) (emptied Emptied, err error) {
	month := game.DayOf(season.Start).Month()
	err = s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		emptied.Results = int(w.number("SELECT count(*) FROM results r WHERE" + thisSeason))
		emptied.Ratings = int(w.number("SELECT count(*) FROM ratings"))
		w.exec("INSERT OR IGNORE INTO resets (last_result, month) SELECT id, ? FROM results ORDER BY id DESC LIMIT 1",
			month)
		w.exec("DELETE FROM standings WHERE period >= ?", month)
		w.empty("statistics", "public_statistics", "ratings")
		// Striking an earlier race must take nothing from a new rating.
		w.exec("UPDATE race_sides SET in_rating = 0 WHERE in_rating")
		if w.err != nil {
			return w.err
		}
		if emptied.Balances, err = t.restartBalances(season.RestartBalances); err != nil {
			return err
		}
		return t.announce(season)
	})
	return emptied, err
}

func (t *tx) restartBalances(restart func(*Record)) (int, error) {
	players, err := all[game.PlayerID](t, `SELECT id FROM players WHERE balance1 != 0 OR balance3 != 0
		UNION SELECT player FROM games WHERE cumulative`)
	if err != nil {
		return 0, err
	}
	for _, player := range players {
		before, err := loadRecord(t, player)
		if err != nil {
			return 0, err
		}
		after := before.Clone()
		restart(&after)
		if err := t.saveRecord(player, before, after); err != nil {
			return 0, err
		}
	}
	return len(players), nil
}

// announce replaces the news of results, such as leads and remarks, with that of the season.
func (t *tx) announce(season NewSeason) error {
	boards, err := one[string](t, "SELECT boards FROM news_snapshot")
	w := statements{tx: t, err: err}
	w.exec("UPDATE news_snapshot SET version = version + 1, month = '', boards = ?", season.ForgetPlaces(boards))
	w.exec("DELETE FROM news WHERE result IS NOT NULL")
	if w.err != nil {
		return w.err
	}
	if err := t.addNews(season.News); err != nil {
		return err
	}
	_, err = t.addNotice(Notice{Kind: NoticeLine, Text: season.Notice})
	return err
}
