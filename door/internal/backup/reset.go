package backup

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// BeforeReset copies the database to the backup folder, under a name that is never pruned.
func BeforeReset(ctx context.Context, cfg *config.Config, now time.Time) (file string, err error) {
	release, err := HoldOff(ctx, cfg.Data, func() {})
	if err != nil {
		return "", err
	}
	defer release()
	outline, err := store.Inspect(cfg.Data)
	if err != nil {
		return "", err
	}
	d, err := newDraft(cfg, outline)
	if err != nil {
		return "", err
	}
	defer d.discard()
	file = freeName(now, func(at time.Time) string {
		return filepath.Join(cfg.Backup.Dir, "soldoor-before-reset-"+at.UTC().Format(store.StampLayout)+".db")
	})
	if err := d.finish(ctx, cfg.Data, file); err != nil {
		return "", fmt.Errorf("cannot back up to %s: %w", file, err)
	}
	return file, nil
}
