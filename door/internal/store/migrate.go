package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
)

// A database of format N has had those of these whose number is N or less, in
// order of name. A format has a file for each subject.
//
//go:embed migrations/*.sql
var migrations embed.FS

const newestFormat = 3

// applicationID is set by the first migration.
const applicationID = 0x534F4C44

func (t *tx) migrate() error {
	ctx, conn := context.Background(), t.conn
	// The format is read before anything is set, so a newer file is left alone.
	format, err := readFormat(conn)
	if err != nil {
		return err
	}
	if _, err := conn.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil || format == newestFormat {
		return err
	}
	return t.transact(func() error {
		// Another node may have done the work while this one waited.
		format, err := readFormat(conn)
		if err != nil {
			return err
		}
		names, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is good
		for _, name := range names {
			if name < fmt.Sprintf("migrations/%03d", format+1) {
				continue
			}
			script, err := migrations.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := conn.ExecContext(ctx, string(script)); err != nil {
				return err
			}
		}
		_, err = conn.ExecContext(ctx, fmt.Sprintf("PRAGMA user_version = %d", newestFormat))
		return err
	})
}

func readFormat(conn *sql.Conn) (int, error) {
	var format, application, tables int
	err := conn.QueryRowContext(context.Background(),
		"SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id",
	).Scan(&format, &application, &tables)
	switch {
	case err != nil:
		return 0, err
	case format < 0 || application != applicationID && (tables > 0 || format > 0):
		return 0, errors.New("it is another program's database: name another folder with --data")
	case format > newestFormat:
		return 0, fmt.Errorf("it has format %d, from a newer soldoor, and this one reads up to %d: upgrade soldoor", format, newestFormat)
	}
	return format, nil
}
