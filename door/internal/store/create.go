package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

// SQLite takes an empty file for a new database. One is new here only while a
// marker lies beside it, which is from before it is made until it has its tables.
const newMarker = "-new"

// create makes a missing database's file before SQLite does, to keep password
// hashes from other users and to learn the system's own reason for a failure.
func create(path string) error {
	if exists(path) {
		return nil
	}
	if err := MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	_ = touch(path + newMarker) // a failure that matters comes again next
	if err := touch(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return unwritable(filepath.Dir(path), err)
	}
	return nil
}

// MakeFolder makes a data folder, if it is not there.
func MakeFolder(dir string) error {
	if err := owner.MkdirAll(dir, dir, 0o775); err != nil {
		return unwritable(dir, err)
	}
	return nil
}

func unwritable(dir string, err error) error {
	const cure = "give this user write access to it, or name another with --data"
	return fmt.Errorf("cannot write to the data folder %s (%w): %s", dir, files.Reason(err), cure)
}

// touch never opens a file that is there: closing a descriptor drops every lock
// that this process has on the file.
func touch(path string) error {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o660)
	if err != nil {
		return err
	}
	owner.Give(filepath.Dir(path), path)
	return f.Close()
}

// refuseLost keeps a lost database from starting again as a new one. The order
// of the tests allows for another node that is making it at this moment.
func refuseLost(path string) error {
	switch {
	case exists(path+"-wal") && !exists(path):
		const cure = "stop the game, delete the -wal and -shm files, and restore a backup or start afresh"
		return fmt.Errorf("%s is missing, but its -wal file is there: %s", path, cure)
	case isEmpty(path) && !exists(path+newMarker) && isEmpty(path):
		const cure = "restore it from a backup, or delete it to start afresh"
		return fmt.Errorf("%s is empty, so its players and scores are lost: %s", path, cure)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isEmpty follows SQLite, which overlooks a single byte.
func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() <= 1
}
