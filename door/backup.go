package door

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
	"soldoor/engine/files"
)

// Backup writes a consistent copy of the database to a new file, while play goes on.
// The database keeps its format, and the copy has the same.
func Backup(ctx context.Context, opts Options, file string) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	if err := backup.ToFile(ctx, cfg.Data, file); err != nil {
		return err
	}
	logBackup(&cfg, backup.Rotation{Written: file})
	return nil
}

// BackupDated is like Backup, but names the file itself, in a folder that it makes
// if need be. With keep above 0 it then removes the oldest of this installation's
// dated backups there, to leave so many. It tells w of each file.
func BackupDated(ctx context.Context, w io.Writer, opts Options, folder string, keep int) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	done, err := backup.ToFolder(ctx, cfg.Data, folder, keep, opts.clock()())
	if done.Written != "" {
		admin.PrintRotation(w, done)
		logBackup(&cfg, done)
	}
	return err
}

func logBackup(cfg *config.Config, done backup.Rotation) {
	withLog(cfg, func(log *slog.Logger) {
		log.Info("sysop made a backup", "file", done.Written)
		for _, old := range done.Removed {
			log.Info("sysop removed an old backup", "file", old)
		}
	})
}

// Restore puts a backup in place of an installation's database, which may be
// damaged or missing, and keeps that beside it. Nothing may have it open, a [Door]
// included. Once the backup is checked and described to w, confirm is called, unless
// it is nil; an error from it is returned, with nothing changed.
func Restore(w io.Writer, opts Options, file string, confirm func() error) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	kept, err := replaceDatabase(w, &cfg, file, confirm)
	if err != nil {
		return err
	}
	opts.Existing = true
	d, err := Open(opts)
	if err != nil {
		return err
	}
	return errors.Join(d.admin.Restored(file, kept), d.Close())
}

func replaceDatabase(w io.Writer, cfg *config.Config, file string, confirm func() error) (kept string, err error) {
	// A mistyped name must not leave a data folder behind.
	if _, err := os.Stat(file); err != nil {
		return "", fmt.Errorf("cannot read %s: %w", file, files.Reason(err))
	}
	if err := store.MakeFolder(cfg.Data); err != nil {
		return "", err
	}
	release, err := backup.HoldOff(context.Background(), cfg.Data, func() {
		fmt.Fprintln(w, "Waiting for a backup, an upgrade or another restore to end.")
	})
	if err != nil {
		return "", err
	}
	defer release()
	restoration, err := store.PrepareRestore(cfg.Data, file)
	if err != nil {
		return "", err
	}
	defer restoration.Close()
	admin.PrintRestoration(w, file, restoration, cfg.Location)
	if confirm != nil {
		if err := confirm(); err != nil {
			return "", err
		}
	}
	kept, carried, err := restoration.Apply()
	if err == nil {
		admin.PrintRestored(w, file, kept, carried)
	}
	return kept, err
}
