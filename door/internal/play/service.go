// Package play runs a player's games: allowances, the clock, hints, the daily
// challenge, prizes and results. Whatever it returns has been saved.
//
// An error that is an [engine.Refusal] is worded for the player. Any other is a
// fault, after which the game stands as it did before the call.
package play

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// Refusals that a screen treats in a way of their own.
const (
	ErrNoGamesLeft  engine.Refusal = "No games left today."
	ErrNeedsAccount engine.Refusal = "The daily challenge needs an account."
	ErrDailyDone    engine.Refusal = "You have finished today's challenge."
	ErrGameGone     engine.Refusal = "That game was ended on another node."
	ErrAccountGone  engine.Refusal = "The sysop has closed this account."
)

const (
	errMovedOn    engine.Refusal = "This game moved on at another node. Here is how it stands."
	errOff        engine.Refusal = "The sysop has switched that game off."
	errSolverBusy engine.Refusal = "The dealer is busy just now. Try again in a moment."
)

// How long a caller waits for a turn at the solver.
const (
	solverWait = 5 * time.Second
	reviewWait = time.Second
)

// Sources are what the games take from the world outside.
type Sources struct {
	Now    func() time.Time
	Random func() uint64 // must be safe for concurrent use
}

// A Service holds what all players share. It is safe for concurrent use.
type Service struct {
	Config        *config.Config
	store         *store.Store
	sources       Sources
	solvers       *semaphore.Weighted
	reviewers     *semaphore.Weighted
	boardsChanged func()
}

// New returns a Service. It calls boardsChanged, which must not block, after
// each result is recorded.
func New(cfg *config.Config, s *store.Store, sources Sources, boardsChanged func()) *Service {
	return &Service{
		Config:  cfg,
		store:   s,
		sources: sources,
		// One core is left for everyone else's keys.
		solvers:       semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)-1))),
		reviewers:     semaphore.NewWeighted(1),
		boardsChanged: boardsChanged,
	}
}

// Now returns the time in the sysop's zone.
func (s *Service) Now() time.Time { return s.sources.Now().In(s.Config.Location) }

// Today returns the date in the sysop's zone.
func (s *Service) Today() store.Day { return store.DayOf(s.Now()) }

// UntilTomorrow returns the time left until the sysop's next day begins.
func (s *Service) UntilTomorrow() time.Duration {
	now := s.Now()
	next := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	// Where daylight saving skips midnight, Date may answer with the hour before.
	if next.Day() == now.Day() {
		next = next.Add(time.Hour)
	}
	return next.Sub(now)
}

// Kinds returns the games that the sysop has switched on, in the menu's order.
func (s *Service) Kinds() []store.Kind {
	var kinds []store.Kind
	for _, kind := range []store.Kind{store.Classic, store.Standard, store.Vegas, store.Challenge} {
		if enabled, _ := s.terms(kind); enabled {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// terms returns whether a game is on, and how many a day, 0 being no limit.
func (s *Service) terms(kind store.Kind) (enabled bool, perDay int) {
	switch c := s.Config; kind {
	case store.Classic:
		return c.Classic.Enabled, c.Classic.GamesPerDay
	case store.Standard:
		return c.Standard.Enabled, c.Standard.GamesPerDay
	case store.Vegas:
		return c.Vegas.Enabled, c.Vegas.GamesPerDay
	default:
		return c.Daily.Enabled, 0
	}
}

func rulesFor(kind store.Kind, draw, classicPasses int) engine.Rules {
	switch kind {
	case store.Classic:
		return engine.Classic(classicPasses)
	case store.Standard:
		return engine.Standard(draw)
	case store.Vegas:
		return engine.Vegas(draw)
	default:
		return engine.Standard(1)
	}
}

// solving runs work in the solver's pool.
func (s *Service) solving(ctx context.Context, work func()) error {
	wait, cancel := context.WithTimeout(ctx, solverWait)
	defer cancel()
	if s.solvers.Acquire(wait, 1) != nil {
		return errSolverBusy
	}
	defer s.solvers.Release(1)
	work()
	if ctx.Err() != nil {
		return errSolverBusy
	}
	return nil
}

func (s *Service) winnableNumber(ctx context.Context, rules engine.Rules, next func() uint64) (number uint64, err error) {
	if busy := s.solving(ctx, func() { number, err = solver.WinnableDeal(ctx, rules, next) }); busy != nil {
		return 0, busy
	}
	return number, err
}
