package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/engine/files"
)

// StampLayout puts a UTC time in a file's name.
const StampLayout = "2006-01-02-150405Z"

// Backup writes a consistent copy of the database to a new file, which gets its
// name only when it is whole and on the disk.
func (s *Store) Backup(path string) error {
	refuse := func(err error) error {
		return fmt.Errorf("cannot create %s (%w): name a new file in a folder that you can write to", path, files.Reason(err))
	}
	if exists(path) {
		return refuse(fs.ErrExist)
	}
	f, err := os.CreateTemp(filepath.Dir(path), "soldoor-*.partial")
	if err != nil {
		return refuse(err)
	}
	defer os.Remove(f.Name())
	if _, err = s.db.Exec("VACUUM INTO ?", f.Name()); err == nil {
		err = f.Sync()
	}
	if err := errors.Join(explain(err), f.Close()); err != nil {
		return fmt.Errorf("cannot back up to %s: %w", path, err)
	}
	// A link would refuse a taken name by itself, but FAT disks have none.
	if exists(path) {
		return refuse(fs.ErrExist)
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return refuse(err)
	}
	syncFolder(path)
	return nil
}

// syncFolder takes a file's new name to the disk.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows has no such call
		folder.Close()
	}
}
