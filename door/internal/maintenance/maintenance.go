// Package maintenance brings an installation into line with the date. No process has
// to be running at midnight: it is done at each call's start and each command's, and
// at the turn of the day by whichever processes are there.
package maintenance

import (
	"errors"
	"log/slog"
	"sync"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/event"
	"soldoor/door/internal/store"
)

// longestSleep bounds how late a new day is seen when the clock has been set, or the
// machine has slept.
const longestSleep = time.Hour

// A Service is safe for concurrent use, and must be closed.
type Service struct {
	store  *store.Store
	clock  clock.Clock
	events *event.Service
	log    *slog.Logger

	start   sync.Once
	stop    func()
	closing chan struct{}
	running sync.WaitGroup
}

// New returns a Service, which has done nothing yet.
func New(db *store.Store, clock clock.Clock, events *event.Service, log *slog.Logger) *Service {
	s := &Service{store: db, clock: clock, events: events, log: log, closing: make(chan struct{})}
	s.stop = sync.OnceFunc(func() { close(s.closing) })
	return s
}

// Maintain does what the time has made due. It only logs a fault, since most of the
// game goes on without it, and the next run tries again.
func (s *Service) Maintain() {
	err := errors.Join(s.store.Boards.AdoptRankings(s.clock.Today().Month()), s.events.Maintain())
	if err != nil {
		s.log.Error("events not brought up to date", "cause", err)
	}
}

// EachDay has Maintain run at every turn of the day from now on. Only its first call counts.
func (s *Service) EachDay() {
	s.start.Do(func() { s.running.Go(s.run) })
}

func (s *Service) run() {
	for {
		select {
		case <-s.closing:
			return
		case <-time.After(min(s.clock.UntilTomorrow(), longestSleep)):
			s.Maintain()
		}
	}
}

// Close ends what EachDay has begun.
func (s *Service) Close() {
	s.stop()
	s.running.Wait()
}
