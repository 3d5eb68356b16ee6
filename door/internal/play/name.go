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

// ShowAs follows a change of the name that others see.
func (p *Player) ShowAs(name string, log *slog.Logger) {
	p.Name, p.Log = name, log.With("player", name)
	p.service.boardsChanged()
}
