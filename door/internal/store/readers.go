package store

import (
	"database/sql"
	"sync"
)

// readers are the connections that only read. Parsing a query costs more than running
// most, so each is kept prepared.
type readers struct {
	pool     *sql.DB
	prepared sync.Map // of *sql.Stmt, by query
}

func (r *readers) prepare(query string) (*sql.Stmt, error) {
	if known, found := r.prepared.Load(query); found {
		return known.(*sql.Stmt), nil
	}
	stmt, err := r.pool.Prepare(query)
	if err != nil {
		return nil, err
	}
	known, raced := r.prepared.LoadOrStore(query, stmt)
	if raced {
		stmt.Close()
	}
	return known.(*sql.Stmt), nil
}

func (r *readers) Query(query string, args ...any) (*sql.Rows, error) {
	stmt, err := r.prepare(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

// A moment is the database as it was at the first of several queries.
type moment struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

// atOneMoment runs read, which may make only the queries given. They are prepared first,
// as that takes a connection, and every one might be in a moment by then.
func (r *readers) atOneMoment(read func(querier) error, queries ...string) (err error) {
	m := moment{prepared: map[string]*sql.Stmt{}}
	for _, query := range queries {
		if m.prepared[query], err = r.prepare(query); err != nil {
			return explain(err)
		}
	}
	if m.tx, err = r.pool.Begin(); err != nil {
		return explain(err)
	}
	defer func() { _ = m.tx.Rollback() }()
	return read(m)
}

func (m moment) Query(query string, args ...any) (*sql.Rows, error) {
	return m.tx.Stmt(m.prepared[query]).Query(args...)
}
