package backup

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// Upgrade copies a database of an old format to the backup folder, and then brings it up
// to date. It returns the copy, or "" if another process has done the work, for which it
// waits. Wherever it is cut short, the database is as it was.
func Upgrade(ctx context.Context, cfg *config.Config, now time.Time, progress io.Writer) (kept string, err error) {
	report := startReport(progress)
	defer report.stop()
	release, err := HoldOff(ctx, cfg.Data, func() {
		report.say("another process is upgrading the database; waiting for it")
	})
	if err != nil {
		return "", err
	}
	defer release()
	outline, err := store.Inspect(cfg.Data)
	if err != nil || outline.Format == store.NewestFormat {
		return "", err
	}
	if kept, err = upgrade(ctx, cfg, outline, now, report); err != nil {
		const outcome = "the database must be upgraded from format %d, and is left as it was: %w"
		return "", fmt.Errorf(outcome, outline.Format, err)
	}
	report.say("the database is upgraded, and the old one is kept as %s", kept)
	return kept, nil
}

func upgrade(ctx context.Context, cfg *config.Config, old store.Outline, now time.Time, r *report) (string, error) {
	d, err := newDraft(cfg, old)
	if err != nil {
		return "", err
	}
	defer d.discard()
	r.say("upgrading the database from format %d to %d", old.Format, store.NewestFormat)
	var kept string
	err = store.Upgrade(ctx, cfg.Data, store.UpgradePlan{
		Month: game.DayOf(now.In(cfg.Location)).Month(),
		First: func() (err error) {
			r.say("copying %s to %s", megabytes(old.Bytes), cfg.Backup.Dir)
			if err := d.fill(ctx, cfg.Data); err != nil {
				return fmt.Errorf("cannot copy it to %s: %w", cfg.Backup.Dir, err)
			}
			kept, err = d.keepForGood(old, now)
			return err
		},
		OnStep: func(step, steps int) { r.say("step %d of %d", step, steps) },
	})
	return kept, err
}

// keepForGood gives a draft a name that is never pruned. Upgrades that are cut short, or
// fail, must not fill the disk with copies, so one with the same bytes stands for it.
func (d draft) keepForGood(old store.Outline, now time.Time) (string, error) {
	dir := filepath.Dir(d.path)
	prefix := fmt.Sprintf("soldoor-before-upgrade-format%d-", old.Format)
	earlier, err := filesNamed(dir, regexp.MustCompile(`^`+prefix+`.*\.db$`))
	if err != nil {
		return "", err
	}
	for _, file := range earlier {
		if sameBytes(file, d.path) {
			return file, nil
		}
	}
	file := freeName(now, func(at time.Time) string {
		return filepath.Join(dir, prefix+at.UTC().Format(store.StampLayout)+".db")
	})
	return file, d.name(file)
}

func sameBytes(a, b string) bool {
	first, second := digestOf(a), digestOf(b)
	return first != "" && first == second
}

// digestOf returns "" for a file that cannot be read.
func digestOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return string(sum.Sum(nil))
}
