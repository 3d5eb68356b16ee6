// Package store keeps players, saved games and results in one SQLite file,
// which any number of processes may share.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the database's name in the data folder.
const FileName = "soldoor.db"

const (
	// busyTimeout is how long to wait for another process's lock.
	busyTimeout = 5 * time.Second
	readers     = 4
)

// ErrNotFound is the error for a player, result or daily deal that is not there.
var ErrNotFound = errors.New("not found")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db      *sql.DB
	writer  *writer
	release func()
}

// Open opens the database in a data folder, making both if need be. It brings an old
// format up to date and keeps no copy, so it is for a database that is a copy itself.
func Open(dir string) (*Store, error) { return open(dir, &UpgradePlan{}) }

// OpenCurrent is like Open, but leaves an old format alone and returns ErrOldFormat.
func OpenCurrent(dir string) (*Store, error) { return open(dir, nil) }

func open(dir string, plan *UpgradePlan) (*Store, error) {
	path := filepath.Join(dir, FileName)
	if err := refuseLost(path); err != nil {
		return nil, err
	}
	if err := create(path); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(readers + 1)
	db.SetMaxIdleConns(readers + 1)
	w, err := connect(db, plan)
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("cannot open %s: %w", path, explain(err))
	}
	_ = os.Remove(path + newMarker) // it is seldom there
	return &Store{db: db, writer: w, release: sync.OnceFunc(w.guard.close)}, nil
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	defer s.release()
	return errors.Join(s.writer.stop(), s.db.Close())
}

func dsn(path string) string {
	return uri(path,
		fmt.Sprintf("busy_timeout(%d)", busyTimeout.Milliseconds()),
		"foreign_keys(1)",
		"synchronous(NORMAL)",
		// A plain fsync on macOS leaves a checkpoint in the drive's cache, and the
		// log is then reused. Go's Sync, which the syncer calls, is a full one.
		"checkpoint_fullfsync(1)",
		// Room for the longest log of checkpoint.go: a file is slow to cut and regrow.
		"journal_size_limit(134217728)",
		// In kilobytes, taken only as needed: the games of 10,000 callers.
		"cache_size(-16384)",
	)
}

func uri(path string, pragmas ...string) string {
	// A Windows path needs the leading slash too.
	path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: url.Values{"_pragma": pragmas}.Encode()}).String()
}

// connect returns a writer to an up-to-date database.
func connect(db *sql.DB, plan *UpgradePlan) (*writer, error) {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	t := newTx(conn)
	err = whileBusy(func() error { return t.migrate(context.Background(), plan) })
	var g guard
	if err == nil {
		g, err = openGuard(conn)
	}
	if err != nil {
		t.close()
		return nil, err
	}
	return startWriter(t, g), nil
}

func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

var errDamaged = errors.New("the database is damaged, so restore it from a backup")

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
