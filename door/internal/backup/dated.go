package backup

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
	"soldoor/door/internal/store"
)

// ToFolder copies the database to a file that is named by the time, in a folder that it
// makes if need be. With keep above 0 it then removes the oldest that are named so, to
// leave that many. An error comes with what has been done.
func ToFolder(ctx context.Context, data, dir string, keep int, now time.Time) (Rotation, error) {
	outline, err := store.Inspect(data)
	if err != nil {
		return Rotation{}, err
	}
	if err := owner.MkdirAll(data, dir, 0o700); err != nil {
		const cure = "name one that you can write to"
		return Rotation{}, fmt.Errorf("cannot make the folder %s (%w): %s", dir, files.Reason(err), cure)
	}
	mark := markOf(outline.Secret)
	older, err := filesNamed(dir, regexp.MustCompile(`^soldoor-\d{4}-\d\d-\d\d-\d{6}Z-`+mark+`\.db$`))
	if err != nil {
		return Rotation{}, err
	}
	nameAt := func(at time.Time) string {
		return filepath.Join(dir, fmt.Sprintf("soldoor-%s-%s.db", at.UTC().Format(store.StampLayout), mark))
	}
	file := freeName(now, nameAt)
	if err := ToFile(ctx, data, file); err != nil {
		return Rotation{}, err
	}
	done := Rotation{Written: file}
	if keep == 0 {
		return done, nil
	}
	// Copies from days to come are a wrong clock's. They go first, or they would outlast all others.
	future, _ := slices.BinarySearch(older, nameAt(now.AddDate(0, 0, 1)))
	err = done.prune(slices.Concat(older[future:], older[:future]), keep-1)
	return done, err
}

// freeName returns the name for a moment, or for the first second after it that has no file.
func freeName(at time.Time, nameAt func(time.Time) string) string {
	for exists(nameAt(at)) {
		at = at.Add(time.Second)
	}
	return nameAt(at)
}
