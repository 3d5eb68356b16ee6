package store

import "soldoor/door/internal/game"

// shownPlayers is the hub's players as the tables name them. A later namesake on one BBS gets a number.
const shownPlayers = `(SELECT tag, bbs,
	iif(namesake = 1, name, substr(name, 1, 24) || ' #' || namesake) AS name FROM hub_players)`

// hiddenMarks has the tag of every player who is hidden, among the numbers of their games.
const hiddenMarks = "(SELECT mark FROM hub_hidden_marks)"

// restampAll has every member fetch every table again.
const restampAll = "REPLACE INTO hub_tables (contest) SELECT contest FROM hub_tables"

// PlayerNames returns those of a BBS's players who have results, hidden or not.
func (s Hub) PlayerNames(bbs int64) ([]string, error) {
	return all[string](s.readers, "SELECT name FROM "+shownPlayers+" WHERE bbs = ?", bbs)
}

// Hidden returns the players who are off the tables, under the names that they had when they were hidden.
func (s Hub) Hidden() ([]game.LeaguePlayer, error) {
	return all[game.LeaguePlayer](s.readers, `SELECT h.name, b.name AS bbs
		FROM hub_hidden h JOIN hub_bbses b ON b.id = h.bbs ORDER BY b.name, h.name`)
}

// Hide takes whoever has a name on a BBS off the tables, and keeps their results. It
// returns ErrTaken if they are hidden already.
func (s Hub) Hide(bbs int64, name string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrTaken, `INSERT OR IGNORE INTO hub_hidden (bbs, name) SELECT ?1, ?2 WHERE NOT EXISTS (
			SELECT 1 FROM `+shownPlayers+` WHERE bbs = ?1 AND name = ?2 AND tag IN `+hiddenMarks+`)`, bbs, name)
		w := statements{tx: t, err: err}
		w.followHidden(bbs)
		return w.err
	})
}

// Unhide takes the name that a player has now, or had when they were hidden. It returns
// ErrNotFound if they are not hidden.
func (s Hub) Unhide(bbs int64, name string) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		// Two who were hidden may have been merged since, and come back together.
		err := t.change(ErrNotFound, `WITH named AS (SELECT id FROM hub_hidden WHERE bbs = ?1 AND name = ?2)
			DELETE FROM hub_hidden WHERE id IN named OR bbs = ?1 AND id IN (
				SELECT hidden FROM hub_hidden_marks WHERE mark IN (
					SELECT tag FROM `+shownPlayers+` WHERE bbs = ?1 AND name = ?2
					UNION SELECT mark FROM hub_hidden_marks WHERE hidden IN named))`, bbs, name)
		w := statements{tx: t, err: err}
		w.exec(restampAll)
		return w.err
	})
}

// followHidden keeps a BBS's hidden players hidden. A new handle, a merge or a packed user
// file gives a player a new tag, so they are known by their name and their games too.
func (w *statements) followHidden(bbs int64) {
	const (
		mark  = "INSERT OR IGNORE INTO hub_hidden_marks (hidden, mark) "
		marks = " FROM hub_hidden h JOIN hub_hidden_marks m ON m.hidden = h.id "
	)
	newTags := w.number(mark+"SELECT h.id, p.tag FROM hub_hidden h JOIN "+shownPlayers+` p
		ON p.bbs = h.bbs AND h.name = p.name WHERE h.bbs = ?1
		UNION SELECT h.id, r.player`+marks+"JOIN hub_results r ON r.game = m.mark WHERE h.bbs = ?1 RETURNING 1", bbs)
	if newTags != 0 {
		w.exec(restampAll)
	}
	w.exec(mark+"SELECT h.id, r.game"+marks+"JOIN hub_results r ON r.player = m.mark WHERE h.bbs = ?", bbs)
}
