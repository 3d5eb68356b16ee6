package store

import (
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/game"
)

// inRealm finds the realm ?1 under any tag or none. The backslash is the character after the bracket.
const inRealm = "(realm = ?1 OR realm > ?1 || '[' AND realm < ?1 || char(92))"

// An RLoginRealm is that of one BBS, with the players under all its tags.
type RLoginRealm struct {
	Realm   string
	Players int
	Seen    time.Time // the latest of them
}

type rloginRealmRow struct {
	RLoginRealm
	Seen int64
}

func (r rloginRealmRow) value() (RLoginRealm, error) {
	realm := r.RLoginRealm
	realm.Seen = time.Unix(r.Seen, 0)
	return realm, nil
}

// loadRLoginRealms leaves out the logins that were merged away, whose players have another way in.
func loadRLoginRealms(q querier) ([]RLoginRealm, error) {
	return allOf[rloginRealmRow](q, `SELECT substr(realm, 1, instr(realm || '[', '[') - 1) AS realm,
		count(*) AS players, max(seen) AS seen FROM players WHERE realm GLOB 'rlogin:*' GROUP BY 1`)
}

// isRLogin reports whether an RLogin BBS vouches for the player, whose realm can then change.
func (id Identity) isRLogin() bool { return strings.HasPrefix(id.Realm, "rlogin:") }

func hasPlayers(q querier, realm string) (bool, error) {
	return one[bool](q, "SELECT EXISTS (SELECT 1 FROM logins WHERE "+inRealm+")", realm)
}

// RealmHasPlayers reports whether any login has a realm, under any tag.
func (s HostUsers) RealmHasPlayers(realm string) (bool, error) { return hasPlayers(s.readers, realm) }

// A RealmMove is what came of giving a BBS's players another realm.
type RealmMove struct {
	Moved int
	// Twins have stayed, since their names lead to other records in the new realm.
	Twins []Twins
}

// Twins are two records with one login.
type Twins struct{ Old, New game.PlayerID }

// MoveRealm gives the logins of one realm another, and keeps their tags.
func (s HostUsers) MoveRealm(from, to string) (move RealmMove, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		move, err = t.moveRealm(from, to)
		return err
	})
	return move, err
}

func (t *tx) moveRealm(from, to string) (move RealmMove, err error) {
	const newRealm = "?2 || substr(way.realm, length(?1) + 1)"
	for _, table := range []string{"players", "merged_logins"} {
		moved, err := all[int](t, "UPDATE "+table+" AS way SET realm = "+newRealm+" WHERE "+inRealm+
			" AND NOT EXISTS (SELECT 1 FROM logins WHERE realm = "+newRealm+" AND login = way.login) RETURNING 1",
			from, to)
		if err != nil {
			return RealmMove{}, err
		}
		move.Moved += len(moved)
	}
	move.Twins, err = all[Twins](t, `SELECT DISTINCT way.player AS old, twin.player AS new
		FROM (SELECT * FROM logins WHERE `+inRealm+`) way
		JOIN logins twin ON twin.realm = `+newRealm+` AND twin.login = way.login
		WHERE twin.player != way.player ORDER BY 1`, from, to)
	return move, err
}

// carryMergedRealms is for the ways in that players had gained by merges before the backup,
// and whose BBS has moved since.
func (c *carrier) carryMergedRealms() {
	for _, before := range c.backup.merged {
		if !before.isRLogin() || slices.Contains(c.present.merged, before) {
			continue
		}
		for _, now := range c.present.merged {
			isSame := now.isRLogin() && now.Player == before.Player && now.Login == before.Login
			if isSame && c.holderOf(now.Identity) == 0 {
				c.exec("UPDATE merged_logins SET realm = ? WHERE realm = ? AND login = ?",
					now.Realm, before.Realm, now.Login)
			}
		}
	}
}
