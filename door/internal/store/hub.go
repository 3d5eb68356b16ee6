package store

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrUsed is the error for an invitation that another installation has taken up.
var ErrUsed = errors.New("the invitation has been used")

// HubSecrets are made with a league, and never change.
type HubSecrets struct{ Seed, Certificate, PrivateKey []byte }

// A HubBBS is a BBS as the hub knows it.
type HubBBS struct {
	game.BBS
	ID                      int64
	FirstName               string // which a rename leaves as it is
	Cursor                  int64
	Release, Fault, Refusal string
}

// Found makes the installation the hub of a new league, and its first member. The
// league takes over the deals that are given. It returns ErrTaken if it is in one.
func (s *Store) Found(m Membership, secrets HubSecrets, since game.Day, deals map[game.Contest][]uint64) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrTaken, "INSERT INTO hub (seed, certificate, private_key) SELECT ?, ?, ? WHERE NOT EXISTS (SELECT 1 FROM league WHERE NOT removed)",
			secrets.Seed, secrets.Certificate, secrets.PrivateKey)
		if err != nil {
			return err
		}
		w := statements{tx: t}
		w.exec("INSERT INTO hub_bbses (name, state) VALUES (?, ?)", m.BBS, game.BBSHub)
		for contest, numbers := range deals {
			w.exec("INSERT INTO hub_deals VALUES (?, ?)", contest.String(), asJSON(numbers))
		}
		return errors.Join(w.err, t.join(m, since))
	})
}

// HubSecrets returns ErrNotFound unless the installation is a hub.
func (s *Store) HubSecrets() (HubSecrets, error) {
	return one(s.db, func(rows *sql.Rows, h *HubSecrets) error {
		return rows.Scan(&h.Seed, &h.Certificate, &h.PrivateKey)
	}, "SELECT seed, certificate, private_key FROM hub")
}

// NotePort records where serve has tried to listen for members, and any fault.
func (s *Store) NotePort(listen, fault string) error {
	return s.exec(survivesKill, "UPDATE hub SET listen = ?, port_fault = ?", listen, fault)
}

// HubDeals returns the numbers of the deals that have been worked out so far.
func (s *Store) HubDeals() (map[game.Contest][]uint64, error) {
	deals := map[game.Contest][]uint64{}
	_, err := all(s.db, func(rows *sql.Rows, numbers *[]uint64) error {
		var c game.Contest
		err := rows.Scan(contestColumn{&c}, jsonColumn[[]uint64]{numbers})
		deals[c] = *numbers
		return err
	}, "SELECT contest, numbers FROM hub_deals")
	return deals, err
}

// HubKeepsFrom returns the first day that the hub has not forgotten.
func (s *Store) HubKeepsFrom() (game.Day, error) {
	return one(s.db, scalar[game.Day], "SELECT ifnull(substr(min(contest), 1, 10), '') FROM hub_deals")
}

// AddHubDeals saves the work of dealing a contest again.
func (s *Store) AddHubDeals(c game.Contest, numbers []uint64) error {
	return s.exec(survivesKill, "INSERT OR IGNORE INTO hub_deals SELECT ?, ? FROM hub", c.String(), asJSON(numbers))
}

const selectBBSes = "SELECT id, name, ifnull(first_name, name), state, heard, cursor, release, fault, refusal " +
	"FROM hub_bbses "

func scanBBS(rows *sql.Rows, b *HubBBS) error {
	var heard int64
	err := rows.Scan(&b.ID, &b.Name, &b.FirstName, &b.State, &heard, &b.Cursor, &b.Release, &b.Fault, &b.Refusal)
	b.Heard = fromMillis(heard)
	return err
}

func loadHubBBSes(q querier) ([]HubBBS, error) { return all(q, scanBBS, selectBBSes+"ORDER BY id") }

// HubBBSes returns every BBS that has been invited, after the hub's own.
func (s *Store) HubBBSes() ([]HubBBS, error) { return loadHubBBSes(s.db) }

// Invite gives a BBS, new or known, an invitation in place of any other. A member's
// key holds until that is used.
func (s *Store) Invite(name string, invitationHash []byte) error {
	return s.exec(survivesPowerCut, `INSERT INTO hub_bbses (name, state, invitation) VALUES (?1, ?2, ?3)
		ON CONFLICT (name) DO UPDATE SET invitation = ?3, used = 0, key = iif(state = ?4, key, NULL), state = iif(state = ?4, ?4, ?2)`,
		name, game.BBSInvited, invitationHash, game.BBSMember)
}

// BBSWithKey returns the BBS that was admitted with a key, even one that is out of the
// league, or ErrNotFound.
func (s *Store) BBSWithKey(keyHash []byte) (HubBBS, error) {
	return one(s.db, scanBBS, selectBBSes+"WHERE key = ?", keyHash)
}

// InvitedBBS returns the BBS that an invitation is for, even one that has been removed.
// The errors are ErrNotFound, and ErrUsed if another key has taken the invitation.
func (s *Store) InvitedBBS(invitationHash, keyHash []byte) (HubBBS, error) {
	b, err := one(s.db, scanBBS, selectBBSes+"WHERE invitation = ?", invitationHash)
	if err != nil || b.State == game.BBSRemoved {
		return b, err
	}
	used, err := one(s.db, scalar[bool], "SELECT used AND key IS NOT ? FROM hub_bbses WHERE id = ?", keyHash, b.ID)
	if used {
		return b, ErrUsed
	}
	return b, err
}

// Admit makes a member of an invited BBS, with a key. It returns ErrUsed if another was first.
func (s *Store) Admit(bbs int64, invitationHash, keyHash []byte) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		// This may be another installation, which could neither ban nor strike what the last one sent.
		if w.number("SELECT NOT used FROM hub_bbses WHERE invitation = ?", invitationHash) != 0 {
			w.forgetResults(bbs)
		}
		return cmp.Or(w.err, t.change(ErrUsed, "UPDATE hub_bbses SET used = 1, key = ?1, state = ?2 WHERE invitation = ?3 AND (NOT used OR key = ?1) AND state != ?4",
			keyHash, game.BBSMember, invitationHash, game.BBSRemoved))
	})
}

// MoveHub gives the hub an address, and its own BBS a name. It returns ErrTaken if
// another BBS has that name.
func (s *Store) MoveHub(address, bbs string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrTaken, `UPDATE OR IGNORE hub_bbses SET first_name = ifnull(first_name, name), name = ?
			WHERE state = ?`, bbs, game.BBSHub)
		if err != nil {
			return err
		}
		w := statements{tx: t}
		w.exec("REPLACE INTO hub_tables (contest) SELECT contest FROM hub_tables, league WHERE bbs != ?", bbs)
		w.exec("UPDATE league SET first_bbs = ifnull(first_bbs, bbs), bbs = ?, address = ?", bbs, address)
		return w.err
	})
}

// forgetResults takes a BBS's players off every table, and has it start its journal again.
func (w *statements) forgetResults(bbs int64) {
	w.exec("UPDATE hub_bbses SET cursor = 0, fault = '', refusal = '' WHERE id = ?", bbs)
	w.exec("REPLACE INTO hub_tables (contest) SELECT contest FROM hub_tables WHERE EXISTS (SELECT 1 FROM hub_players WHERE bbs = ?)", bbs)
	w.exec("DELETE FROM hub_players WHERE bbs = ?", bbs)
}

// NoteHeard records a request from a BBS, and why it was refused whole, if it was.
func (s *Store) NoteHeard(bbs int64, now time.Time, release, fault string) error {
	return s.exec(survivesKill, "UPDATE hub_bbses SET heard = ?, release = ?, fault = ? WHERE id = ?", now.UnixMilli(), release, fault, bbs)
}

// Dismiss takes a BBS out of the league, and its players off every table.
func (s *Store) Dismiss(bbs int64, as game.BBSState) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		w.exec("UPDATE hub_bbses SET state = ?, used = 1 WHERE id = ?", as, bbs)
		w.forgetResults(bbs)
		return w.err
	})
}

// HubStamps returns that of each table.
func (s *Store) HubStamps() (map[game.Contest]int64, error) { return loadStamps(s.db, "hub_tables") }

// HubPlayers returns how each is shown. A later namesake on one BBS gets a number.
func (s *Store) HubPlayers() (map[game.Tag]game.LeaguePlayer, error) {
	players := map[game.Tag]game.LeaguePlayer{}
	_, err := all(s.db, func(rows *sql.Rows, tag *game.Tag) error {
		var p game.LeaguePlayer
		err := rows.Scan(tag, &p.Name, &p.BBS)
		players[*tag] = p
		return err
	}, "SELECT tag, iif(namesake = 1, p.name, substr(p.name, 1, 24) || ' #' || namesake), b.name FROM hub_players p JOIN hub_bbses b ON id = bbs")
	return players, err
}

// HubResults returns a contest's, or their sums where it adds them up.
func (s *Store) HubResults(c game.Contest) ([]game.LeagueResult, error) {
	query := "SELECT player, deal, game, figure, count FROM hub_results WHERE contest = ?"
	if c.Series.Deals == 0 {
		query = "SELECT player, 0, game, figure, count FROM hub_totals WHERE contest = ?"
	}
	return all(s.db, func(rows *sql.Rows, r *game.LeagueResult) error {
		return rows.Scan((*int64)(&r.Player), dealNumber{&r.Deal}, (*int64)(&r.Game), &r.Figure, &r.Count)
	}, query, c.String())
}

// HubGames returns those of some games that are there.
func (s *Store) HubGames(ids []game.LeagueGameID) ([]HubResult, error) {
	return all(s.db, scanHubResult, selectHubResults+"WHERE game IN (SELECT value FROM json_each(?))", asJSON(ids))
}

// ForgetContests deletes the tables of those that began before a day, and some of
// their results: all of a large league's month would hold the lock for too long.
func (s *Store) ForgetContests(before game.Day) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		for _, table := range []string{"hub_tables", "hub_deals", "hub_totals", "hub_former_months"} {
			w.exec("DELETE FROM "+table+" WHERE contest < ?", before)
		}
		w.exec("DELETE FROM hub_results WHERE game IN (SELECT game FROM hub_results WHERE contest < ? LIMIT 1000)", before)
		w.exec(`DELETE FROM hub_arrivals
			WHERE position IN (SELECT position FROM hub_arrivals WHERE contest < ? LIMIT 1000)`, before)
		return w.err
	})
}
