package store

import (
	"fmt"
	"sync/atomic"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// BenchmarkMove saves moves as one caller does, and as a crowd that shares its commits.
func BenchmarkMove(b *testing.B) {
	for _, callersPerCore := range []int{0, 128} {
		b.Run(fmt.Sprintf("crowd=%t", callersPerCore > 0), func(b *testing.B) {
			s := must(Open(b.TempDir()))
			defer s.Close()
			var callers atomic.Int64
			play := func(more func() bool) {
				r := must(s.Records.Change(addPlayer(s, fmt.Sprint(callers.Add(1))), func(r *Record) error {
					r.Saved[game.Classic] = SavedGame{Replay: game.NewReplay(classic, 5, engine.Numbered(1))}
					return nil
				}))
				id := r.Saved[game.Classic].ID
				before := game.Actions("")
				after := before.With(engine.Action{})
				for more() {
					must(0, s.Records.Advance(SavedGame{ID: id, Replay: game.Replay{Actions: after}, Seen: someTime}, before))
					before, after = after, before
				}
			}
			b.ReportAllocs()
			if callersPerCore == 0 {
				play(b.Loop)
				return
			}
			b.SetParallelism(callersPerCore)
			b.RunParallel(func(pb *testing.PB) { play(pb.Next) })
		})
	}
}
