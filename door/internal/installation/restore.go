package installation

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
	"soldoor/door/internal/store"
)

// RestoreSteps are called as a restore goes on.
type RestoreSteps struct {
	// Waiting is called if a backup, an upgrade or another restore must end first.
	Waiting func()
	// Confirm is given the backup once that is checked. An error from it ends the restore, with nothing changed.
	Confirm func(found *store.Restoration, zone *time.Location) error
	// Replaced is given the path at which the old database is kept, and what was carried over from it.
	Replaced func(kept string, carried store.Carried)
}

// Restore puts a backup in place of an installation's database, which may be damaged or missing, and keeps that
// beside it. Nothing may have it open.
func Restore(opts Options, file string, steps RestoreSteps) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	kept, err := replaceDatabase(&cfg, file, steps)
	if err != nil {
		return err
	}
	in, err := Open(opts, ForChore)
	if err != nil {
		return err
	}
	return errors.Join(in.Admin.Restored(file, kept), in.Close())
}

func replaceDatabase(cfg *config.Config, file string, steps RestoreSteps) (kept string, err error) {
	// A mistyped name must not leave a data folder behind.
	if _, err := os.Stat(file); err != nil {
		return "", fmt.Errorf("cannot read %s: %w", file, files.Reason(err))
	}
	if err := store.MakeFolder(cfg.Data); err != nil {
		return "", err
	}
	release, err := backup.HoldOff(context.Background(), cfg.Data, steps.Waiting)
	if err != nil {
		return "", err
	}
	defer release()
	restoration, err := store.PrepareRestore(cfg.Data, file)
	if err != nil {
		return "", err
	}
	defer restoration.Close()
	if err := steps.Confirm(restoration, cfg.Location); err != nil {
		return "", err
	}
	kept, carried, err := restoration.Apply()
	if err == nil {
		steps.Replaced(kept, carried)
	}
	return kept, err
}
