package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

var errInUse = errors.New("the database is in use, so nothing was restored: " +
	`run "soldoor close", wait until "soldoor who" lists nobody, and stop serve`)

// A Restoration is a backup that has been checked, and is ready to be put back.
// It must be closed.
type Restoration struct {
	Players, Results int
	LastCall         time.Time // zero without players

	live   string // the database to replace
	staged string // a copy of the backup, in a folder of its own beside that
}

// PrepareRestore checks a backup, and that nothing has the database in a data folder
// open. It changes neither. No other restore may be under way there.
func PrepareRestore(dir, backup string) (*Restoration, error) {
	r := &Restoration{live: filepath.Join(dir, FileName)}
	if target, err := filepath.EvalSymlinks(r.live); err == nil {
		r.live = target // SQLite keeps its other files there
	}
	info, err := os.Stat(backup)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", backup, files.Reason(err))
	}
	live, err := os.Stat(r.live)
	isLive := err == nil && os.SameFile(info, live)
	if isLive || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a backup: name a file that \"soldoor backup\" has written", backup)
	}
	r.staged = filepath.Join(filepath.Dir(r.live), "soldoor-restore.partial", FileName)
	r.Close() // a kill may have left one
	if err := owner.MkdirAll(dir, filepath.Dir(r.staged), 0o770); err != nil {
		return nil, unwritable(dir, err)
	}
	if err = r.stage(backup); err != nil {
		err = fmt.Errorf("%s cannot be restored, so nothing has changed: %w", backup, err)
	} else {
		err = r.alone(func(*sql.Conn) error { return nil })
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close removes the copy of the backup.
func (r *Restoration) Close() { _ = os.RemoveAll(filepath.Dir(r.staged)) }

func (r *Restoration) stage(backup string) error {
	from, err := os.Open(backup)
	if err != nil {
		return files.Reason(err)
	}
	defer from.Close()
	if err := copyDatabase(from, r.staged); err != nil {
		return err
	}
	err = withConn(uri(r.staged), func(conn *sql.Conn) error {
		var application int
		err := conn.QueryRowContext(context.Background(), "PRAGMA application_id").Scan(&application)
		if resultCode(err) == sqlite3.SQLITE_NOTADB || err == nil && application != applicationID {
			return errors.New("it is not a soldoor database")
		}
		err = checkContents(context.Background(), conn)
		if errors.Is(err, errDamaged) || resultCode(err) == sqlite3.SQLITE_CORRUPT {
			return errors.New("it is damaged; try an earlier backup")
		}
		return explain(err)
	})
	if err != nil {
		return err
	}
	return r.editStaged(func(t *tx) error {
		// Nobody is on in a backup, and no browser is signed in.
		w := statements{tx: t}
		w.empty("processes", "notices", "tokens")
		r.Players = int(w.number("SELECT count(*) FROM players"))
		r.Results = int(w.number("SELECT count(*) FROM results"))
		if seen := w.number("SELECT ifnull(max(seen), 0) FROM players"); seen != 0 {
			r.LastCall = time.Unix(seen, 0)
		}
		return w.err
	})
}

// editStaged also brings the copy up to date, and leaves it as one file.
func (r *Restoration) editStaged(edit func(*tx) error) error {
	s, err := Open(filepath.Dir(r.staged))
	if err != nil {
		return err
	}
	return errors.Join(s.write(survivesPowerCut, edit), s.Close())
}

// alone runs use while no other connection has the database open, which holds for
// any release and any program. The connection is nil if SQLite cannot open it.
func (r *Restoration) alone(use func(*sql.Conn) error) error {
	folder, err := holdFolder(r.live)
	if err != nil {
		return err
	}
	defer folder.Release()
	// SQLite would make a missing file, and delete the log of an empty one.
	if exists(r.live) && !isEmpty(r.live) {
		locked := false
		exclusive := uri(r.live, "locking_mode(EXCLUSIVE)", "busy_timeout(500)", "fullfsync(1)")
		err := withConn(exclusive, func(conn *sql.Conn) error {
			if _, err := conn.ExecContext(context.Background(), "BEGIN EXCLUSIVE; COMMIT"); err != nil {
				return err
			}
			locked = true
			return use(conn)
		})
		code := resultCode(err)
		if code == sqlite3.SQLITE_BUSY {
			return errInUse
		}
		damaged := code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
		if locked || !damaged {
			return explain(err)
		}
	}
	if isLocked(r.live + "-shm") {
		return errInUse
	}
	return use(nil)
}

// Apply replaces the database, and returns where the one before is kept, if there
// was one. Wherever it is cut short, the data folder has the one or the other.
func (r *Restoration) Apply() (kept string, carried Carried, err error) {
	// Closing this would drop the lock, so it must outlast the connection.
	var file *os.File
	defer func() { file.Close() }()
	err = r.alone(func(conn *sql.Conn) (err error) {
		if file, err = os.Open(r.live); err == nil {
			kept = r.keptName()
			err = copyDatabase(file, kept)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot keep the present database, so nothing has changed: %w", err)
		}
		present := r.readPresent(conn)
		err = r.editStaged(func(t *tx) (err error) {
			carried, err = t.carry(present)
			return err
		})
		if err != nil {
			return fmt.Errorf("cannot carry bans and passwords over, so nothing has changed: %w", err)
		}
		if conn != nil {
			return r.overwrite(conn)
		}
		file.Close()
		return r.replace()
	})
	return kept, carried, err
}

// readPresent takes the connection that alone has given.
func (r *Restoration) readPresent(conn *sql.Conn) access {
	if conn != nil {
		return readAccess(connQuerier{conn})
	}
	present := access{fault: errDamaged}
	// So asked, SQLite reads what is left of a file that has been cut short, and writes nothing.
	_ = withConn(uri(r.live, "writable_schema(1)")+"&mode=ro&immutable=1", func(conn *sql.Conn) error {
		present = readAccess(connQuerier{conn})
		present.fault = errDamaged // its log, with the latest changes, goes unread
		return nil
	})
	return present
}

func (r *Restoration) keptName() string {
	for at := time.Now(); ; at = at.Add(time.Second) {
		name := filepath.Join(filepath.Dir(r.live), "soldoor-before-restore-"+at.UTC().Format(StampLayout)+".db")
		if !exists(name) {
			return name
		}
	}
}

// overwrite copies the pages in one transaction. The file keeps its owner, and a
// door that starts meanwhile waits for the lock and then finds the restored game.
func (r *Restoration) overwrite(conn *sql.Conn) error {
	return conn.Raw(func(driver any) error {
		copying, err := driver.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(uri(r.staged))
		if err != nil {
			return err
		}
		_, err = copying.Step(-1)
		return cmp.Or(err, copying.Finish())
	})
}

// replace is for a database that is too damaged to open, or missing.
func (r *Restoration) replace() error {
	for _, suffix := range []string{"-wal", "-shm"} {
		if err := os.Remove(r.live + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	defer SyncFolder(filepath.Dir(r.live))
	return os.Rename(r.staged, r.live)
}

// copyDatabase copies the bytes, damaged or not, with the log that is part of them.
func copyDatabase(from *os.File, to string) error {
	if wal, err := os.Open(from.Name() + "-wal"); err == nil {
		defer wal.Close()
		if !isEmpty(wal.Name()) {
			if err := copyFile(wal, to+"-wal"); err != nil {
				return err
			}
		}
	}
	return copyFile(from, to)
}

// copyFile gives the copy its name only when it is whole and on the disk.
func copyFile(from io.Reader, to string) error {
	f, err := os.OpenFile(to+".partial", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o660)
	if err != nil {
		return files.Reason(err)
	}
	defer os.Remove(f.Name())
	owner.Give(filepath.Dir(to), f.Name())
	_, err = io.Copy(f, from)
	if err = cmp.Or(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), to)
	}
	SyncFolder(filepath.Dir(to))
	return files.Reason(err)
}
