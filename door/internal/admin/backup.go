package admin

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/store"
	"soldoor/engine/files"
)

// Backup writes a consistent copy of the database to a new file.
func (a *Admin) Backup(file string) error {
	// SQLite would read a relative name that starts with "file:" as a URI.
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if err := a.Store.Backup(file); err != nil {
		return err
	}
	a.Log.Info("sysop made a backup", "file", file)
	return nil
}

// A Rotation is a dated backup, and the old ones that have made way for it.
type Rotation struct {
	Written string
	Removed []string
}

// BackupDated writes a backup in a folder. With keep above 0 it then removes the
// oldest beyond so many. An error comes with what has been done.
func (a *Admin) BackupDated(folder string, keep int) (r Rotation, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return r, fmt.Errorf("cannot make the folder %s (%w): name one that you can write to", folder, files.Reason(err))
	}
	secret, err := a.Store.Secret()
	if err != nil {
		return r, err
	}
	// The mark tells these from the sysop's own files, and from the backups of
	// another installation or of one that was lost.
	mark := sha256.Sum256(secret)
	suffix := fmt.Sprintf("-%x.db", mark[:3])
	nameAt := func(t time.Time) string { return "soldoor-" + t.UTC().Format(store.StampLayout) + suffix }

	entries, err := os.ReadDir(folder)
	if err != nil {
		return r, fmt.Errorf("cannot read the folder %s: %w", folder, files.Reason(err))
	}
	var older []string // in order of name, and so of time
	for _, e := range entries {
		stamp := strings.TrimSuffix(strings.TrimPrefix(e.Name(), "soldoor-"), suffix)
		if at, err := time.Parse(store.StampLayout, stamp); err == nil && e.Name() == nameAt(at) && e.Type().IsRegular() {
			older = append(older, e.Name())
		}
	}
	for slices.Contains(older, nameAt(time.Now())) {
		time.Sleep(100 * time.Millisecond)
	}
	file := filepath.Join(folder, nameAt(time.Now()))
	if err := a.Backup(file); err != nil {
		return r, err
	}
	for r.Written = file; keep > 0 && len(older) >= keep; older = older[1:] {
		old := filepath.Join(folder, older[0])
		if err := os.Remove(old); err != nil {
			return r, fmt.Errorf("the backup is made, but cannot remove %s: %w", old, files.Reason(err))
		}
		a.Log.Info("sysop removed an old backup", "file", old)
		r.Removed = append(r.Removed, old)
	}
	return r, nil
}

// Restored follows a restore, once the database is open again.
func (a *Admin) Restored(file, kept string) error {
	a.Log.Info("sysop restored a backup", "file", file, "kept", kept)
	return a.republish()
}
