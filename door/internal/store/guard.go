package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"

	"soldoor/door/internal/files"
	"soldoor/door/internal/store/inuse"
)

// ErrGone is the error for a write to a database that is no longer in its place.
var ErrGone = errors.New("the database was deleted, moved or overwritten while in use, " +
	"so stop the game, restore it and start again")

// A guard notices that the open files are no longer those in the data folder.
// SQLite would go on writing to them, and nobody would see those writes again.
type guard struct {
	db, wal heldFile
	folder  *inuse.Hold
}

type heldFile struct {
	*os.File
	opened os.FileInfo
}

// descriptors has the guards' descriptors of each database. Closing one drops
// every lock that this process has on the file, so all wait for its last Store.
var descriptors = struct {
	sync.Mutex
	users map[string]int
	idle  map[string][]*os.File
}{users: map[string]int{}, idle: map[string][]*os.File{}}

// openGuard finds the write-ahead log in place, where it stays while conn is open.
func openGuard(conn *sql.Conn) (g guard, err error) {
	// SQLite knows where a link leads, and makes the log at the first read.
	var path string
	err = conn.QueryRowContext(context.Background(),
		"SELECT file FROM pragma_database_list, installation WHERE name = 'main'").Scan(&path)
	if err != nil {
		return guard{}, err
	}
	descriptors.Lock()
	defer descriptors.Unlock()
	if g.wal, err = hold(path + "-wal"); err != nil {
		return guard{}, err
	}
	if g.db, err = hold(path); err != nil {
		g.wal.Close()
		return guard{}, err
	}
	descriptors.users[path]++
	return g, nil
}

func hold(path string) (h heldFile, err error) {
	h.File, err = os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		h.opened, err = h.Stat()
	}
	if err != nil {
		const cure = "give this user write access to the data folder and its files"
		err = fmt.Errorf("%s would not open (%w), so %s", path, files.Reason(err), cure)
	}
	return h, err
}

// InPlace returns ErrGone if the database is not, without writing to it.
func (s *Store) InPlace() error { return s.writer.guard.check() }

// check comes before each commit.
func (g guard) check() error {
	// Copying a backup over the file keeps its identity, but a backup is not in
	// WAL mode, and its header says so.
	const versionAt, walVersion = 18, 2
	var version [1]byte
	if _, err := g.db.ReadAt(version[:], versionAt); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if version[0] != walVersion || g.db.moved() || g.wal.moved() {
		return ErrGone
	}
	return g.folder.Check()
}

func (h heldFile) moved() bool {
	if runtime.GOOS == "windows" {
		return false // which lets nobody move or delete SQLite's open files
	}
	now, err := os.Stat(h.Name())
	return err != nil || !os.SameFile(now, h.opened)
}

// close must follow the closing of SQLite's connections.
func (g guard) close() {
	defer g.folder.Release()
	descriptors.Lock()
	defer descriptors.Unlock()
	path := g.db.Name()
	descriptors.idle[path] = append(descriptors.idle[path], g.db.File)
	descriptors.users[path]--
	if descriptors.users[path] == 0 {
		for _, f := range descriptors.idle[path] {
			f.Close()
		}
		delete(descriptors.idle, path)
		delete(descriptors.users, path)
	}
}
