package solver

import (
	"testing"

	"soldoor/engine"
)

func TestStuckAllocatesNothing(t *testing.T) {
	start := dealt(t, engine.Vegas(1), engine.Numbered(1))
	moves, _ := playedBlind(t, engine.Vegas(1), engine.Numbered(1), Hard)
	for want, p := range map[bool]engine.Position{false: start, true: after(t, start, moves...)} {
		var got bool
		if allocs := testing.AllocsPerRun(10, func() { got = Stuck(p) }); allocs != 0 || got != want {
			t.Errorf("got %v with %v allocations, want %v with none", got, allocs, want)
		}
	}
}
