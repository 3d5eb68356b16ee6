package play

import (
	"context"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine/solver"
)

func address(host byte) netip.Addr { return netip.AddrFrom4([4]byte{192, 0, 2, host}) }

func askerAt(host byte, practice bool) asker {
	return asker{netip.PrefixFrom(address(host), 32), new(Player), practice}
}

// turns queues a second's work for each letter, behind the first, and returns
// the order in which it was done.
func turns(t *testing.T, askers map[rune]asker, arrivals string) string {
	var order strings.Builder
	synctest.Test(t, func(t *testing.T) {
		q := &solverQueue{cores: 1}
		var asking sync.WaitGroup
		for _, name := range arrivals {
			asking.Go(func() {
				work := func() {
					order.WriteRune(name)
					time.Sleep(time.Second)
				}
				if err := q.run(t.Context(), askers[name], time.Hour, work); err != nil {
					t.Error(err)
				}
			})
			synctest.Wait()
		}
		asking.Wait()
	})
	return order.String()
}

func TestWhoseTurnItIsAtTheSolver(t *testing.T) {
	askers := map[rune]asker{
		'a': askerAt(1, false), 'b': askerAt(1, false), 'c': askerAt(1, false), 'X': askerAt(2, false),
		'p': askerAt(3, true), 'q': askerAt(4, true),
	}
	equal(t, "practice goes last", turns(t, askers, "pqpaaX"), "paXaqp")
	equal(t, "addresses take turns", turns(t, askers, "abcXX"), "aXbXc")
	equal(t, "calls from one address take turns", turns(t, askers, "aaabbc"), "abcaba")
}

func TestThoseWhoGiveUpLeaveNothingInTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := &solverQueue{cores: 2}
		var asking sync.WaitGroup
		for range q.cores {
			asking.Go(func() {
				err := q.run(t.Context(), askerAt(1, false), solverWait, func() { time.Sleep(time.Minute) })
				equal(t, "error", err, nil)
			})
		}
		synctest.Wait()
		never := func() { t.Error("there was a third core") }
		hungUp, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		equal[error](t, "after a hang-up", q.run(hungUp, askerAt(2, false), time.Hour, never), errSolverBusy)
		equal[error](t, "after a wait", q.run(t.Context(), askerAt(2, false), solverWait, never), errSolverBusy)
		// These give up at the very moment that their turn comes.
		for range 50 {
			patience := time.Minute - time.Second - solverWait
			asking.Go(func() { _ = q.run(t.Context(), askerAt(3, false), patience, func() {}) })
		}
		asking.Wait()
		equal(t, "busy, waiting, and addresses and calls remembered",
			[4]int{q.busy, len(q.waiting), len(q.originTurn), len(q.callTurn)}, [4]int{})
	})
}

// A bubble's clock stands still while the solver works, so waits are counted in
// searches, and a slow machine cannot fail the test.
func TestGuestsAtPracticeKeepNobodyFromTheSolver(t *testing.T) {
	t.Parallel()
	synctest.Test(t, askAmongPractisingGuests)
}

// Deal 93 at draw 3 takes a long search.
func askAmongPractisingGuests(t *testing.T) {
	const guests = 8
	in := &installation{t: t, dir: t.TempDir(), now: time.Now()}
	in.Service = in.node(new(config.Default()))
	in.solver.cores = 1
	ada := in.call("ada")
	table := in.open(ada, game.Standard)

	ctx, hangUp := context.WithCancel(t.Context())
	var practising sync.WaitGroup
	defer practising.Wait()
	defer hangUp()
	var searches atomic.Int64
	for i := range byte(guests) {
		guest := in.Guest(address(i), unlogged)
		in.choose(guest, func(o *Options) { o.DrawThree = true })
		practising.Go(func() {
			practice := must(guest.Practice(game.Standard, 93))
			must(0, practice.End())
			for ctx.Err() == nil {
				if guest.Solve(ctx, Kept(practice.Outcome().FinishedGame)).Verdict != solver.Unknown {
					searches.Add(1)
				}
			}
		})
	}
	for what, ask := range map[string]func() error{
		"a hint":    func() error { _, err := table.Hint(ctx); return err },
		"the Daily": func() error { _, err := ada.Open(ctx, game.Daily); return err },
	} {
		for waiting := 0; waiting < guests-1; runtime.Gosched() {
			in.solver.update(func() { waiting = len(in.solver.waiting) })
		}
		before := searches.Load()
		if err, behind := ask(), searches.Load()-before; err != nil || behind >= guests/2 {
			t.Errorf("%s waited for %d searches, and gave %v", what, behind, err)
		}
	}
}
