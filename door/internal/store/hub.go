package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// Hub is what the installation that runs a league knows of it and of its BBSes.
type Hub struct{ *database }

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

type hubBBSRow struct {
	HubBBS
	Heard int64
}

func (r hubBBSRow) value() (HubBBS, error) {
	b := r.HubBBS
	b.Heard = fromMillis(r.Heard)
	return b, nil
}

// Found makes the installation the hub of a new league, and its first member. The
// league takes over the deals that are given. It returns ErrTaken if it is in one.
func (s Hub) Found(m Membership, secrets HubSecrets, since game.Day, deals map[game.Contest][]uint64) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrTaken, `INSERT INTO hub (seed, certificate, private_key)
			SELECT ?, ?, ? WHERE NOT EXISTS (SELECT 1 FROM league WHERE NOT removed)`,
			secrets.Seed, secrets.Certificate, secrets.PrivateKey)
		if err != nil {
			return err
		}
		w := statements{tx: t}
		w.exec("INSERT INTO hub_bbses (name, state) VALUES (?, ?)", m.BBS, game.BBSHub)
		for contest, numbers := range deals {
			w.exec(addHubDeals, contest.String(), asJSON(numbers))
		}
		w.join(m, since)
		return w.err
	})
}

// Secrets returns ErrNotFound unless the installation is a hub.
func (s Hub) Secrets() (HubSecrets, error) {
	return one[HubSecrets](s.readers, "SELECT seed, certificate, private_key FROM hub")
}

// Address returns where members call the installation, which is nowhere unless it is a hub.
func (s Hub) Address() (string, error) {
	return orZero(one[string](s.readers, "SELECT address FROM league WHERE invitation = ''"))
}

// Move gives the hub an address.
func (s Hub) Move(address string) error {
	return s.change(survivesPowerCut, ErrNoLeague, "UPDATE league SET address = ? WHERE invitation = ''", address)
}

// Rename gives a BBS a name, or returns ErrTaken if another has it.
func (s Hub) Rename(bbs int64, name string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		if !w.renameBBS(bbs, name) && w.err == nil {
			return declined{ErrTaken}
		}
		return w.err
	})
}

// renameBBS reports whether the name was free.
func (w *statements) renameBBS(bbs int64, name string) bool {
	const rename = "UPDATE OR IGNORE hub_bbses SET first_name = ifnull(first_name, name), name = ? WHERE id = ?"
	if w.number(rename+" RETURNING 1", name, bbs) == 0 {
		return false
	}
	w.exec(restampAll)
	if w.number("SELECT state = ? FROM hub_bbses WHERE id = ?", game.BBSHub, bbs) != 0 {
		w.exec(renameOwnBBS, name)
	}
	return true
}

// NotePort records where serve has tried to listen for members, and any fault.
func (s Hub) NotePort(listen, fault string) error {
	return s.exec(survivesKill, "UPDATE hub SET listen = ?, port_fault = ?", listen, fault)
}

const selectBBSes = `SELECT id, name, ifnull(first_name, name) AS first_name, state, heard, cursor,
	release, fault, refusal FROM hub_bbses `

func loadHubBBSes(q querier) ([]HubBBS, error) { return allOf[hubBBSRow](q, selectBBSes+"ORDER BY id") }

// BBSes returns every BBS that has been invited, after the hub's own.
func (s Hub) BBSes() ([]HubBBS, error) { return loadHubBBSes(s.readers) }

// Invite gives a BBS, new or known, an invitation in place of any other. A member's
// key holds until that is used.
func (s Hub) Invite(name string, invitationHash []byte) error {
	// A newcomer may take the name that another has given up, but no two have one first name.
	return s.exec(survivesPowerCut, `INSERT INTO hub_bbses (name, state, invitation, first_name)
		VALUES (?1, ?2, ?3, (SELECT ?1 || ' ' || hex(randomblob(8)) FROM hub_bbses WHERE first_name = ?1))
		ON CONFLICT (name) DO UPDATE
		SET invitation = ?3, used = 0, key = iif(state = ?4, key, NULL), state = iif(state = ?4, ?4, ?2)`,
		name, game.BBSInvited, invitationHash, game.BBSMember)
}

// BBSWithKey returns the BBS that was admitted with a key, even one that is out of the
// league, or ErrNotFound.
func (s Hub) BBSWithKey(keyHash []byte) (HubBBS, error) {
	return oneOf[hubBBSRow](s.readers, selectBBSes+"WHERE key = ?", keyHash)
}

// InvitedBBS returns the BBS that an invitation is for, even one that has been removed.
// The errors are ErrNotFound, and ErrUsed if another key has taken the invitation.
func (s Hub) InvitedBBS(invitationHash, keyHash []byte) (HubBBS, error) {
	b, err := oneOf[hubBBSRow](s.readers, selectBBSes+"WHERE invitation = ?", invitationHash)
	if err != nil || b.State == game.BBSRemoved {
		return b, err
	}
	used, err := one[bool](s.readers, "SELECT used AND key IS NOT ? FROM hub_bbses WHERE id = ?", keyHash, b.ID)
	if used {
		return b, ErrUsed
	}
	return b, err
}

// Admit makes a member of an invited BBS, with a key. It returns ErrUsed if another was first.
func (s Hub) Admit(bbs int64, invitationHash, keyHash []byte) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		// This may be another installation, which could neither ban nor strike what the last one sent.
		if w.number("SELECT NOT used FROM hub_bbses WHERE invitation = ?", invitationHash) != 0 {
			w.forgetResults(bbs)
		}
		if w.err != nil {
			return w.err
		}
		return t.change(ErrUsed, `UPDATE hub_bbses SET used = 1, key = ?1, state = ?2
			WHERE invitation = ?3 AND (NOT used OR key = ?1) AND state != ?4`,
			keyHash, game.BBSMember, invitationHash, game.BBSRemoved)
	})
}

// forgetResults takes a BBS's players off every table, and has it start its journal again.
func (w *statements) forgetResults(bbs int64) {
	w.exec("UPDATE hub_bbses SET cursor = 0, fault = '', refusal = '' WHERE id = ?", bbs)
	w.exec(`REPLACE INTO hub_tables (contest)
		SELECT contest FROM hub_tables WHERE EXISTS (SELECT 1 FROM hub_players WHERE bbs = ?)`, bbs)
	w.exec("DELETE FROM hub_players WHERE bbs = ?", bbs)
}

// NoteHeard records a request from a BBS, and why it was refused whole, if it was.
func (s Hub) NoteHeard(bbs int64, now time.Time, release, fault string) error {
	const query = "UPDATE hub_bbses SET heard = ?, release = ?, fault = ? WHERE id = ?"
	return s.exec(survivesKill, query, now.UnixMilli(), release, fault, bbs)
}

// NoteRefusal records the last of a BBS's results to be refused.
func (s Hub) NoteRefusal(bbs int64, words string) error {
	return s.exec(survivesKill, "UPDATE hub_bbses SET refusal = ? WHERE id = ?", words, bbs)
}

// Dismiss takes a BBS out of the league, and its players off every table.
func (s Hub) Dismiss(bbs int64, as game.BBSState) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		w.exec("UPDATE hub_bbses SET state = ?, used = 1 WHERE id = ?", as, bbs)
		w.forgetResults(bbs)
		return w.err
	})
}
