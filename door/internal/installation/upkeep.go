package installation

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/server"
	"soldoor/door/internal/store"
)

// upgradingWords are for a caller who arrives during an upgrade.
const upgradingWords = "The game is being upgraded, and will start by itself. Please wait."

// An upgrader brings an installation's database up to date, or waits for the process that does.
type upgrader func(*config.Config) error

func openStore(cfg *config.Config, upgrade upgrader) (*store.Store, error) {
	db, err := store.OpenCurrent(cfg.Data)
	if !errors.Is(err, store.ErrOldFormat) {
		return db, err
	}
	if err := upgrade(cfg); err != nil {
		return nil, err
	}
	return store.OpenCurrent(cfg.Data)
}

// upgrade does the work in this process.
func (o Options) upgrade(ctx context.Context, cfg *config.Config) error {
	kept, err := backup.Upgrade(ctx, cfg, o.clock()(), o.Progress)
	if kept != "" {
		withLog(cfg, func(log *slog.Logger) { log.Info("database upgraded", "kept", kept) })
	}
	return err
}

// withLog is for work without an open Installation, which goes on even if the log cannot be written.
func withLog(cfg *config.Config, use func(*slog.Logger)) {
	file, err := server.OpenLog(cfg.Data, nil)
	if err != nil {
		use(slog.New(slog.DiscardHandler))
		return
	}
	defer file.Close()
	use(slog.New(slog.NewTextHandler(file, nil)))
}

// Upkeep does a job that a door has left to [Options.Program].
func Upkeep(ctx context.Context, opts Options, job string) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	switch backup.Job(job) {
	case backup.UpgradeJob:
		return opts.upgrade(ctx, &cfg)
	case backup.DailyJob:
		today := game.DayOf(opts.clock()().In(cfg.Location))
		withLog(&cfg, func(log *slog.Logger) { backup.Daily(ctx, &cfg, today, log) })
		return nil
	}
	return fmt.Errorf("there is no job %q", job)
}
