package store

import (
	"encoding/json"
	"time"

	"soldoor/door/internal/game"
)

// These are the values that SQLite keeps in another form. A deal's number is one too:
// its 64 bits are stored as a signed integer.

// millis returns 0 for the zero time.
func millis(t time.Time) int64 { return max(0, t.UnixMilli()) }

func fromMillis(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms)
}

func duration(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

// A contestName is such as "2026-12-25 daily", and so sorts by its first day.
type contestName string

func (name contestName) contest() (c game.Contest, err error) {
	err = c.UnmarshalText([]byte(name))
	return c, err
}

type keptAsJSON interface {
	[]int | []uint64 | map[string]int | Shelf | []game.LeagueGameID | []game.BBS | game.LeagueTable
}

func asJSON[T keptAsJSON](value T) string {
	text, _ := json.Marshal(value) // none of these can fail
	return string(text)
}

// oneFromJSON reads a query's only column, and takes a missing row for the zero T.
func oneFromJSON[T keptAsJSON](q querier, query string, args ...any) (value T, err error) {
	text, err := one[[]byte](q, query, args...)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return orZero(value, err)
}
