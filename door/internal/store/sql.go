package store

import (
	"context"
	"database/sql"
	"errors"
	"reflect"
	"regexp"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/jmoiron/sqlx/reflectx"
)

// A querier is the pool of readers, or the writer inside its transaction.
//
// Both keep their statements prepared. Write a bound limit as "LIMIT +?", since
// SQLite parses a statement again for each new value of a bare one.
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

var wordBreak = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// columnNames maps a field such as FreeGames to the column free_games, unless it has a db tag.
var columnNames = reflectx.NewMapperFunc("db", func(field string) string {
	return strings.ToLower(wordBreak.ReplaceAllString(field, "${1}_$2"))
})

// all returns every row of a query. A struct gets each column in the field of that
// name, and it is an error if there is none. Any other T takes the only column.
func all[T any](q querier, query string, args ...any) ([]T, error) {
	found, err := upToFault[T](q, query, args...)
	if err != nil {
		return nil, explain(err)
	}
	return found, nil
}

// upToFault is like all, but an error comes with the rows before it.
func upToFault[T any](q querier, query string, args ...any) (found []T, err error) {
	plain, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer plain.Close()
	rows := sqlx.Rows{Rows: plain, Mapper: columnNames}
	isStruct := reflect.TypeFor[T]().Kind() == reflect.Struct
	for rows.Next() {
		var next T
		if isStruct {
			err = rows.StructScan(&next)
		} else {
			err = rows.Scan(&next)
		}
		if err != nil {
			return found, err
		}
		found = append(found, next)
	}
	return found, plain.Err()
}

// one returns the only row of a query, or ErrNotFound.
func one[T any](q querier, query string, args ...any) (T, error) {
	return first(all[T](q, query, args...))
}

// A row is a T as the database has it. Most embed the T, and hide those of its fields
// that are stored in another form behind fields of the same names.
type row[T any] interface{ value() (T, error) }

// allOf returns the value of every row of a query.
func allOf[R row[T], T any](q querier, query string, args ...any) ([]T, error) {
	rows, err := all[R](q, query, args...)
	if len(rows) == 0 {
		return nil, err
	}
	values := make([]T, len(rows))
	for i := range rows {
		if values[i], err = rows[i].value(); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// oneOf returns the value of the only row of a query, or ErrNotFound.
func oneOf[R row[T], T any](q querier, query string, args ...any) (T, error) {
	return first(allOf[R](q, query, args...))
}

func first[T any](found []T, err error) (T, error) {
	var none T
	if err != nil {
		return none, err
	}
	if len(found) == 0 {
		return none, ErrNotFound
	}
	return found[0], nil
}

// orZero takes a missing row for the zero T.
func orZero[T any](found T, err error) (T, error) {
	if errors.Is(err, ErrNotFound) {
		return found, nil
	}
	return found, err
}
