package store

import (
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Errors that several subjects share.
var (
	// ErrNotFound is for a row that is not there.
	ErrNotFound = errors.New("not found")
	// ErrTaken is for a login or a name that another has.
	ErrTaken = errors.New("that name is taken")
	// ErrStale is for a row that is no longer as it was loaded: another node was first.
	ErrStale = errors.New("the game has moved on elsewhere")
)

var errDamaged = errors.New("the database is damaged, so restore it from a backup")

// ignoreStale is for a change that is as good if another node has made it.
func ignoreStale(err error) error {
	if errors.Is(err, ErrStale) {
		return nil
	}
	return err
}

func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

// explain words SQLite's faults for the sysop, with the cure.
func explain(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	var sentence string
	switch resultCode(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		sentence = "the database is locked by another program, which must finish or be closed"
	case sqlite3.SQLITE_FULL:
		sentence = "the disk is full, so free some space in the data folder"
	case sqlite3.SQLITE_IOERR:
		sentence = "the disk failed to read or write, so check it and its free space"
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		sentence = errDamaged.Error()
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM:
		sentence = "the database is read-only, so give this user write access to it and its folder"
	case sqlite3.SQLITE_CANTOPEN:
		sentence = "a database file would not open, so check the data folder's permissions and the limit on open files"
	default:
		return err
	}
	return fmt.Errorf("%s: %w", sentence, err)
}
