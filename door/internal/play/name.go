package play

import (
	"log/slog"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// loggedName keeps out of the log a name that an earlier release has shown unasked.
func loggedName(who store.Profile) string {
	if who.Naming == store.NameShown {
		return game.NeutralName(who.ID)
	}
	return who.Name
}

// LogTo makes a call's log the player's, under a name that is not private.
func (p *Player) LogTo(log *slog.Logger) { p.Log = log.With("player", p.loggedAs) }

// ShowAs follows a change of the name that others see.
func (p *Player) ShowAs(name string, log *slog.Logger) {
	p.Name, p.loggedAs = name, name
	p.LogTo(log)
	p.service.boardsChanged()
}
