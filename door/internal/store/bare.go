package store

import (
	"context"
	"database/sql/driver"
	"errors"
)

// These run the statements that come with every commit, and take no arguments, straight on
// the driver. That saves a lone move 12 allocations in 40 (BenchmarkMove).

// A bareStatement is one that the driver has prepared.
type bareStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

func (t *tx) withBare(query string, use func(bareStatement) error) error {
	return t.conn.Raw(func(conn any) error {
		if t.bare[query] == nil {
			stmt, err := conn.(driver.Conn).Prepare(query)
			if err != nil {
				return err
			}
			t.bare[query] = stmt.(bareStatement)
		}
		return use(t.bare[query])
	})
}

func (t *tx) execBare(query string) error {
	return t.withBare(query, func(stmt bareStatement) error {
		_, err := stmt.ExecContext(context.Background(), nil)
		return err
	})
}

// checkFormat keeps a program that has outlived its format from writing to the next.
func (t *tx) checkFormat() error {
	return t.withBare("PRAGMA user_version", func(stmt bareStatement) error {
		rows, err := stmt.QueryContext(context.Background(), nil)
		if err != nil {
			return err
		}
		format := make([]driver.Value, 1)
		if err := errors.Join(rows.Next(format), rows.Close()); err != nil {
			return err
		}
		if format[0] != int64(NewestFormat) {
			return errUpgraded
		}
		return nil
	})
}
