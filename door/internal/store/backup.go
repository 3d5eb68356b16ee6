package store

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
)

// StampLayout puts a UTC time in a file's name.
const StampLayout = "2006-01-02-150405Z"

// An Outline is what a database of any format says of itself.
type Outline struct {
	Format int
	Bytes  int64 // that a copy takes, at most
	Secret []byte
}

// withExisting opens the database in a data folder as it is, and never makes one.
func withExisting(dir string, use func(*sql.Conn) error) error {
	path := filepath.Join(dir, FileName)
	if err := refuseLost(path); err != nil {
		return err
	}
	if !exists(path) || isEmpty(path) {
		const cure = "name your installation with --config or --data, or start the game once to make it"
		return fmt.Errorf("there is no database in %s: %s", dir, cure)
	}
	folder, err := holdFolder(path)
	if err != nil {
		return err
	}
	defer folder.Release()
	return explain(withConn(dsn(path)+"&mode=rw", use))
}

// Inspect reads the outline of the database in a data folder.
func Inspect(dir string) (outline Outline, err error) {
	err = withExisting(dir, func(conn *sql.Conn) error {
		if _, err := readFormat(conn); err != nil {
			return err
		}
		outline, err = first(upToFault[Outline](connQuerier{conn}, `SELECT
			user_version AS format, secret, (page_count - freelist_count) * page_size AS bytes
			FROM installation, pragma_user_version, pragma_page_count, pragma_freelist_count, pragma_page_size`))
		return err
	})
	return outline, err
}

// CopyInto writes the database in a data folder, as of one moment and in the format that
// it has, to an empty file with an absolute path. Play goes on meanwhile.
func CopyInto(ctx context.Context, dir, file string) error {
	return withExisting(dir, func(conn *sql.Conn) error {
		_, err := conn.ExecContext(ctx, "VACUUM INTO ?", file)
		return err
	})
}

// CheckCopy reads all of a copy. Damage to the database can pass into one unnoticed.
func CheckCopy(ctx context.Context, file string) error {
	return explain(withConn(dsn(file), func(conn *sql.Conn) error { return checkContents(ctx, conn) }))
}

// SyncFolder takes the new names of its files to the disk.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows has no such call
		folder.Close()
	}
}
