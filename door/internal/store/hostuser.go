package store

import (
	"strings"
	"time"

	"soldoor/door/internal/game"
)

// HostUsers are the players whom a BBS knows by a number, which a pack of its user file may change.
type HostUsers struct{ *database }

// HostIdentity returns the identity of a host's user. The number is part of it, since some hosts
// strip punctuation from names, and two users can then share one. A name holds no tab.
func HostIdentity(realm, name, user string) Identity {
	return Identity{Realm: realm, Login: name + "\t" + user}
}

// HostName returns the name that HostIdentity was given.
func (id Identity) HostName() string {
	name, _, _ := strings.Cut(id.Login, "\t")
	return name
}

// User returns the host's user number, if the login has one. Some hosts give 0
// to everyone.
func (id Identity) User() string {
	if _, user, _ := strings.Cut(id.Login, "\t"); user != "0" {
		return user
	}
	return ""
}

// SameUser returns the players who have an identity's realm and user number under any name, the
// newest first.
func (s HostUsers) SameUser(id Identity) ([]Profile, error) {
	if id.User() == "" {
		return nil, nil
	}
	const where = "WHERE l.realm = ? AND substr(l.login, instr(l.login, char(9))) = ? ORDER BY id DESC"
	return allOf[profileRow](s.readers, selectLogins+where, id.Realm, "\t"+id.User())
}

// Namesakes returns the players who have an identity's realm and name under another user number.
func (s HostUsers) Namesakes(id Identity) ([]Profile, error) {
	// The line feed is the character after the tab.
	const where = "WHERE l.realm = ? AND l.login > ? AND l.login < ? AND l.login != ?"
	return allOf[profileRow](s.readers, selectLogins+where, id.Realm, id.HostName()+"\t", id.HostName()+"\n", id.Login)
}

// Packed returns when a BBS's users were last found to have been renumbered, or the start of 1970.
func (s HostUsers) Packed() (time.Time, error) {
	seconds, err := one[int64](s.readers, "SELECT packed FROM installation")
	return time.Unix(seconds, 0), err
}

// NotePack records that by some time a pack had given a user the number in this identity, which
// those of other names have therefore lost.
func (s HostUsers) NotePack(id Identity, by time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		w.exec("UPDATE installation SET packed = max(packed, ?)", by.Unix())
		w.exec(`UPDATE players SET lost_number = 1
			WHERE id IN (SELECT player FROM logins WHERE realm = ?1 AND substr(login, instr(login, char(9))) = ?3)
			AND id NOT IN (SELECT player FROM logins WHERE realm = ?1 AND login = ?2)`,
			id.Realm, id.Login, "\t"+id.User())
		return w.err
	})
}

// Renumber gives a player another user number, under every name that had the old one. It keeps
// movedFrom for [Profile.MovedFrom]. A login that is taken stays as it is.
func (s HostUsers) Renumber(who Profile, user, movedFrom string) error {
	return s.write(survivesKill, func(t *tx) error { return t.renumber(who, user, movedFrom) })
}

func (t *tx) renumber(who Profile, user, movedFrom string) error {
	const set = ` AS way SET login = substr(login, 1, instr(login, char(9))) || ?4
		WHERE realm = ?2 AND substr(login, instr(login, char(9)) + 1) = ?3 AND NOT EXISTS (
			SELECT 1 FROM logins WHERE realm = ?2 AND login = substr(way.login, 1, instr(way.login, char(9))) || ?4)`
	w := statements{tx: t}
	w.exec("UPDATE players"+set+" AND id = ?1", who.ID, who.Realm, who.User(), user)
	w.exec("UPDATE merged_logins"+set+" AND player = ?1", who.ID, who.Realm, who.User(), user)
	w.exec(dropSysop, who.ID)
	w.exec("UPDATE players SET moved_from = ? WHERE id = ?", movedFrom, who.ID)
	return w.err
}

// ReplaceUnused deletes a record that holds nothing, and gives its user number to another player.
// It returns ErrTaken if the record holds anything.
func (s HostUsers) ReplaceUnused(unused, by Profile) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrTaken, `DELETE FROM players WHERE id = ?1 AND NOT banned AND free_games = 0 AND hints = ?2
			AND NOT EXISTS (SELECT 1 FROM results WHERE player = ?1)
			AND NOT EXISTS (SELECT 1 FROM games WHERE player = ?1)
			AND NOT EXISTS (SELECT 1 FROM attempts WHERE player = ?1)
			AND NOT EXISTS (SELECT 1 FROM race_sides WHERE player = ?1)
			AND NOT EXISTS (SELECT 1 FROM merged_logins WHERE player = ?1)`, unused.ID, NewRecord().Hints)
		if err != nil {
			return err
		}
		return t.renumber(by, unused.User(), "")
	})
}

// ChangeLogin replaces one of a player's ways in.
func (s HostUsers) ChangeLogin(old Identity, login string) error {
	return s.write(survivesKill, func(t *tx) error {
		const set = " SET login = ? WHERE realm = ? AND login = ?"
		w := statements{tx: t}
		w.exec("UPDATE players"+set, login, old.Realm, old.Login)
		w.exec("UPDATE merged_logins"+set, login, old.Realm, old.Login)
		return w.err
	})
}

// Confirm notes that a player's user number is theirs, and the digest of their real name.
func (s HostUsers) Confirm(id game.PlayerID, realName string) error {
	return s.exec(survivesKill, "UPDATE players SET lost_number = 0, real_name = ? WHERE id = ?", realName, id)
}
