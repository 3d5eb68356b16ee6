package store

import (
	"database/sql"
	"time"

	"soldoor/door/internal/game"
)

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

// Unsent returns the mark that the hub has reached, and up to limit of the entries
// that follow it. If the journal has no such mark, that is 0, and all of them follow.
func (s *Store) Unsent(limit int) (after int64, entries []JournalEntry, err error) {
	after, err = oneOrZero(s.db, scalar[int64], "SELECT mark FROM league_journal JOIN league ON mark = cursor")
	if err != nil {
		return 0, nil, err
	}
	entries, err = all(s.db, scanJournalEntry, `SELECT mark, ifnull(j.result, 0), ifnull(j.ended, 0),
			ifnull(p.realm, ifnull(j.realm, '')), ifnull(p.login, ifnull(j.login, '')), iif(p.banned = 0, p.name, ''),
			ifnull(p.id, 0), r.board, coalesce(t.first_day, r.day, ''), ifnull(r.number, 0), ifnull(r.from_file, 0), ifnull(r.moves, 0),
			ifnull(r.on_boards OR t.id, 0) AND g.result IS NOT NULL, ifnull(r.ranked_won, 0), ifnull(g.passes, 0), ifnull(g.actions, '')
		FROM league_journal j
		LEFT JOIN results r ON r.id = j.result
		LEFT JOIN replays g ON g.result = r.id
		LEFT JOIN attempts a ON a.result = r.id LEFT JOIN event_deals d ON d.id = a.deal LEFT JOIN tournaments t ON t.id = d.tournament
		LEFT JOIN players p ON p.id = ifnull(r.player, (SELECT id FROM players WHERE realm = j.realm AND login = j.login))
		WHERE position > ifnull((SELECT position FROM league_journal WHERE mark = ?), 0) ORDER BY position LIMIT ?`, after, limit)
	return after, entries, err
}

// scanJournalEntry sets OnBoards for a tournament's result too, and never for one without a replay.
func scanJournalEntry(rows *sql.Rows, e *JournalEntry) error {
	var ended int64
	var board sql.NullString
	r := &e.Result
	err := rows.Scan(&e.Mark, &r.ID, &ended, &e.Realm, &e.Login, &e.Name, &r.Player, &board, &r.Day, dealNumber{&r.Number}, &r.FromFile, &r.Moves,
		&r.OnBoards, &r.RankedWon, &e.Passes, &e.Actions)
	if r.Ended = time.Unix(ended, 0); err == nil && board.Valid {
		r.Board, err = game.BoardByID(board.String)
	}
	return err
}

// TriesBefore returns the actions of the tries that led up to a win of a day's challenge.
func (s *Store) TriesBefore(win game.Result) ([]game.Actions, error) {
	return all(s.db, scalar[game.Actions], `SELECT actions FROM results JOIN replays ON result = id
		WHERE board = 'daily' AND player = ? AND day = ? AND id < ? AND length(actions) > 0 ORDER BY id`, win.Player, win.Day, win.ID)
}

// trimJournal deletes the first entries, as far as the hub has had them and they
// are from before a day.
func (t *tx) trimJournal(before game.Day) error {
	_, err := t.exec(`DELETE FROM league_journal WHERE position < min(`+cursorPosition+`,
		ifnull((SELECT position FROM league_journal WHERE day >= ? ORDER BY position LIMIT 1), 1 << 62))`, before)
	return err
}
