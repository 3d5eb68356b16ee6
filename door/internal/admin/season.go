package admin

import (
	"context"
	"fmt"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// What a reset of the scores does, in words for the sysop who is asked to agree to it.
const (
	ResetTakes = "this month's and all time's boards, the Daily's boards and wall, statistics, race ratings, " +
		"Vegas balances, and the news of them"
	ResetLeaves = "players, passwords, prizes, the Daily's bar, past champions, replays, saved games, " +
		"today's allowances and tries, tournaments, races, and any league's tables"
)

// A Reset is a fresh season that has begun.
type Reset struct {
	Backup string // the copy of the season that has ended
	store.Emptied
}

// ResetScores makes a backup that is never pruned, and then starts a fresh season. If the Reset has
// a Backup, it is done, even if the bulletins then fail.
func (a *Admin) ResetScores(ctx context.Context) (Reset, error) {
	file, err := backup.BeforeReset(ctx, a.Settings.Config(), a.Clock.Now())
	if err != nil {
		return Reset{}, fmt.Errorf("nothing was reset, since the backup failed: %w", err)
	}
	announcement := a.News.FromSysop("The scores have been reset. A new season begins!")
	emptied, err := a.Store.Boards.Reset(store.NewSeason{
		Start:           a.Clock.Now(),
		RestartBalances: play.RestartBalances,
		ForgetPlaces:    news.ForgetPlaces,
		News:            announcement,
		Notice:          announcement.Text,
	})
	if err != nil {
		return Reset{}, fmt.Errorf("nothing was reset: %w", err)
	}
	a.Log.Info("sysop reset the scores", "results", emptied.Results, "backup", file)
	return Reset{Backup: file, Emptied: emptied}, a.republish()
}
