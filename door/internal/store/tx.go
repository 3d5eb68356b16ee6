package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jmoiron/sqlx"
)

// A tx is the writer's connection, on which each statement is prepared once.
type tx struct {
	clock    atomic.Pointer[func() time.Time] // see [Races.KeepTimeBy]
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	bare     map[string]bareStatement
}

func newTx(conn *sql.Conn) *tx {
	return &tx{conn: conn, prepared: map[string]*sql.Stmt{}, bare: map[string]bareStatement{}}
}

// transact takes the write lock at once: a transaction that reads first and
// asks for it later can fail without waiting.
func (t *tx) transact(body func() error) error {
	if err := t.execBare("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	err := body()
	if err == nil {
		err = t.execBare("COMMIT")
	}
	if err != nil {
		// After a full disk SQLite has rolled back already, and this fails.
		_ = t.execBare("ROLLBACK")
	}
	return err
}

func (t *tx) prepare(query string) (*sql.Stmt, error) {
	if stmt := t.prepared[query]; stmt != nil {
		return stmt, nil
	}
	stmt, err := t.conn.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	t.prepared[query] = stmt
	return stmt, nil
}

func (t *tx) Query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

func (t *tx) run(query string, args []any) (sql.Result, error) {
	stmt, err := t.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

func (t *tx) exec(query string, args ...any) error {
	_, err := t.run(query, args)
	return err
}

// insert returns the new row's ID.
func (t *tx) insert(query string, args ...any) (int64, error) {
	result, err := t.run(query, args)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// change runs a statement that must touch a row, and declines with ifNone if it touches none.
func (t *tx) change(ifNone error, query string, args ...any) error {
	result, err := t.run(query, args)
	if err != nil {
		return err
	}
	touched, err := result.RowsAffected()
	if err == nil && touched == 0 {
		return declined{ifNone}
	}
	return err
}

var binder = sqlx.DB{Mapper: columnNames}

// put runs a statement whose parameters, such as :free_games, name the fields of a row.
// It returns the row's ID, if the statement adds one.
func put[R any](t *tx, query string, from R) (int64, error) {
	query, args, err := binder.BindNamed(query, from)
	if err != nil {
		return 0, err
	}
	return t.insert(query, args...)
}

func (t *tx) close() error {
	var errs []error
	for _, stmt := range t.prepared {
		errs = append(errs, stmt.Close())
	}
	for _, stmt := range t.bare {
		errs = append(errs, stmt.Close())
	}
	return errors.Join(append(errs, t.conn.Close())...)
}

// declineIfMissing is for a read that a write starts with, so that nothing has changed yet.
func declineIfMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return declined{err}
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
		w.err = w.tx.exec(query, args...)
	}
}

// number returns a query's one value, or 0 if it has no row.
func (w *statements) number(query string, args ...any) (n int64) {
	if w.err == nil {
		n, w.err = orZero(one[int64](w.tx, query, args...))
	}
	return n
}
