package store

import "soldoor/door/internal/game"

// carryDeletions bans the players whom a restore brings back from a deletion. They keep
// their records, since nothing else undoes one, and the sysop's unban lets them in.
func (c *carrier) carryDeletions(heirs map[game.PlayerID]heir) {
	deleted := map[game.PlayerID]bool{}
	for _, gone := range c.present.deleted {
		deleted[gone.ID] = true
		c.exec("INSERT OR IGNORE INTO deleted_players (id) VALUES (?)", gone.ID)
	}
	c.exec("DELETE FROM deleted_players WHERE id IN (SELECT id FROM players)")

	// A host's user may have moved into the place of their own empty duplicate, which must not shut them out.
	inherited := map[Identity]bool{}
	for _, now := range heirs {
		inherited[now.Identity] = now.Realm != ""
	}
	allMissingAreDeleted := !c.present.installation.listsDeletions() && c.newer && !c.Unread
	for _, before := range c.backup.players {
		if _, lives := heirs[before.ID]; lives || inherited[before.Identity] {
			continue
		}
		if deleted[before.ID] || allMissingAreDeleted {
			c.shutOut(before.ID)
			c.Undeleted = append(c.Undeleted, before.Name)
		}
	}
}
