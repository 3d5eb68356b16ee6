package installation

import (
	"context"
	"log/slog"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
)

// Backup writes a consistent copy of the database to a new file, while play goes on.
// The database keeps its format, and the copy has the same.
func Backup(ctx context.Context, opts Options, file string) error {
	cfg, err := opts.load(ForDataAlone)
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
// dated backups there, to leave so many. An error comes with what has been done.
func BackupDated(ctx context.Context, opts Options, folder string, keep int) (backup.Rotation, error) {
	cfg, err := opts.load(ForDataAlone)
	if err != nil {
		return backup.Rotation{}, err
	}
	done, err := backup.ToFolder(ctx, cfg.Data, folder, keep, opts.clock()())
	if done.Written != "" {
		logBackup(&cfg, done)
	}
	return done, err
}

func logBackup(cfg *config.Config, done backup.Rotation) {
	withLog(cfg, func(log *slog.Logger) {
		log.Info("sysop made a backup", "file", done.Written)
		for _, old := range done.Removed {
			log.Info("sysop removed an old backup", "file", old)
		}
	})
}
