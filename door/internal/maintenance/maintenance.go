// Package maintenance brings an installation into line with the date. No process has
// to be running at midnight: it is done at each call's start and each command's, and
// at the turn of the day by whichever processes are there.
package maintenance

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/event"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// longestSleep bounds how late a new day is seen when the clock has been set, or the
// machine has slept.
const longestSleep = time.Hour

// settlingTime keeps the search for deals out of the way of a call's first screens, and of a deal just made.
const settlingTime = 2 * time.Second

// A Service is safe for concurrent use, and must be closed.
type Service struct {
	store  *store.Store
	clock  clock.Clock
	games  *play.Service // nil unless deals are made ahead
	events *event.Service
	log    *slog.Logger

	start   sync.Once
	stop    func()
	open    context.Context // until Close
	running sync.WaitGroup
}

// New returns a Service, which has done nothing yet.
func New(db *store.Store, clock clock.Clock, events *event.Service, log *slog.Logger) *Service {
	s := &Service{store: db, clock: clock, events: events, log: log}
	s.open, s.stop = context.WithCancel(context.Background())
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
	s.start.Do(func() {
		s.running.Go(s.run)
		if s.games != nil {
			s.running.Go(s.makeDealsAhead)
		}
	})
}

// DealAhead has EachDay keep spare deals too. It must come before that.
func (s *Service) DealAhead(games *play.Service) { s.games = games }

func (s *Service) makeDealsAhead() {
	for {
		select {
		case <-s.open.Done():
			return
		case <-time.After(settlingTime):
		}
		if err := s.games.MakeAhead(s.open, s.events.DealsWanted()); err != nil {
			s.log.Error("no deals made ahead", "cause", err)
		}
		select {
		case <-s.open.Done():
		case <-s.games.DealTaken():
		case <-time.After(longestSleep):
		}
	}
}

func (s *Service) run() {
	for {
		select {
		case <-s.open.Done():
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
