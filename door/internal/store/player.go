package store

import (
	"cmp"
	"time"

	"soldoor/door/internal/game"
)

// Players is who everyone is, and how they come in.
type Players struct{ *database }

// An Identity is how a player is found at the start of a call.
type Identity struct {
	Realm string // who vouches for the player; empty for a password account
	Login string // unique within the realm
}

// Naming says how a player came by the name that others see.
type Naming string

// The kinds of Naming.
const (
	NamePublic   Naming = "public"   // a handle, or a name that the host gave for showing
	NameShown    Naming = "shown"    // the host's, which an earlier release showed unasked
	NameUnasked  Naming = "unasked"  // a neutral one, until the player has answered
	NameAnswered Naming = "answered" // the player's choice, or the sysop's
)

// A Profile is who a player is.
type Profile struct {
	ID game.PlayerID
	Identity
	Name         string
	Naming       Naming
	PasswordHash string `db:"password"`
	Banned       bool
	Joined, Seen time.Time
	New          bool // Add has just made them

	RealName   string // a digest of the one that the host gives beside an alias, if it does
	MovedFrom  string // the user number that they had before a move that may have been a mistake
	LostNumber bool   // a pack has given their user number to another
}

type profileRow struct {
	Profile
	Joined, Seen int64
}

func (r profileRow) value() (Profile, error) {
	p := r.Profile
	p.Joined = time.Unix(r.Joined, 0)
	p.Seen = time.Unix(r.Seen, 0)
	return p, nil
}

const (
	selectProfile = "SELECT id, name, naming, banned, joined, seen, real_name, moved_from, lost_number, "
	selectPlayers = selectProfile + "realm, login, password FROM players "
	// selectLogins gives a merged player once for each way in, with that way's password.
	selectLogins = selectProfile + "l.realm, l.login, l.password FROM logins l JOIN players ON id = player "
)

func findPlayer(q querier, id Identity) (Profile, error) {
	return oneOf[profileRow](q, selectLogins+"WHERE l.realm = ? AND l.login = ?", id.Realm, id.Login)
}

// Find returns the player with an identity, or ErrNotFound.
func (s Players) Find(id Identity) (Profile, error) { return findPlayer(s.readers, id) }

// ByID returns the player with a number, or ErrNotFound.
func (s Players) ByID(id game.PlayerID) (Profile, error) {
	return oneOf[profileRow](s.readers, selectPlayers+"WHERE id = ?", id)
}

// IdentityOf returns how a player signs in.
func (s Players) IdentityOf(id game.PlayerID) (Identity, error) {
	return one[Identity](s.readers, "SELECT realm, login FROM players WHERE id = ?", id)
}

// All returns every player, oldest first.
func (s Players) All() ([]Profile, error) {
	return allOf[profileRow](s.readers, selectPlayers+"ORDER BY id")
}

// Options returns each player's, as in their Record.
func (s Players) Options() (map[game.PlayerID]string, error) {
	type optionsRow struct {
		ID      game.PlayerID
		Options string
	}
	rows, err := all[optionsRow](s.readers, "SELECT id, options FROM players")
	options := map[game.PlayerID]string{}
	for _, r := range rows {
		options[r.ID] = r.Options
	}
	return options, err
}

// A mergedLogin is a way in that a player has gained by a merge.
type mergedLogin struct {
	Identity
	Player   game.PlayerID
	Password string
}

// MergedLogins returns the ways in that players have gained by merges.
func (s Players) MergedLogins() (map[game.PlayerID][]Identity, error) {
	rows, err := all[mergedLogin](s.readers, "SELECT player, realm, login FROM merged_logins")
	logins := map[game.PlayerID][]Identity{}
	for _, r := range rows {
		logins[r.Player] = append(logins[r.Player], r.Identity)
	}
	return logins, err
}

// Add makes a player, or returns ErrTaken.
func (s Players) Add(id Identity, name, passwordHash string, now time.Time) (added Profile, err error) {
	// A BBS's player is simply made again, but a password is worth a sync.
	durability := survivesKill
	if passwordHash != "" {
		durability = survivesPowerCut
	}
	err = s.write(durability, func(t *tx) error {
		added, err = t.addPlayer(id, name, passwordHash, now)
		return err
	})
	return added, err
}

// AddUnnamed makes a player under a neutral name, or returns ErrTaken.
func (s Players) AddUnnamed(id Identity, now time.Time) (added Profile, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		if added, err = t.addPlayer(id, "", "", now); err != nil {
			return err
		}
		added.Name = game.NeutralName(added.ID)
		added.Naming = NameUnasked
		return t.exec(setName, added.Name, added.Naming, added.ID)
	})
	return added, err
}

func (t *tx) addPlayer(id Identity, name, passwordHash string, now time.Time) (Profile, error) {
	err := t.change(ErrTaken, `INSERT INTO players (realm, login, name, password, joined, seen)
		SELECT ?1, ?2, ?3, ?4, ?5, ?5 WHERE NOT EXISTS (SELECT 1 FROM logins WHERE realm = ?1 AND login = ?2)`,
		id.Realm, id.Login, name, passwordHash, now.Unix())
	if err != nil {
		return Profile{}, err
	}
	added, err := findPlayer(t, id)
	added.New = true
	return added, err
}

// needPlayers declines with ErrNotFound if a player is gone. It passes over the ID 0.
func (t *tx) needPlayers(players ...game.PlayerID) error {
	for _, player := range players {
		_, err := one[int](t, "SELECT 1 WHERE ?1 = 0 OR EXISTS (SELECT 1 FROM players WHERE id = ?1)", player)
		if err != nil {
			return declineIfMissing(err)
		}
	}
	return nil
}

// MarkSeen notes that a player has called.
func (s Players) MarkSeen(id game.PlayerID, now time.Time) error {
	return s.change(survivesKill, ErrNotFound, "UPDATE players SET seen = ? WHERE id = ?", now.Unix(), id)
}

// SetPasswordHash replaces a player's password, for each handle that they have.
func (s Players) SetPasswordHash(id game.PlayerID, hash string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if err := t.change(ErrNotFound, "UPDATE players SET password = ? WHERE id = ?", hash, id); err != nil {
			return err
		}
		return t.exec("UPDATE merged_logins SET password = ? WHERE player = ? AND realm = ''", hash, id)
	})
}

const setName = "UPDATE players SET name = ?, naming = ? WHERE id = ?"

// SetName changes the name that others see, and no login.
func (s Players) SetName(id game.PlayerID, name string, naming Naming) error {
	return s.change(survivesPowerCut, ErrNotFound, setName, name, naming, id)
}

// Rename changes a player's name and login. It returns ErrTaken if the login leads to another.
func (s Players) Rename(id game.PlayerID, name string, naming Naming, login string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrTaken, `UPDATE players AS p SET name = ?2, naming = ?3, login = ?4 WHERE id = ?1
			AND NOT EXISTS (SELECT 1 FROM logins WHERE realm = p.realm AND login = ?4 AND player != ?1)`,
			id, name, naming, login)
		if err != nil {
			return err
		}
		// A handle that was merged into this player is theirs to go back to.
		return t.exec(`DELETE FROM merged_logins
			WHERE player = ?1 AND (realm, login) = (SELECT realm, login FROM players WHERE id = ?1)`, id)
	})
}

// SetBanned bans a player, which also takes them off the boards, or lifts the
// ban and puts them back.
func (s Players) SetBanned(id game.PlayerID, banned bool) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if err := t.change(ErrNotFound, "UPDATE players SET banned = ? WHERE id = ?", banned, id); err != nil {
			return err
		}
		if banned {
			if err := cmp.Or(t.closeRaces(id), t.exec(dropSysop, id)); err != nil {
				return err
			}
		}
		return t.retally(id)
	})
}

// Delete removes a player with all their games and results.
func (s Players) Delete(id game.PlayerID) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if err := t.closeRaces(id); err != nil {
			return err
		}
		return t.change(ErrNotFound, "DELETE FROM players WHERE id = ?", id)
	})
}
