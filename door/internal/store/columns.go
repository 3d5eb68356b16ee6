package store

import (
	"database/sql"
	"encoding/json"
	"fmt"

	"soldoor/door/internal/game"
)

// These are the values that SQLite keeps in another form. Each implements [sql.Scanner].

// A dealNumber is stored as the signed integer with its 64 bits.
type dealNumber struct{ number *uint64 }

func (d dealNumber) Scan(value any) error {
	signed, ok := value.(int64)
	if *d.number = uint64(signed); !ok {
		return fmt.Errorf("a deal's number cannot be a %T", value)
	}
	return nil
}

type contestColumn struct{ *game.Contest }

func (c contestColumn) Scan(value any) error {
	name, _ := value.(string)
	return c.UnmarshalText([]byte(name))
}

type keptAsJSON interface {
	[]uint64 | []game.LeagueGameID | []game.BBS | game.LeagueTable | Shelf
}

type jsonColumn[T keptAsJSON] struct{ value *T }

func (c jsonColumn[T]) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), c.value)
}

// fromJSON scans a row of one such column.
func fromJSON[T keptAsJSON](rows *sql.Rows, value *T) error { return rows.Scan(jsonColumn[T]{value}) }

func asJSON[T keptAsJSON](value T) string {
	text, _ := json.Marshal(value) // none of these can fail
	return string(text)
}
