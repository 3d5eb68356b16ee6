package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
)

// Check reads the whole database in a data folder, if there is one, and returns
// what is wrong with it. It does not bring an old format up to date.
func Check(dir string) (warnings []string, err error) {
	path := filepath.Join(dir, FileName)
	if err := refuseLost(path); err != nil || !exists(path) || isEmpty(path) {
		return nil, err
	}
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		return nil, err
	}
	defer db.Close()
	conn, err := db.Conn(context.Background())
	if err == nil {
		defer conn.Close()
		err = checkContents(conn)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", path, explain(err))
	}
	if logIsHeld(conn, fewestLogPages) {
		warnings = append(warnings, heldLogWarning)
	}
	return warnings, nil
}

func checkContents(conn *sql.Conn) error {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is good
	if _, err := readFormat(conn, len(names)); err != nil {
		return err
	}
	var verdict string
	if err := conn.QueryRowContext(context.Background(), "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%s: %s", damaged, verdict[strings.LastIndex(verdict, "\n")+1:])
}
