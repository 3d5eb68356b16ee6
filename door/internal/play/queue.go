package play

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// How long a caller waits for a turn at the solver.
const (
	solverWait  = 5 * time.Second
	verdictWait = time.Second
)

// An asker is who wants a turn at the solver.
type asker struct {
	origin   netip.Prefix
	call     *Player
	practice bool // nothing that counts depends on the answer
}

type waiter struct {
	asker
	turn chan struct{}
}

// A solverQueue shares the solver's cores. Practice goes last. Otherwise the turn
// goes to the address that has gone longest without one, and there to the call.
type solverQueue struct {
	cores int

	mu         sync.Mutex
	busy       int
	waiting    []waiter
	turns      int // given since the solver was last idle
	originTurn map[netip.Prefix]int
	callTurn   map[*Player]int
}

// run does work once it is the asker's turn, or returns errSolverBusy.
func (q *solverQueue) run(ctx context.Context, who asker, patience time.Duration, work func()) error {
	w := waiter{asker: who, turn: make(chan struct{})}
	q.update(func() { q.waiting = append(q.waiting, w) })
	defer q.update(func() {
		if i := slices.Index(q.waiting, w); i >= 0 {
			q.waiting = slices.Delete(q.waiting, i, i+1)
		} else {
			q.busy--
		}
	})
	select {
	case <-w.turn:
		work()
		if ctx.Err() == nil {
			return nil
		}
	case <-ctx.Done():
	case <-time.After(patience):
	}
	return errSolverBusy
}

// update makes a change, and hands out the cores that are then free.
func (q *solverQueue) update(change func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.originTurn == nil {
		q.originTurn, q.callTurn = map[netip.Prefix]int{}, map[*Player]int{}
	}
	change()
	for q.busy < q.cores && len(q.waiting) > 0 {
		next := slices.MinFunc(q.waiting, q.compare)
		q.waiting = slices.DeleteFunc(q.waiting, func(w waiter) bool { return w == next })
		q.busy++
		q.turns++
		q.originTurn[next.origin], q.callTurn[next.call] = q.turns, q.turns
		close(next.turn)
	}
	if q.busy == 0 {
		q.turns, q.originTurn, q.callTurn = 0, nil, nil
	}
}

func (q *solverQueue) compare(a, b waiter) int {
	switch {
	case a.practice == b.practice:
		return cmp.Or(
			cmp.Compare(q.originTurn[a.origin], q.originTurn[b.origin]),
			cmp.Compare(q.callTurn[a.call], q.callTurn[b.call]),
		)
	case a.practice:
		return 1
	}
	return -1
}
