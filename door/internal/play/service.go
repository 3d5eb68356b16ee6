// Package play runs a player's games: allowances, the clock, hints, the daily
// challenge, prizes and results. Whatever it returns has been saved.
//
// An error that is an [engine.Refusal] is worded for the player. Any other is a
// fault, after which the game stands as it did before the call.
package play

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"runtime"
	"slices"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/settings"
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
	errSetAside   engine.Refusal = "Your saved game was damaged, and is set aside. You have that game back."
	errSolverBusy engine.Refusal = "The dealer is busy just now. Try again in a moment."
)

// Faults after which what has been saved may not last.
var (
	ErrNotSynced    = store.ErrNotSynced
	ErrDatabaseGone = store.ErrGone
)

// Sources are what the games take from the world outside.
type Sources struct {
	Now    func() time.Time
	Random func() uint64 // must be safe for concurrent use
}

// A Service holds what all players share. It is safe for concurrent use.
type Service struct {
	settings      *settings.Settings
	store         *store.Store
	sources       Sources
	solver        solverQueue
	boardsChanged func()
}

// New returns a Service. It calls boardsChanged, which must not block, after
// each result is recorded.
func New(cfg *config.Config, db *store.Store, sources Sources, boardsChanged func()) *Service {
	s := &Service{settings: settings.New(cfg), store: db, sources: sources, boardsChanged: boardsChanged}
	// One core is left for everyone else's keys.
	s.solver.cores = max(1, runtime.GOMAXPROCS(0)-1)
	// After a fault this month keeps its former rankings until the next start.
	_ = db.Boards.AdoptRankings(s.Today().Month())
	return s
}

// ClockAndSettings returns those that the games go by.
func (s *Service) ClockAndSettings() (clock.Clock, *settings.Settings) {
	return clock.New(s.sources.Now, s.settings.Zone), s.settings
}

// Config returns the settings in force, which must not be changed.
func (s *Service) Config() *config.Config { return s.settings.Config() }

// SetConfig puts other settings in force. A game that is dealt keeps its rules.
func (s *Service) SetConfig(cfg *config.Config) { s.settings.Replace(cfg) }

// Now returns the time in the sysop's zone.
func (s *Service) Now() time.Time { return s.sources.Now().In(s.Config().Location) }

// Today returns the date in the sysop's zone.
func (s *Service) Today() game.Day { return game.DayOf(s.Now()) }

// Calendar says how far today's date is believed.
func (s *Service) Calendar() (game.Calendar, error) {
	return s.store.Installation.CalendarOn(s.Today())
}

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

// Modes returns the games that the sysop has switched on, in the menu's order.
func (s *Service) Modes() []*game.Mode {
	return slices.DeleteFunc(slices.Clone(game.Modes), func(m *game.Mode) bool { return s.Terms(m).Off })
}

// Terms returns a mode's section of sysop.toml. One that has none is on, with no limit.
func (s *Service) Terms(mode *game.Mode) (t game.Terms) {
	c := s.Config()
	switch mode {
	case game.Classic:
		t = game.Terms{
			Off:             !c.Classic.Enabled,
			GamesPerDay:     c.Classic.GamesPerDay,
			Passes:          c.Classic.Passes,
			FreeGamesPerWin: c.Classic.FreeGamesPerWin,
		}
	case game.Standard:
		t = game.Terms{Off: !c.Standard.Enabled, GamesPerDay: c.Standard.GamesPerDay}
	case game.Vegas:
		t = game.Terms{Off: !c.Vegas.Enabled, GamesPerDay: c.Vegas.GamesPerDay}
	case game.Daily:
		t.Off = !c.Daily.Enabled
	}
	return t
}

// Dealer returns a guest who waits for the solver on behalf of no caller.
func (s *Service) Dealer() *Player { return s.Guest(netip.Addr{}, slog.New(slog.DiscardHandler)) }

func (p *Player) winnableNumber(ctx context.Context, rules engine.Rules, next func() uint64) (uint64, error) {
	var number uint64
	var err error
	busy := p.service.solver.run(ctx, p.asker, solverWait, func() {
		number, err = solver.WinnableDeal(ctx, rules, next)
	})
	return number, cmp.Or(busy, err)
}
