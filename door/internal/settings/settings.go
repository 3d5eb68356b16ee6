// Package settings holds the sysop's settings that are in force, which a reload replaces.
package settings

import (
	"slices"
	"sync/atomic"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
)

// Settings are safe for concurrent use.
type Settings struct {
	config atomic.Pointer[config.Config]
}

// New puts a configuration in force.
func New(cfg *config.Config) *Settings {
	s := &Settings{}
	s.Replace(cfg)
	return s
}

// Config returns the configuration in force, which must not be changed.
func (s *Settings) Config() *config.Config { return s.config.Load() }

// Replace puts another configuration in force. A game that is dealt keeps its rules.
func (s *Settings) Replace(cfg *config.Config) { s.config.Store(cfg) }

// ReplaceZone gives a configuration another zone, unless a reload has replaced it meanwhile.
func (s *Settings) ReplaceZone(cfg *config.Config, zone *time.Location) {
	next := *cfg
	next.Location = zone
	s.config.CompareAndSwap(cfg, &next)
}

// IsSysopLevel reports whether a drop file's security level brings the sysop's menu. Before it
// says yes it reads the file again, since nothing else tells a door that the level has been raised.
func (s *Settings) IsSysopLevel(level int) bool {
	reaches := func(door config.Door) bool { return door.SysopLevel > 0 && level >= door.SysopLevel }
	cfg := s.Config()
	if !reaches(cfg.Door) {
		return false
	}
	written, err := config.Load(cfg.File, cfg.Data)
	return err == nil && reaches(written.Door)
}

// Zone returns the sysop's time zone.
func (s *Settings) Zone() *time.Location { return s.Config().Location }

// Modes returns the games that the sysop has switched on, in the menu's order.
func (s *Settings) Modes() []*game.Mode {
	return slices.DeleteFunc(slices.Clone(game.Modes), func(m *game.Mode) bool { return s.Terms(m).Off })
}

// Boards returns those of the games that are on.
func (s *Settings) Boards() []game.Board { return game.Boards(s.Modes()) }

// Terms returns a mode's section of sysop.toml. One that has none is on, with no limit.
func (s *Settings) Terms(mode *game.Mode) game.Terms {
	c := s.Config()
	switch mode {
	case game.Classic:
		return game.Terms{
			Off:             !c.Classic.Enabled,
			GamesPerDay:     c.Classic.GamesPerDay,
			Passes:          c.Classic.Passes,
			FreeGamesPerWin: c.Classic.FreeGamesPerWin,
		}
	case game.Standard:
		return game.Terms{Off: !c.Standard.Enabled, GamesPerDay: c.Standard.GamesPerDay}
	case game.Vegas:
		return game.Terms{Off: !c.Vegas.Enabled, GamesPerDay: c.Vegas.GamesPerDay}
	case game.Daily:
		return game.Terms{Off: !c.Daily.Enabled}
	}
	return game.Terms{}
}
