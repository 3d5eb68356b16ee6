package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A dailyCopy is named by its day, the installation's mark and a serial number. The
// number alone says which is older, so a wrong clock cannot spoil the order.
type dailyCopy struct {
	path   string
	day    game.Day
	serial int
}

// anyMark stands for an installation's mark when its database cannot be read.
const anyMark = `[0-9a-f]{6}`

// dailyCopies returns an installation's, the oldest first.
func dailyCopies(dir, mark string) ([]dailyCopy, error) {
	name := regexp.MustCompile(`^soldoor-daily-(\d{4}-\d\d-\d\d)-` + mark + `-([1-9]\d{0,5})\.db$`)
	paths, err := filesNamed(dir, name)
	var copies []dailyCopy
	for _, path := range paths {
		parts := name.FindStringSubmatch(filepath.Base(path))
		serial, _ := strconv.Atoi(parts[2]) // it has matched as digits
		copies = append(copies, dailyCopy{path: path, day: game.Day(parts[1]), serial: serial})
	}
	slices.SortStableFunc(copies, func(a, b dailyCopy) int { return cmp.Compare(a.serial, b.serial) })
	return copies, err
}

func hasDay(copies []dailyCopy, day game.Day) bool {
	return slices.ContainsFunc(copies, func(c dailyCopy) bool { return c.day == day })
}

// Daily makes a day's backup, unless it is made or another process is making it, and
// logs what it has done or why it could not.
func Daily(ctx context.Context, cfg *config.Config, today game.Day, log *slog.Logger) {
	done, err := makeDaily(ctx, cfg, today)
	if done.Written != "" {
		log.Info("daily backup made", "file", done.Written)
	}
	for _, old := range done.Removed {
		log.Info("old backup removed", "file", old)
	}
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		log.Error("daily backup failed", "cause", err)
	}
}

func makeDaily(ctx context.Context, cfg *config.Config, today game.Day) (Rotation, error) {
	if cfg.Backup.Keep == 0 {
		return Rotation{}, nil
	}
	l := lockOf(cfg.Data)
	if taken, err := l.try(); !taken {
		return Rotation{}, err
	}
	defer l.release()
	outline, err := store.Inspect(cfg.Data)
	if err != nil {
		return Rotation{}, err
	}
	mark := markOf(outline.Secret)
	older, err := dailyCopies(cfg.Backup.Dir, mark)
	if err != nil || hasDay(older, today) {
		return Rotation{}, err
	}
	var paths []string
	serial := 1
	for _, old := range older {
		paths = append(paths, old.path)
		serial = old.serial + 1
	}
	d, err := newDraft(cfg, outline)
	if err != nil {
		return Rotation{}, err
	}
	defer d.discard()
	file := filepath.Join(cfg.Backup.Dir, fmt.Sprintf("soldoor-daily-%s-%s-%d.db", today, mark, serial))
	if err := d.finish(ctx, cfg.Data, file); err != nil {
		return Rotation{}, err
	}
	done := Rotation{Written: file}
	err = done.prune(paths, cfg.Backup.Keep-1)
	return done, err
}
