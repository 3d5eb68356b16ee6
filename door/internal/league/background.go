package league

import (
	"context"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"soldoor/door/internal/store"
)

// The time from one sync to the next, over all of an installation's nodes.
const (
	whenBehind = 3 * time.Second
	inCalls    = time.Minute
	whenIdle   = 10 * time.Minute
	// claimTime is how long the others leave a sync to a node that may have been killed.
	claimTime = time.Minute
)

// A background syncs while the process serves callers. Nothing runs until it does.
type background struct {
	start   func()
	stop    context.CancelFunc
	started atomic.Bool
	done    chan struct{}
	nudged  chan struct{}
	calls   atomic.Int64
}

func newBackground(syncIfDue func(ctx context.Context, inCall bool)) *background {
	ctx, stop := context.WithCancel(context.Background())
	b := &background{stop: stop, done: make(chan struct{}), nudged: make(chan struct{}, 1)}
	b.start = sync.OnceFunc(func() {
		b.started.Store(true)
		go func() {
			defer close(b.done)
			for ctx.Err() == nil {
				syncIfDue(ctx, b.calls.Load() > 0)
				select {
				case <-ctx.Done():
				case <-b.nudged:
				case <-time.After(whenBehind):
				}
			}
		}()
	})
	return b
}

// KeepInSync syncs from now on, though nobody calls.
func (b *background) KeepInSync() { b.start() }

// Call syncs more often, until the function that it returns is called.
func (b *background) Call() (ended func()) {
	if b.calls.Add(1) == 1 && b.started.Load() {
		b.Nudge()
	}
	b.start()
	return func() { b.calls.Add(-1) }
}

// Nudge says that there may be something to send. It never blocks.
func (b *background) Nudge() {
	select {
	case b.nudged <- struct{}{}:
	default:
	}
}

// Close cuts any sync short, since a BBS is waiting for its door to end.
func (b *background) Close() {
	const toReleaseClaim = 100 * time.Millisecond
	b.stop()
	if b.started.Load() {
		select {
		case <-b.done:
		case <-time.After(toReleaseClaim):
		}
	}
}

func (s *Service) syncIfDue(ctx context.Context, inCall bool) {
	// Callers share the process, and what a hub sends must not end their calls.
	defer func() {
		if p := recover(); p != nil {
			s.log.Error("panic", "cause", p, "stack", string(debug.Stack()))
		}
	}()
	// A database that cannot be read is reported by whatever else the process does.
	if name, _ := s.store.League.Name(); name == "" {
		return
	}
	m, err := s.store.League.Membership()
	now := s.clock.Now()
	if err != nil || !isDue(m, now, inCall) {
		return
	}
	if s.store.League.ClaimSync(m, now) != nil {
		return // another node was first
	}
	if _, err := s.sync(ctx, m); err != nil && ctx.Err() != nil {
		_ = s.store.League.ReleaseSync() // or else it runs out
	}
}

func isDue(m store.Membership, now time.Time, inCall bool) bool {
	last, wait := m.Tried, whenIdle
	switch behind := m.Unsent > 0 || m.Behind; {
	case m.Claimed.After(m.Tried):
		last, wait = m.Claimed, claimTime
	case behind && m.Fault == "":
		wait = whenBehind
	case behind || inCall:
		wait = inCalls
	}
	// The last may lie ahead, if the clock has been put back.
	return m.Active() && now.Sub(last).Abs() >= wait
}
