package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// ErrNoLeague is the error for a league that has been left, perhaps in mid-sync.
var ErrNoLeague = errors.New("this BBS is in no league")

// A Membership is an installation's place in a league. It has no Name outside one.
type Membership struct {
	Name, BBS, Address string
	FirstBBS           string // the name that the BBS had before any rename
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

func loadMembership(q querier) (Membership, error) {
	return oneOrZero(q, func(rows *sql.Rows, m *Membership) error {
		var claimed, tried, synced int64
		err := rows.Scan(&m.Name, &m.BBS, &m.Address, &m.Invitation, &m.Removed, &claimed, &tried, &synced, &m.Fault, &m.Refusal,
			jsonColumn[[]game.BBS]{&m.BBSes}, &m.DealtUntil, &m.Unsent, &m.Behind, &m.Listen, &m.PortFault, &m.FirstBBS)
		m.Claimed, m.Tried, m.Synced = fromMillis(claimed), fromMillis(tried), fromMillis(synced)
		return err
	}, `SELECT name, bbs, address, invitation, removed, claimed, tried, synced, fault, refusal, bbses,
		(SELECT ifnull(substr(max(contest), 1, 10), '') FROM league_deals),
		(SELECT count(*) FROM league_journal WHERE position > `+cursorPosition+`),
		EXISTS (SELECT 1 FROM league_games WHERE actions IS NULL) OR EXISTS (SELECT * FROM hub_tables EXCEPT SELECT contest, stamp FROM league_tables),
		ifnull(listen, ''), ifnull(port_fault, ''), ifnull(first_bbs, bbs)
		FROM league LEFT JOIN hub`)
}

// Membership returns the installation's.
func (s *Store) Membership() (Membership, error) { return loadMembership(s.db) }

// LeagueName returns that of the league in which the installation plays, if any. It
// is quicker than Membership.
func (s *Store) LeagueName() (string, error) {
	return oneOrZero(s.db, scalar[string], "SELECT name FROM league WHERE NOT removed")
}

// HubAddress returns where members call the installation, which is nowhere unless it is a hub.
func (s *Store) HubAddress() (string, error) {
	return oneOrZero(s.db, scalar[string], "SELECT address FROM league WHERE invitation = ''")
}

// join starts the journal with the results since a day, and forgets any league before.
func (t *tx) join(m Membership, since game.Day) error {
	if err := t.forgetLeague("", "DELETE FROM league"); err != nil {
		return err
	}
	_, err := t.exec("INSERT INTO league (name, bbs, address, invitation, since) VALUES (?, ?, ?, ?, ?)", m.Name, m.BBS, m.Address, m.Invitation, since)
	if err == nil {
		_, err = t.exec("INSERT INTO league_journal (result, ended, day) SELECT id, ended, day FROM league_results ORDER BY id")
	}
	return err
}

// Join makes the installation a member, which is to send its results since a day.
func (s *Store) Join(m Membership, since game.Day) error {
	return s.write(survivesPowerCut, func(t *tx) error { return t.join(m, since) })
}

// Rejoin gives a member a new invitation to the league that it is in.
func (s *Store) Rejoin(m Membership) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		return t.change(ErrNoLeague, "UPDATE league SET address = ?, invitation = ?", m.Address, m.Invitation)
	})
}

// forgetLeague deletes all that came from a hub, and then runs other statements. The
// deals up to today stay, since they show which of this BBS's own are still secret.
func (t *tx) forgetLeague(today game.Day, others ...string) error {
	w := statements{tx: t}
	w.exec("DELETE FROM league_deals WHERE substr(contest, 1, 10) > ?", today)
	for _, query := range append([]string{
		"DELETE FROM league_tables", "DELETE FROM league_games", "DELETE FROM league_journal",
		"DELETE FROM news WHERE kind = 'league'",
	}, others...) {
		w.exec(query)
	}
	return w.err
}

// Leave forgets the league. On its hub, that ends it.
func (s *Store) Leave(today game.Day) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		return t.forgetLeague(today, "DELETE FROM league", "DELETE FROM hub", "DELETE FROM hub_bbses",
			"DELETE FROM hub_deals", "DELETE FROM hub_tables", "DELETE FROM hub_arrivals", "DELETE FROM hub_former_months")
	})
}

// NoteRemoval is like Leave, but keeps what tells the sysop why. It returns
// ErrNoLeague if the installation has had another invitation since.
func (s *Store) NoteRemoval(m Membership, today game.Day) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		// No day is as late as "never", so the journal stays empty.
		err := t.change(ErrNoLeague, "UPDATE league SET removed = 1, since = 'never', bbses = '[]' WHERE invitation = ?", m.Invitation)
		if err != nil {
			return err
		}
		return t.forgetLeague(today)
	})
}

// ClaimSync returns ErrStale unless this node is the first to claim the sync that
// follows the one in m.
func (s *Store) ClaimSync(m Membership, now time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrStale, "UPDATE league SET claimed = ? WHERE claimed = ?", now.UnixMilli(), max(0, m.Claimed.UnixMilli()))
	})
}

// ReleaseSync lets another node take over a sync that was cut short.
func (s *Store) ReleaseSync() error { return s.exec(survivesKill, "UPDATE league SET claimed = tried") }

// NoteSync records how a sync has ended. One that was whole has no fault.
func (s *Store) NoteSync(now time.Time, fault string) error {
	return s.exec(survivesKill, "UPDATE league SET tried = ?1, fault = ?2, synced = iif(?2 = '', ?1, synced)", now.UnixMilli(), fault)
}
