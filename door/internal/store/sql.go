package store

import (
	"context"
	"database/sql"
	"errors"
)

// A querier is the pool of readers, or the writer inside its transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// A connQuerier reads a database that is not open as a Store.
type connQuerier struct{ conn *sql.Conn }

func (c connQuerier) Query(query string, args ...any) (*sql.Rows, error) {
	return c.conn.QueryContext(context.Background(), query, args...)
}

// withConn opens a database for the length of use.
func withConn(dsn string, use func(*sql.Conn) error) error {
	db, err := sql.Open("sqlite", dsn)
	if err != nil {
		return err
	}
	defer db.Close()
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer conn.Close()
	return use(conn)
}

// A tx is the writer's connection, on which each statement is prepared once.
type tx struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
}

// transact takes the write lock at once: a transaction that reads first and
// asks for it later can fail without waiting.
func (t *tx) transact(body func() error) error {
	if _, err := t.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	err := body()
	if err == nil {
		_, err = t.exec("COMMIT")
	}
	if err != nil {
		// After a full disk SQLite has rolled back already, and this fails.
		_, _ = t.exec("ROLLBACK")
	}
	return err
}

func (t *tx) prepare(query string) (*sql.Stmt, error) {
	if stmt := t.prepared[query]; stmt != nil {
		return stmt, nil
	}
	stmt, err := t.conn.PrepareContext(context.Background(), query)
	if err == nil {
		t.prepared[query] = stmt
	}
	return stmt, err
}

func (t *tx) Query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

func (t *tx) exec(query string, args ...any) (sql.Result, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

func (t *tx) insert(query string, args ...any) (id int64, err error) {
	result, err := t.exec(query, args...)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// change runs a statement that must touch a row, and declines with ifNone if
// it touches none.
func (t *tx) change(ifNone error, query string, args ...any) error {
	result, err := t.exec(query, args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return declined{ifNone}
	}
	return err
}

// statements runs one after another in a transaction, and none after the first to fail.
type statements struct {
	tx  *tx
	err error
}

func (w *statements) exec(query string, args ...any) {
	if w.err == nil {
		_, w.err = w.tx.exec(query, args...)
	}
}

// number returns a query's one value, or 0 if it has no row.
func (w *statements) number(query string, args ...any) (n int64) {
	if w.err == nil {
		n, w.err = oneOrZero(w.tx, scalar[int64], query, args...)
	}
	return n
}

func (t *tx) close() error {
	var errs []error
	for _, stmt := range t.prepared {
		errs = append(errs, stmt.Close())
	}
	return errors.Join(append(errs, t.conn.Close())...)
}

// A scanner reads the current row into a T.
type scanner[T any] func(*sql.Rows, *T) error

// scalar scans a row of one column.
func scalar[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// all returns every row of a query.
func all[T any](q querier, scan scanner[T], query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, explain(err)
	}
	defer rows.Close()
	var found []T
	for rows.Next() {
		var row T
		if err := scan(rows, &row); err != nil {
			return nil, explain(err)
		}
		found = append(found, row)
	}
	return found, explain(rows.Err())
}

// one returns the only row of a query, or ErrNotFound.
func one[T any](q querier, scan scanner[T], query string, args ...any) (T, error) {
	var none T
	found, err := all(q, scan, query, args...)
	if err != nil {
		return none, err
	}
	if len(found) == 0 {
		return none, ErrNotFound
	}
	return found[0], nil
}

// oneOrZero is like one, but a missing row is the zero T.
func oneOrZero[T any](q querier, scan scanner[T], query string, args ...any) (T, error) {
	row, err := one(q, scan, query, args...)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return row, err
}
