package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"soldoor/door/internal/game"
)

// schema makes a new database, as the migrations would.
//
//go:embed schema.sql
var schema string

// A database of format N has had those of these whose number is N or less, in
// order of name. A format has a file for each subject.
//
//go:embed migrations/*.sql
var migrations embed.FS

// NewestFormat is the one format that this program plays on.
const NewestFormat = 3

// applicationID marks the file as this program's.
const applicationID = 0x534F4C44

// ErrOldFormat is the error for a database that needs Upgrade.
var ErrOldFormat = errors.New("the database has an older format")

var errUpgraded = errors.New("a newer soldoor has upgraded the database, so stop this program and start that one")

// upgradedWords end the calls of programs that are running when the format changes.
const upgradedWords = "The game has just been upgraded. Please call again."

// An UpgradePlan says what goes with the migrations. Its functions may be nil.
type UpgradePlan struct {
	// Month is the first to be ranked by today's rules.
	Month game.Period
	// First is called once no other program can write. An error from it calls the upgrade off.
	First  func() error
	OnStep func(step, steps int)
}

// Upgrade brings the database in a data folder up to date, in one transaction.
func Upgrade(ctx context.Context, dir string, plan UpgradePlan) error {
	return withExisting(dir, func(conn *sql.Conn) error {
		t := newTx(conn)
		defer t.close()
		return whileBusy(func() error { return t.migrate(ctx, &plan) })
	})
}

// whileBusy tries again, as SQLite ignores the busy timeout while a file switches to WAL.
func whileBusy(try func() error) error {
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		err := try()
		if resultCode(err) != sqlite3.SQLITE_BUSY || time.Since(start) > 2*busyTimeout {
			return err
		}
	}
}

// migrate gives a new database its tables. An old one needs a plan, or gives ErrOldFormat.
func (t *tx) migrate(ctx context.Context, plan *UpgradePlan) error {
	// The format is read before anything is set, so a file that is refused is left alone.
	format, err := readFormat(t.conn)
	if err != nil {
		return err
	}
	if plan == nil {
		if format != 0 && format != NewestFormat {
			return ErrOldFormat
		}
		plan = &UpgradePlan{}
	}
	_, err = t.conn.ExecContext(ctx, "PRAGMA journal_mode = WAL")
	if err != nil || format == NewestFormat {
		return err
	}
	return t.transact(func() error {
		// Another node may have done the work while this one waited.
		format, err := readFormat(t.conn)
		if err != nil || format == NewestFormat {
			return err
		}
		if format == 0 {
			_, err = t.conn.ExecContext(ctx, schema)
		} else {
			err = t.migrateFrom(ctx, format, *plan)
		}
		if err != nil {
			return err
		}
		return t.exec(fmt.Sprintf("PRAGMA user_version = %d", NewestFormat))
	})
}

func (t *tx) migrateFrom(ctx context.Context, format int, plan UpgradePlan) error {
	if plan.First != nil {
		if err := plan.First(); err != nil {
			return err
		}
	}
	names, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is good
	applied, _ := slices.BinarySearch(names, fmt.Sprintf("migrations/%03d", format+1))
	for i, name := range names[applied:] {
		if plan.OnStep != nil {
			plan.OnStep(i+1, len(names)-applied)
		}
		script, err := migrations.ReadFile(name)
		if err != nil {
			return err
		}
		if _, err := t.conn.ExecContext(ctx, string(script)); err != nil {
			return err
		}
	}
	if plan.Month != "" {
		if err := t.adoptAtUpgrade(plan.Month); err != nil {
			return err
		}
	}
	_, err := t.addNotice(Notice{Kind: NoticeEnd, Text: upgradedWords})
	return err
}

func readFormat(conn *sql.Conn) (int, error) {
	type header struct{ Format, Application, Tables int }
	file, err := first(upToFault[header](connQuerier{conn}, `SELECT
		user_version AS format, application_id AS application,
		(SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version, pragma_application_id`))
	format := file.Format
	switch {
	case err != nil:
		return 0, err
	case format < 0 || file.Application != applicationID && (file.Tables > 0 || format > 0):
		return 0, errors.New("it is another program's database: name another folder with --data")
	case format > NewestFormat:
		const refusal = "it has format %d, from a newer soldoor, and this one reads up to %d: upgrade soldoor"
		return 0, fmt.Errorf(refusal, format, NewestFormat)
	}
	return format, nil
}
