package store

import (
	"cmp"
	"slices"

	"soldoor/door/internal/game"
)

// An heir is what has become of one of a backup's players.
type heir struct {
	playerAccess
	// merged is the way in that leads to the heir, if the player has been merged into another.
	merged *mergedLogin
}

// findHeirs leaves out the players who have been deleted.
func (c *carrier) findHeirs() map[game.PlayerID]heir {
	heirs := map[game.PlayerID]heir{}
	if !c.related {
		return heirs
	}
	present := map[game.PlayerID]playerAccess{}
	for _, now := range c.present.players {
		present[now.ID] = now
	}
	for _, before := range c.backup.players {
		// A merge can only make a player older. One who is younger has been given a used number.
		now, found := present[before.ID]
		sameHost := now.Realm == before.Realm || now.isRLogin() && before.isRLogin()
		if found && sameHost && now.Joined <= before.Joined {
			heirs[before.ID] = heir{playerAccess: now}
			continue
		}
		way := c.mergedWay(before.Identity)
		if way == nil {
			continue
		}
		if into, found := present[way.Player]; found && into.Joined <= before.Joined {
			heirs[before.ID] = heir{playerAccess: into, merged: way}
		}
	}
	return heirs
}

// mergedWay also finds a host's user who has been renumbered.
func (c *carrier) mergedWay(id Identity) *mergedLogin {
	var namesake *mergedLogin
	for i, way := range c.present.merged {
		if way.Identity == id {
			return &c.present.merged[i]
		}
		if way.Realm == id.Realm && way.HostName() == id.HostName() {
			namesake = &c.present.merged[i]
		}
	}
	return namesake
}

func (c *carrier) carryPlayers() {
	heirs := c.findHeirs()
	if c.newer {
		c.carryLogins(heirs)
		c.carryMergedRealms()
		c.carryMergedPasswords(heirs)
	}
	restoredAs := map[game.PlayerID]game.PlayerID{}
	for _, before := range c.backup.players {
		now, found := heirs[before.ID]
		if c.newer && now.merged != nil {
			c.Unmerged = append(c.Unmerged, before.Name)
		}
		if !found {
			continue
		}
		restoredAs[now.ID] = before.ID
		if c.newer {
			c.carryName(before, now)
			c.carryPassword(before, now)
		}
		switch {
		case now.Banned:
			c.ban(before.ID)
		case before.Banned && c.newer:
			c.BannedAgain = append(c.BannedAgain, c.nameOf(before.ID))
		}
	}
	for _, now := range c.present.players {
		if now.Banned {
			c.shutWaysIn(now, restoredAs[now.ID])
		}
	}
	if c.related {
		c.carryDeletions(heirs)
	}
	c.carrySysops(heirs)
	// No number is given twice, so that a later restore can tell who is who.
	if c.related && len(c.present.players) > 0 {
		last := slices.MaxFunc(c.present.players, func(a, b playerAccess) int { return cmp.Compare(a.ID, b.ID) })
		c.exec("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'players'", last.ID)
	}
}

// carryLogins goes round until none moves, since one player's new login may be another's old one.
func (c *carrier) carryLogins(heirs map[game.PlayerID]heir) {
	var waiting []playerAccess
	for _, before := range c.backup.players {
		if now, found := heirs[before.ID]; found && now.merged == nil && now.Identity != before.Identity {
			waiting = append(waiting, now.playerAccess)
		}
	}
	for left := 0; left != len(waiting); {
		left = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(now playerAccess) bool {
			c.exec("DELETE FROM merged_logins WHERE player = ? AND realm = ? AND login = ?",
				now.ID, now.Realm, now.Login)
			if c.holderOf(now.Identity) != 0 {
				return false
			}
			c.exec("UPDATE players SET realm = ?, login = ? WHERE id = ?", now.Realm, now.Login, now.ID)
			return true
		})
	}
}

func (c *carrier) carryName(before playerAccess, now heir) {
	if now.merged != nil {
		// The name of the record that was merged away may be the one that its player withdrew.
		withdrawn := now.Naming != nil && *now.Naming == NameAnswered && now.Name != before.Name
		if withdrawn && *before.Naming != NamePublic {
			c.exec(setName, game.NeutralName(before.ID), NameUnasked, before.ID)
		}
		return
	}
	if now.Name != before.Name {
		c.exec("UPDATE players SET name = ? WHERE id = ?", now.Name, before.ID)
		c.Names = append(c.Names, now.Name)
	}
	c.carryNaming(before.ID, now.playerAccess)
}

// carryNaming takes over what goes with a name and a login, from a format that has it.
func (c *carrier) carryNaming(id game.PlayerID, now playerAccess) {
	if now.Naming != nil {
		c.exec("UPDATE players SET naming = ?, real_name = ?, moved_from = ?, lost_number = ? WHERE id = ?",
			*now.Naming, now.RealName, now.MovedFrom, now.LostNumber, id)
	}
}

func (c *carrier) carryPassword(before playerAccess, now heir) {
	password := now.Password
	if now.merged != nil {
		password = now.merged.Password
	}
	if before.Realm == "" && password != before.Password {
		c.exec("UPDATE players SET password = ? WHERE id = ?", password, before.ID)
		c.notePassword(before.ID)
	}
}

// carryMergedPasswords is for the handles that a player had gained by merges before the backup.
func (c *carrier) carryMergedPasswords(heirs map[game.PlayerID]heir) {
	for _, before := range c.backup.merged {
		now, found := heirs[before.Player]
		if !found || before.Realm != "" {
			continue
		}
		password := now.Password
		if way := c.mergedWay(before.Identity); way != nil && way.Player == now.ID {
			password = way.Password
		}
		if password != before.Password {
			c.exec("UPDATE merged_logins SET password = ? WHERE realm = '' AND login = ?", password, before.Login)
			c.notePassword(before.Player)
		}
	}
}

func (c *carrier) notePassword(id game.PlayerID) {
	if name := c.nameOf(id); !slices.Contains(c.Passwords, name) {
		c.Passwords = append(c.Passwords, name)
	}
}

// shutWaysIn leads each login of a banned player to a banned record: the one given, or
// with none a new one.
func (c *carrier) shutWaysIn(banned playerAccess, record game.PlayerID) {
	ways := []mergedLogin{{Identity: banned.Identity, Password: banned.Password}}
	for _, way := range c.present.merged {
		if way.Player == banned.ID {
			ways = append(ways, way)
		}
	}
	for _, way := range ways {
		holder := c.holderOf(way.Identity)
		switch {
		case holder != 0 && way.Realm == "" && c.related:
			// If it is not banned by now, it is an earlier owner of the handle, with another password.
		case holder != 0:
			c.ban(holder)
		case record != 0:
			c.exec("INSERT INTO merged_logins (realm, login, player, password) VALUES (?, ?, ?, ?)",
				way.Realm, way.Login, record, way.Password)
		default:
			record = game.PlayerID(c.number(`INSERT INTO players (id, realm, login, password, name, joined, seen)
				VALUES ((SELECT ?1 WHERE ?1 > (SELECT max(seq) FROM sqlite_sequence WHERE name = 'players')),
					?2, ?3, ?4, ?5, ?6, ?7) RETURNING id`,
				banned.ID, way.Realm, way.Login, way.Password, banned.Name, banned.Joined, banned.Seen))
			c.carryNaming(record, banned)
			c.ban(record)
		}
	}
}

func (c *carrier) ban(id game.PlayerID) {
	if c.shutOut(id) {
		c.Bans = append(c.Bans, c.nameOf(id))
	}
}

// shutOut reports whether the player was not banned before.
func (c *carrier) shutOut(id game.PlayerID) bool {
	if c.number("UPDATE players SET banned = 1 WHERE id = ? AND NOT banned RETURNING 1", id) == 0 {
		return false
	}
	c.err = c.tx.retally(id)
	return true
}

func (c *carrier) holderOf(way Identity) game.PlayerID {
	return game.PlayerID(c.number("SELECT player FROM logins WHERE realm = ? AND login = ?", way.Realm, way.Login))
}

func (c *carrier) nameOf(id game.PlayerID) (name string) {
	if c.err == nil {
		name, c.err = one[string](c.tx, "SELECT name FROM players WHERE id = ?", id)
	}
	return name
}
