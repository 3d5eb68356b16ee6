package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Naming says how a player came by the name that others see.
type Naming string

// The kinds of Naming.
const (
	NamePublic   Naming = "public"   // a handle, or a name that the host gave for showing
	NameShown    Naming = "shown"    // the host's, which an earlier release showed unasked
	NameUnasked  Naming = "unasked"  // a neutral one, until the player has answered
	NameAnswered Naming = "answered" // the player's choice, or the sysop's
)

// AddUnnamedPlayer makes a player under a neutral name, or returns ErrTaken.
func (s *Store) AddUnnamedPlayer(id Identity, now time.Time) (added Player, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		if added, err = t.addPlayer(id, "", "", now); err != nil {
			return err
		}
		added.Name, added.Naming = game.NeutralName(added.ID), NameUnasked
		return t.setName(added.ID, added.Name, added.Naming)
	})
	return added, err
}

// SetName changes the name that others see, and no login.
func (s *Store) SetName(id game.PlayerID, name string, naming Naming) error {
	return s.write(survivesPowerCut, func(t *tx) error { return t.setName(id, name, naming) })
}

func (t *tx) setName(id game.PlayerID, name string, naming Naming) error {
	return t.change(ErrNotFound, "UPDATE players SET name = ?, naming = ? WHERE id = ?", name, naming, id)
}
