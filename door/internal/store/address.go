package store

import "soldoor/door/internal/game"

// Address returns the last that a player was known to call from, or "". It is for the sysop
// alone, and so is no part of a Profile, which screens have.
func (s Players) Address(id game.PlayerID) (string, error) {
	return one[string](s.readers, "SELECT last_address FROM players WHERE id = ?", id)
}

// LastAt returns the players whose last address begins with some text.
func (s Players) LastAt(start string) ([]game.PlayerID, error) {
	return all[game.PlayerID](s.readers, "SELECT id FROM players WHERE instr(last_address, ?) = 1", start)
}

// SetAddress notes where a player has called from.
func (s Players) SetAddress(id game.PlayerID, address string) error {
	// Reading first spares the write lock.
	if last, err := s.Address(id); err != nil || last == address {
		return err
	}
	return s.exec(survivesKill, "UPDATE players SET last_address = ? WHERE id = ?", address, id)
}
