package store

import (
	"slices"

	"soldoor/door/internal/game"
)

// Sysops are the players who have been given the sysop's menu. Whatever could bring another
// person to such a record takes the menu away: a merge, or a new user number or real name. So does a ban.
type Sysops struct{ *database }

const dropSysop = "DELETE FROM sysops WHERE player = ?"

// Has reports whether a player is one.
func (s Sysops) Has(id game.PlayerID) (bool, error) {
	return one[bool](s.readers, "SELECT EXISTS (SELECT 1 FROM sysops WHERE player = ?)", id)
}

// All returns their numbers.
func (s Sysops) All() ([]game.PlayerID, error) {
	return all[game.PlayerID](s.readers, "SELECT player FROM sysops")
}

// AnyHasPassword reports whether one of them could sign in with a handle.
func (s Sysops) AnyHasPassword() (bool, error) {
	return one[bool](s.readers, "SELECT EXISTS (SELECT 1 FROM sysops JOIN logins USING (player) WHERE realm = '')")
}

// Set gives a player the menu, or takes it away.
func (s Sysops) Set(id game.PlayerID, isSysop bool) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if err := t.needPlayers(id); err != nil {
			return err
		}
		w := statements{tx: t}
		w.exec(dropSysop, id)
		if isSysop {
			w.exec("INSERT INTO sysops (player) VALUES (?)", id)
		}
		w.exec("UPDATE installation SET access_changes = access_changes + 1")
		return w.err
	})
}

// carrySysops comes after the bans. It leaves the menu with nobody who has lost it since the backup.
func (c *carrier) carrySysops(heirs map[game.PlayerID]heir) {
	for before, now := range heirs {
		switch hasIt := now.merged == nil && slices.Contains(c.present.sysops, sysop{Player: now.ID}); {
		case !hasIt:
			c.exec(dropSysop, before)
		case c.newer:
			c.exec("INSERT OR IGNORE INTO sysops (player) VALUES (?)", before)
		}
	}
	c.exec("DELETE FROM sysops WHERE player IN (SELECT id FROM players WHERE banned)")
}
