package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Journal is what a league's hub has yet to hear. Triggers write it.
type Journal struct{ *database }

// A JournalEntry is a player or a result of which a league's hub must hear, as it
// stands now.
type JournalEntry struct {
	Mark int64
	Identity
	// Name is empty for a player who is gone or banned, and for a result that is gone.
	Name string
	// Result has no ID in an entry about a player, and only ID and Ended if it is
	// gone. The Day of a tournament's is the tournament's first.
	Result  game.Result
	Passes  int
	Actions game.Actions
}

type journalRow struct {
	JournalEntry
	Board         *string // nil without a result
	Ended, Number int64
}

func (r journalRow) value() (e JournalEntry, err error) {
	e = r.JournalEntry
	e.Result.Ended = time.Unix(r.Ended, 0)
	e.Result.Number = uint64(r.Number)
	if r.Board != nil {
		e.Result.Board, err = game.BoardByID(*r.Board)
	}
	return e, err
}

// selectJournal sets OnBoards for a tournament's result too, and never for one without a replay.
const selectJournal = `SELECT mark,
		coalesce(p.realm, j.realm, '') AS realm, coalesce(p.login, j.login, '') AS login,
		iif(p.banned = 0, p.name, '') AS name,
		r.board, ifnull(j.ended, 0) AS ended, ifnull(r.number, 0) AS number,
		ifnull(j.result, 0) AS "result.id", ifnull(p.id, 0) AS "result.player",
		coalesce(t.first_day, r.day, '') AS "result.day", ifnull(r.from_file, 0) AS "result.from_file",
		ifnull(r.moves, 0) AS "result.moves", ifnull(r.ranked_won, 0) AS "result.ranked_won",
		ifnull(r.on_boards OR t.id, 0) AND g.result IS NOT NULL AS "result.on_boards",
		ifnull(g.passes, 0) AS passes, ifnull(g.actions, '') AS actions
	FROM league_journal j
	LEFT JOIN results r ON r.id = j.result
	LEFT JOIN replays g ON g.result = r.id
	LEFT JOIN attempts a ON a.result = r.id
	LEFT JOIN event_deals d ON d.id = a.deal
	LEFT JOIN tournaments t ON t.id = d.tournament
	LEFT JOIN players p ON p.id = ifnull(r.player, (SELECT id FROM players WHERE realm = j.realm AND login = j.login))
	WHERE position > ifnull((SELECT position FROM league_journal WHERE mark = ?), 0) ORDER BY position LIMIT +?`

// Unsent returns the mark that the hub has reached, and up to limit of the entries
// that follow it. If the journal has no such mark, that is 0, and all of them follow.
func (s Journal) Unsent(limit int) (after int64, entries []JournalEntry, err error) {
	after, err = orZero(one[int64](s.readers, "SELECT mark FROM league_journal JOIN league ON mark = cursor"))
	if err != nil {
		return 0, nil, err
	}
	entries, err = allOf[journalRow](s.readers, selectJournal, after, limit)
	return after, entries, err
}

// trimJournal deletes the first entries, as far as the hub has had them and they
// are from before a day.
func (w *statements) trimJournal(before game.Day) {
	w.exec(`DELETE FROM league_journal WHERE position < min(`+cursorPosition+`,
		ifnull((SELECT position FROM league_journal WHERE day >= ? ORDER BY position LIMIT 1), 1 << 62))`, before)
}
