package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrTaken is the error for a login that another player has.
var ErrTaken = errors.New("that name is taken")

// An Identity is how a player is found at the start of a call.
type Identity struct {
	Realm string // who vouches for the player; empty for a password account
	Login string // unique within the realm
}

// A Player is who someone is.
type Player struct {
	ID game.PlayerID
	Identity
	Name         string
	Naming       Naming
	PasswordHash string
	Banned       bool
	Joined, Seen time.Time
	New          bool // AddPlayer has just made them

	RealName   string // a digest of the one that the host gives beside an alias, if it does
	MovedFrom  string // the user number that they had before a move that may have been a mistake
	LostNumber bool   // a pack has given their user number to another
}

const (
	playerColumns = "id, name, naming, banned, joined, seen, real_name, moved_from, lost_number"
	selectPlayers = "SELECT " + playerColumns + ", realm, login, password FROM players "
	// selectLogins gives a merged player once for each way in, with that way's password.
	selectLogins = "SELECT " + playerColumns + ", l.realm, l.login, l.password FROM logins l JOIN players ON id = player "
)

func scanPlayer(rows *sql.Rows, p *Player) error {
	var joined, seen int64
	err := rows.Scan(&p.ID, &p.Name, &p.Naming, &p.Banned, &joined, &seen,
		&p.RealName, &p.MovedFrom, &p.LostNumber, &p.Realm, &p.Login, &p.PasswordHash)
	p.Joined, p.Seen = time.Unix(joined, 0), time.Unix(seen, 0)
	return err
}

func findPlayer(q querier, id Identity) (Player, error) {
	return one(q, scanPlayer, selectLogins+"WHERE l.realm = ? AND l.login = ?", id.Realm, id.Login)
}

// Player returns the player with an identity, or ErrNotFound.
func (s *Store) Player(id Identity) (Player, error) { return findPlayer(s.db, id) }

// PlayerByID returns the player with a number, or ErrNotFound.
func (s *Store) PlayerByID(id game.PlayerID) (Player, error) {
	return one(s.db, scanPlayer, selectPlayers+"WHERE id = ?", id)
}

// IdentityOf returns how a player signs in.
func (s *Store) IdentityOf(id game.PlayerID) (Identity, error) {
	return one(s.db, func(rows *sql.Rows, found *Identity) error { return rows.Scan(&found.Realm, &found.Login) }, "SELECT realm, login FROM players WHERE id = ?", id)
}

// Players returns every player, oldest first.
func (s *Store) Players() ([]Player, error) {
	return all(s.db, scanPlayer, selectPlayers+"ORDER BY id")
}

// MergedLogins returns the ways in that players have gained by merges.
func (s *Store) MergedLogins() (map[game.PlayerID][]Identity, error) {
	found, err := all(s.db, func(rows *sql.Rows, p *Player) error {
		return rows.Scan(&p.ID, &p.Realm, &p.Login)
	}, "SELECT player, realm, login FROM merged_logins")
	logins := map[game.PlayerID][]Identity{}
	for _, p := range found {
		logins[p.ID] = append(logins[p.ID], p.Identity)
	}
	return logins, err
}

// AddPlayer makes a player, or returns ErrTaken.
func (s *Store) AddPlayer(id Identity, name, passwordHash string, now time.Time) (added Player, err error) {
	// A BBS's player is simply made again, but a password is worth a sync.
	err = s.write(durability(passwordHash != ""), func(t *tx) error {
		added, err = t.addPlayer(id, name, passwordHash, now)
		return err
	})
	return added, err
}

func (t *tx) addPlayer(id Identity, name, passwordHash string, now time.Time) (Player, error) {
	err := t.change(ErrTaken, `INSERT INTO players (realm, login, name, password, joined, seen)
		SELECT ?1, ?2, ?3, ?4, ?5, ?5 WHERE NOT EXISTS (SELECT 1 FROM logins WHERE realm = ?1 AND login = ?2)`,
		id.Realm, id.Login, name, passwordHash, now.Unix())
	if err != nil {
		return Player{}, err
	}
	added, err := findPlayer(t, id)
	added.New = true
	return added, err
}

// MarkSeen notes that a player has called.
func (s *Store) MarkSeen(id game.PlayerID, now time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrNotFound, "UPDATE players SET seen = ? WHERE id = ?", now.Unix(), id)
	})
}

// SetPasswordHash replaces a player's password, for each handle that they have.
func (s *Store) SetPasswordHash(id game.PlayerID, hash string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if _, err := t.exec("UPDATE merged_logins SET password = ? WHERE player = ? AND realm = ''", hash, id); err != nil {
			return err
		}
		return t.change(ErrNotFound, "UPDATE players SET password = ? WHERE id = ?", hash, id)
	})
}

// Rename changes a player's name and login, or returns ErrTaken.
func (s *Store) Rename(id game.PlayerID, name, login string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		// A handle that was merged into this player is theirs to go back to.
		if _, err := t.exec("DELETE FROM merged_logins WHERE player = ? AND realm = '' AND login = ?", id, login); err != nil {
			return err
		}
		return t.change(ErrTaken, `UPDATE OR IGNORE players SET name = ?, login = ?, naming = iif(naming = ?, naming, ?)
			WHERE id = ?`, name, login, NamePublic, NameAnswered, id)
	})
}

// SetBanned bans a player, which also takes them off the boards, or lifts the
// ban and puts them back.
func (s *Store) SetBanned(id game.PlayerID, banned bool) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		if err := t.change(ErrNotFound, "UPDATE players SET banned = ? WHERE id = ?", banned, id); err != nil {
			return err
		}
		return t.retally(id)
	})
}

// DeletePlayer removes a player with all their games and results.
func (s *Store) DeletePlayer(id game.PlayerID) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		return t.change(ErrNotFound, "DELETE FROM players WHERE id = ?", id)
	})
}
