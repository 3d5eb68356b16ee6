// Package play runs a player's games: allowances, the clock, hints, the daily
// challenge, prizes and results. Whatever it returns has been saved.
//
// An error that is an [engine.Refusal] is worded for the player. Any other is a
// fault, after which the game stands as it did before the call.
package play

import (
	"log/slog"
	"net/netip"
	"runtime"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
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
	errSetAside   engine.Refusal = "Your saved game was damaged, and is set aside. You have that game back."
	errSolverBusy engine.Refusal = "The dealer is busy just now. Try again in a moment."
)

// Faults after which what has been saved may not last.
var (
	ErrNotSynced    = store.ErrNotSynced
	ErrDatabaseGone = store.ErrGone
)

// A Service holds what all players share. It is safe for concurrent use.
type Service struct {
	store         *store.Store
	clock         clock.Clock
	settings      *settings.Settings
	random        func() uint64
	solver        solverQueue
	rater         rater
	dealTaken     chan struct{}
	boardsChanged func()
}

// New returns a Service. Random picks deal numbers and the column for a tap, and must be
// safe for concurrent use. It calls boardsChanged, which must not block, after each
// result is recorded.
func New(
	db *store.Store, clock clock.Clock, settings *settings.Settings, random func() uint64, boardsChanged func(),
) *Service {
	s := &Service{store: db, clock: clock, settings: settings, random: random, boardsChanged: boardsChanged}
	// One core is left for everyone else's keys.
	s.solver.cores = max(1, runtime.GOMAXPROCS(0)-1)
	s.rater, s.dealTaken = solver.Rate, make(chan struct{}, 1)
	if testbuild.Is() {
		s.rater = rateForTests
	}
	return s
}

// Dealer returns a guest who waits for the solver on behalf of no caller.
func (s *Service) Dealer() *Player { return s.Guest(netip.Addr{}, slog.New(slog.DiscardHandler)) }
