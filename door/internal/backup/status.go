package backup

import (
	"os"
	"path/filepath"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// A Status is how an installation's daily backups stand.
type Status struct {
	Latest string // "" if there is none
	Made   time.Time
	// Obstacle is why the next one would fail, if the backup folder is the cause.
	Obstacle error
}

// StatusOf changes nothing. It finds the latest copy of a database that is damaged or lost too.
func StatusOf(cfg *config.Config) Status {
	var status Status
	mark := anyMark
	outline, err := store.Inspect(cfg.Data)
	if err == nil {
		mark = markOf(outline.Secret)
	}
	copies, err := dailyCopies(cfg.Backup.Dir, mark)
	if err != nil {
		return Status{Obstacle: err}
	}
	for _, c := range copies {
		if info, err := os.Stat(c.path); err == nil {
			status.Latest, status.Made = c.path, info.ModTime()
		}
	}
	dir := cfg.Backup.Dir
	for !exists(dir) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	status.Obstacle = needRoom(dir, withSpare(outline.Bytes))
	return status
}
