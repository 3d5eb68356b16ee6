// Package store keeps players, saved games and results in one SQLite file,
// which any number of processes may share. It takes and gives rows, a small type for each
// subject; what they mean is for the services to say. schema.sql has the tables.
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

	"soldoor/door/internal/store/inuse"
	"soldoor/door/internal/testbuild"
)

// FileName is the database's name in the data folder.
const FileName = "soldoor.db"

const (
	// busyTimeout is how long to wait for another process's lock.
	busyTimeout = 5 * time.Second
	mostReaders = 4
)

// A Store is an open database, by subject. It is safe for concurrent use.
type Store struct {
	*database

	Installation Installation
	Presence     Presence
	Notices      Notices

	Players   Players
	HostUsers HostUsers
	Tokens    Tokens
	Sysops    Sysops

	Records Records
	Results Results
	Boards  Boards
	Dailies Dailies
	Spares  Spares

	Attempts    Attempts
	Tournaments Tournaments
	Races       Races
	News        News
	Snapshots   Snapshots

	League     League
	LeagueCopy LeagueCopy
	Journal    Journal
	Hub        Hub
	HubTables  HubTables
}

// A database is what the subjects share.
type database struct {
	readers *readers
	writer  *writer
	release func()
}

func newStore(db *database) *Store {
	return &Store{
		database:     db,
		Installation: Installation{database: db},
		Presence:     Presence{database: db},
		Notices:      Notices{database: db},
		Players:      Players{database: db},
		HostUsers:    HostUsers{database: db},
		Tokens:       Tokens{database: db},
		Sysops:       Sysops{database: db},
		Records:      Records{database: db},
		Results:      Results{database: db},
		Boards:       Boards{database: db},
		Dailies:      Dailies{database: db},
		Spares:       Spares{database: db},
		Attempts:     Attempts{database: db},
		Tournaments:  Tournaments{database: db},
		Races:        Races{database: db},
		News:         News{database: db},
		Snapshots:    Snapshots{database: db},
		League:       League{database: db},
		LeagueCopy:   LeagueCopy{database: db},
		Journal:      Journal{database: db},
		Hub:          Hub{database: db},
		HubTables:    HubTables{database: db},
	}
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
	folder, err := holdFolder(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		folder.Release()
		return nil, err
	}
	db.SetMaxOpenConns(mostReaders + 1)
	db.SetMaxIdleConns(mostReaders + 1)
	w, err := connect(db, plan, folder)
	if err != nil {
		db.Close()
		folder.Release()
		return nil, fmt.Errorf("cannot open %s: %w", path, explain(err))
	}
	_ = os.Remove(path + newMarker) // it is seldom there
	return newStore(&database{readers: &readers{pool: db}, writer: w, release: sync.OnceFunc(w.guard.close)}), nil
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	defer s.release()
	return errors.Join(s.writer.stop(), s.readers.pool.Close())
}

func dsn(path string) string {
	return uri(path,
		fmt.Sprintf("busy_timeout(%d)", testbuild.Lock.Of(busyTimeout).Milliseconds()),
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
	address := url.URL{Scheme: "file", Path: path, RawQuery: url.Values{"_pragma": pragmas}.Encode()}
	return address.String()
}

// connect returns a writer to an up-to-date database.
func connect(db *sql.DB, plan *UpgradePlan, folder *inuse.Hold) (*writer, error) {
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
	g.folder = folder
	return startWriter(t, g), nil
}
