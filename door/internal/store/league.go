package store

import (
	"encoding/json"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// League is the installation's membership of one, and how its syncs have gone.
type League struct{ *database }

// ErrNoLeague is the error for a league that has been left, perhaps in mid-sync.
var ErrNoLeague = errors.New("this BBS is in no league")

// A Membership is an installation's place in a league. It has no Name outside one.
type Membership struct {
	Name, BBS, Address string
	FirstBBS           string // the name that the BBS had before any rename
	FormerAddress      string // where the hub was, until it has answered at Address
	Invitation         string // holds a secret; empty on the hub
	Removed            bool   // the hub has said so

	Claimed, Tried, Synced time.Time
	Fault, Refusal         string
	BBSes                  []game.BBS // as the hub last told of them
	DealtUntil             game.Day
	Unsent                 int
	Listen, PortFault      string // as serve last found them, on the hub
	// Behind means that games are wanted, or that a hub's own tables are out of date.
	Behind bool
}

// Active reports whether the installation plays in a league.
func (m Membership) Active() bool { return m.Name != "" && !m.Removed }

// IsHub reports whether it is the league's hub.
func (m Membership) IsHub() bool { return m.Name != "" && m.Invitation == "" }

// cursorPosition is how far into the journal the hub has come.
const cursorPosition = "ifnull((SELECT position FROM league_journal WHERE mark = (SELECT cursor FROM league)), 0)"

type membershipRow struct {
	Membership
	Claimed, Tried, Synced int64
	BBSes                  []byte // JSON
}

func (r membershipRow) value() (Membership, error) {
	m := r.Membership
	m.Claimed = fromMillis(r.Claimed)
	m.Tried = fromMillis(r.Tried)
	m.Synced = fromMillis(r.Synced)
	err := json.Unmarshal(r.BBSes, &m.BBSes)
	return m, err
}

const selectMembership = `SELECT name, bbs, ifnull(first_bbs, bbs) AS first_bbs, invitation, removed,
		address, former_address, claimed, tried, synced, fault, refusal, bbses,
		ifnull(listen, '') AS listen, ifnull(port_fault, '') AS port_fault,
		(SELECT ifnull(substr(max(contest), 1, 10), '') FROM league_deals) AS dealt_until,
		(SELECT count(*) FROM league_journal WHERE position > ` + cursorPosition + `) AS unsent,
		EXISTS (SELECT 1 FROM league_games WHERE actions IS NULL)
			OR EXISTS (SELECT contest, stamp FROM hub_tables EXCEPT SELECT contest, stamp FROM league_tables) AS behind
	FROM league LEFT JOIN hub`

func loadMembership(q querier) (Membership, error) {
	return orZero(oneOf[membershipRow](q, selectMembership))
}

// Membership returns the installation's.
func (s League) Membership() (Membership, error) { return loadMembership(s.readers) }

// Name returns that of the league in which the installation plays, if any. It is quicker
// than Membership.
func (s League) Name() (string, error) {
	return orZero(one[string](s.readers, "SELECT name FROM league WHERE NOT removed"))
}

// Join makes the installation a member, which is to send its results since a day.
func (s League) Join(m Membership, since game.Day) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		w.join(m, since)
		return w.err
	})
}

// join starts the journal with the results since a day, and forgets any league before.
func (w *statements) join(m Membership, since game.Day) {
	w.forgetLeague("")
	w.exec("DELETE FROM league")
	w.exec("INSERT INTO league (name, bbs, address, announced, invitation, since) VALUES (?1, ?2, ?3, ?3, ?4, ?5)",
		m.Name, m.BBS, m.Address, m.Invitation, since)
	w.exec("INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results ORDER BY id")
}

// Rejoin gives a member a new invitation to the league that it is in.
func (s League) Rejoin(m Membership) error {
	const query = "UPDATE league SET address = ?1, announced = ?1, former_address = '', invitation = ?2"
	return s.change(survivesPowerCut, ErrNoLeague, query, m.Address, m.Invitation)
}

// FollowHub has a member call its hub at an address. Announced is what the hub there gives
// as its own, if it has answered and says.
func (s League) FollowHub(address, announced string) error {
	return s.change(survivesPowerCut, ErrNoLeague, `UPDATE league
		SET address = ?1, announced = iif(?2 = '', announced, ?2),
			former_address = CASE WHEN former_address != '' OR address = ?1 THEN former_address ELSE address END
		WHERE invitation != ''`, address, announced)
}

// renameOwnBBS keeps the first name, from which the players' tags are made.
const renameOwnBBS = "UPDATE league SET first_bbs = ifnull(first_bbs, bbs), bbs = ?1 WHERE bbs != ?1"

// forgetLeague deletes all that came from a hub. The deals up to today stay, since they
// show which of this BBS's own are still secret.
func (w *statements) forgetLeague(today game.Day) {
	w.exec("DELETE FROM league_deals WHERE substr(contest, 1, 10) > ?", today)
	w.exec("DELETE FROM news WHERE kind = 'league'")
	w.empty("league_tables", "league_games", "league_journal")
}

func (w *statements) empty(tables ...string) {
	for _, table := range tables {
		w.exec("DELETE FROM " + table)
	}
}

// Leave forgets the league. On its hub, that ends it.
func (s League) Leave(today game.Day) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t}
		w.forgetLeague(today)
		w.empty("league", "hub", "hub_bbses", "hub_deals", "hub_tables", "hub_arrivals", "hub_former_months")
		return w.err
	})
}

// NoteRemoval is like Leave, but keeps what tells the sysop why. It returns
// ErrNoLeague if the installation has had another invitation since.
func (s League) NoteRemoval(m Membership, today game.Day) error {
	// No day is as late as "never", so the journal stays empty.
	const query = "UPDATE league SET removed = 1, since = 'never', bbses = '[]' WHERE invitation = ?"
	return s.write(survivesPowerCut, func(t *tx) error {
		w := statements{tx: t, err: t.change(ErrNoLeague, query, m.Invitation)}
		w.forgetLeague(today)
		return w.err
	})
}

// ClaimSync returns ErrStale unless this node is the first to claim the sync that
// follows the one in m.
func (s League) ClaimSync(m Membership, now time.Time) error {
	const query = "UPDATE league SET claimed = ? WHERE claimed = ?"
	return s.change(survivesKill, ErrStale, query, now.UnixMilli(), millis(m.Claimed))
}

// ReleaseSync lets another node take over a sync that was cut short.
func (s League) ReleaseSync() error { return s.exec(survivesKill, "UPDATE league SET claimed = tried") }

// NoteSync records how a sync has ended. One that was whole has no fault.
func (s League) NoteSync(now time.Time, fault string) error {
	const query = "UPDATE league SET tried = ?1, fault = ?2, synced = iif(?2 = '', ?1, synced)"
	return s.exec(survivesKill, query, now.UnixMilli(), fault)
}
