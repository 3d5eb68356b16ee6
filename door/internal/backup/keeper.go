package backup

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const (
	// retryAfter also bounds how late a change of the clock or of the settings is noticed.
	retryAfter = time.Hour
	// closingGrace lets the shortest call finish the copy of a small database.
	closingGrace = 250 * time.Millisecond
)

// A Keeper makes the daily backups while callers are served. It must be closed.
type Keeper struct {
	Store  *store.Store
	Config func() *config.Config
	Clock  clock.Clock
	Log    *slog.Logger

	started sync.Once
	closing chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// Start makes today's backup in the background, and one after each midnight. With a
// program, a large database is left to a [Job]. Only the first call counts.
func (k *Keeper) Start(program string) {
	k.started.Do(func() {
		var ctx context.Context
		ctx, k.cancel = context.WithCancel(context.Background())
		k.closing = make(chan struct{})
		k.running.Go(func() { k.run(ctx, program) })
	})
}

func (k *Keeper) run(ctx context.Context, program string) {
	for {
		cfg := k.Config()
		today := k.Clock.Today()
		next := time.After(min(retryAfter, k.Clock.UntilTomorrow()))
		if k.isDue(cfg, today) && DailyJob.HandOver(program, cfg) == nil {
			Daily(ctx, cfg, today, k.Log)
		}
		select {
		case <-k.closing:
			return
		case <-next:
		}
	}
}

// isDue spares most calls the cost of Daily. On a fault it says yes, and Daily logs that.
func (k *Keeper) isDue(cfg *config.Config, today game.Day) bool {
	if cfg.Backup.Keep == 0 {
		return false
	}
	secret, err := k.Store.Installation.Secret()
	if err != nil {
		return true
	}
	copies, _ := dailyCopies(cfg.Backup.Dir, markOf(secret))
	return !hasDay(copies, today)
}

// Close gives up a copy that is not about to be done. The next start makes it again.
func (k *Keeper) Close() {
	k.started.Do(func() {})
	if k.cancel == nil {
		return
	}
	close(k.closing)
	giveUp := time.AfterFunc(closingGrace, k.cancel)
	k.running.Wait()
	giveUp.Stop()
	k.cancel()
	k.cancel = nil
}
