package game

import (
	"encoding/binary"
	"math"
	"time"

	"soldoor/engine"
)

// Actions is a game's list of actions as it is stored. Each takes six bytes:
// its kind and destination (four bits each), its card, and the clock in
// milliseconds (32 bits, big-endian).
type Actions string

const actionSize = 6

// Len returns the number of actions.
func (a Actions) Len() int { return len(a) / actionSize }

// At returns one action.
func (a Actions) At(i int) engine.Action {
	b := []byte(a[i*actionSize:][:actionSize])
	return engine.Action{
		Kind:  engine.ActionKind(b[0] >> 4),
		Move:  engine.Move{To: engine.Pile(b[0] & 15), Card: engine.Card(b[1])},
		Clock: time.Duration(binary.BigEndian.Uint32(b[2:])) * time.Millisecond,
	}
}

// With returns the list with one more action.
func (a Actions) With(next engine.Action) Actions {
	b := [actionSize]byte{byte(next.Kind)<<4 | byte(next.Move.To), byte(next.Move.Card)}
	binary.BigEndian.PutUint32(b[2:], uint32(min(next.Clock.Milliseconds(), math.MaxUint32)))
	return a + Actions(b[:])
}
