package account

import (
	"net/netip"

	"soldoor/door/internal/game"
)

// NoteAddress keeps, for the sysop, where a player has called from. A call with no address,
// such as a door's, leaves the last one.
func (s *Service) NoteAddress(id game.PlayerID, from netip.Addr) error {
	if id == 0 || !from.IsValid() {
		return nil
	}
	return s.store.Players.SetAddress(id, from.Unmap().String())
}
