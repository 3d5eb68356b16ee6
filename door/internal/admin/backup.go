package admin

import (
	"context"
	"fmt"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
)

// Restored follows a restore, once the database is open again.
func (a *Admin) Restored(file, kept string) error {
	a.Log.Info("sysop restored a backup", "file", file, "kept", kept)
	return a.republish()
}

// Backups says how the daily backups stand.
func (a *Admin) Backups() (status backup.Status, warnings []string) {
	return checkBackups(a.Settings.Config())
}

// BackUp makes a dated copy in the backup folder, which the daily ones never push out.
func (a *Admin) BackUp(ctx context.Context) (file string, err error) {
	cfg := a.Settings.Config()
	done, err := backup.ToFolder(ctx, cfg.Data, cfg.Backup.Dir, 0, a.Clock.Now())
	if err == nil {
		a.Log.Info("sysop made a backup", "file", done.Written)
	}
	return done.Written, err
}

// checkBackups warns of what would stop the next daily backup.
func checkBackups(cfg *config.Config) (status backup.Status, warnings []string) {
	status = backup.StatusOf(cfg)
	if cfg.Backup.Keep == 0 {
		return status, nil
	}
	if _, err := writableFolder(cfg.Backup.Dir); err != nil {
		const cure = "give this user write access to it, or set dir under [backup]"
		return status, []string{fmt.Sprintf("cannot write backups to %s (%v); %s", cfg.Backup.Dir, err, cure)}
	}
	if status.Obstacle != nil {
		return status, []string{"no daily backup can be made: " + status.Obstacle.Error()}
	}
	return status, nil
}
