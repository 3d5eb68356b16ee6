// Package backup keeps copies of the database: one a day, one before each upgrade, and
// those that the sysop asks for. It works on a database of any format.
package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
	"soldoor/door/internal/store"
)

// A Rotation is a new copy, and the old ones that have made way for it.
type Rotation struct {
	Written string
	Removed []string
}

// A draft is a copy that has yet to get its name. Nothing takes it for a backup.
type draft struct{ path string }

// fill copies the database in a data folder to the draft, and takes that to the disk.
func (d draft) fill(ctx context.Context, data string) error {
	if err := store.CopyInto(ctx, data, d.path); err != nil {
		return err
	}
	file, err := os.OpenFile(d.path, os.O_WRONLY, 0)
	if err != nil {
		return files.Reason(err)
	}
	return files.Reason(cmp.Or(file.Sync(), file.Close()))
}

// finish fills the draft, and names it if it is sound.
func (d draft) finish(ctx context.Context, data, name string) error {
	if err := d.fill(ctx, data); err != nil {
		return err
	}
	if err := store.CheckCopy(ctx, d.path); err != nil {
		return err
	}
	return d.name(name)
}

// name never replaces a file. A link would refuse a taken name by itself, but FAT disks have none.
func (d draft) name(name string) error {
	if exists(name) {
		return fs.ErrExist
	}
	if err := os.Rename(d.path, name); err != nil {
		return err
	}
	store.SyncFolder(filepath.Dir(name))
	return nil
}

func (d draft) discard() {
	_ = os.Remove(d.path) // it is gone if it was named
	_ = os.Remove(d.path + "-journal")
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// ToFile copies the database in a data folder to a new file that only its owner can read.
func ToFile(ctx context.Context, data, file string) error {
	outline, err := store.Inspect(data)
	if err != nil {
		return err
	}
	// SQLite would read a relative name that starts with "file:" as a URI.
	if file, err = filepath.Abs(file); err != nil {
		return err
	}
	refuse := func(err error) error {
		const cure = "name a new file in a folder that you can write to"
		return fmt.Errorf("cannot create %s (%w): %s", file, files.Reason(err), cure)
	}
	if exists(file) {
		return refuse(fs.ErrExist)
	}
	empty, err := os.CreateTemp(filepath.Dir(file), "soldoor-*.partial")
	if err != nil {
		return refuse(err)
	}
	d := draft{path: empty.Name()}
	defer d.discard()
	owner.Give(data, d.path)
	if err := cmp.Or(empty.Close(), needRoom(filepath.Dir(file), outline.Bytes)); err != nil {
		return err
	}
	if err := d.finish(ctx, data, file); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", file, err)
	}
	return nil
}

// prune removes copies from the start of a list, until so many are left.
func (r *Rotation) prune(oldestFirst []string, left int) error {
	for _, old := range oldestFirst[:max(0, len(oldestFirst)-left)] {
		if err := os.Remove(old); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the backup is made, but cannot remove %s: %w", old, files.Reason(err))
		}
		r.Removed = append(r.Removed, old)
	}
	return nil
}
