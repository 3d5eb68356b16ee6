package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// Attempts are players' goes at the deals of tournaments and races. [Records.Change]
// begins and ends one with its game.
type Attempts struct{ *database }

// ErrAttempted is the error for a second attempt at an event's deal, or one after its close.
var ErrAttempted = errors.New("that deal has been attempted")

// An Entry is someone's attempt at an event's deal.
type Entry struct {
	game.Attempt
	Player   game.PlayerID
	Name     string
	UnderWay bool
	Result   int64 // 0 while it is under way, or if it has been struck
}

type entryRow struct {
	Entry
	Starts, Ends, Took int64
}

func (r entryRow) value() (Entry, error) {
	e := r.Entry
	e.Starts = fromMillis(r.Starts)
	e.Ends = fromMillis(r.Ends)
	e.Took = duration(r.Took)
	return e, nil
}

const selectEntries = `SELECT a.id, deal, starts, ends, cards_up, moves, took, walked_out, player, shown_name AS name,
		game IS NOT NULL AS under_way, ifnull(result, 0) AS result
	FROM attempts a JOIN named_players p ON p.id = player `

func loadEntry(q querier, deal int64, player game.PlayerID) (Entry, error) {
	return orZero(oneOf[entryRow](q, selectEntries+"WHERE deal = ? AND player = ?", deal, player))
}

// Find returns a player's attempt at a deal, which has no ID if there is none.
func (s Attempts) Find(deal int64, player game.PlayerID) (Entry, error) {
	return loadEntry(s.readers, deal, player)
}

// EndedBy returns the attempts still under way whose time ended before a moment.
func (s Attempts) EndedBy(moment time.Time) ([]Entry, error) {
	return allOf[entryRow](s.readers, selectEntries+"WHERE game IS NOT NULL AND ends <= ?", moment.UnixMilli())
}

// RestartClocks moves back the start of each race under way whose clock reads more
// than the time since then, by over a margin. Only a clock set back does that.
func (s Attempts) RestartClocks(now time.Time, margin time.Duration) error {
	const (
		ahead   = " attempts.game = games.id AND starts > 0 AND starts + milliseconds > ?1 + ?2"
		anyLeft = "SELECT EXISTS (SELECT 1 FROM attempts CROSS JOIN games WHERE game IS NOT NULL AND" + ahead + ")"
		restart = `UPDATE attempts SET starts = ?1 - milliseconds, ends = ?1 - milliseconds + ends - starts
			FROM games WHERE` + ahead
	)
	// Reading first spares the write lock.
	found, err := one[bool](s.readers, anyLeft, now.UnixMilli(), margin.Milliseconds())
	if err != nil || !found {
		return err
	}
	return s.exec(survivesKill, restart, now.UnixMilli(), margin.Milliseconds())
}

func (t *tx) addAttempt(player game.PlayerID, g SavedGame) (int64, error) {
	a := g.Attempt
	id, err := one[int64](t, `INSERT OR IGNORE INTO attempts (deal, player, starts, ends, game)
		SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (
			SELECT 1 FROM event_deals d JOIN tournaments t ON t.id = tournament WHERE d.id = ?1 AND state != 'open')
		RETURNING id`, a.Deal, player, millis(a.Starts), a.Ends.UnixMilli(), g.ID)
	if errors.Is(err, ErrNotFound) {
		return 0, ErrAttempted
	}
	if err != nil || g.Board.Mode != game.Race {
		return id, err
	}
	return id, t.startRace(a.Deal, player)
}

func (t *tx) finishAttempt(g FinishedGame) error {
	a := g.Attempt
	if a.ID == 0 {
		return nil
	}
	err := t.exec("UPDATE attempts SET result = ?, cards_up = ?, moves = ?, took = ?, walked_out = ? WHERE id = ?",
		g.ID, a.CardsUp, a.Moves, a.Took.Milliseconds(), a.WalkedOut, a.ID)
	if err != nil || g.Board.Mode != game.Race {
		return err
	}
	return t.finishRace(a, g.Player, g.ID)
}

// resumeAttempt turns an attempt's result back into a saved game, unless its player has
// begun another of its kind.
func (t *tx) resumeAttempt(result int64, board game.Board) error {
	w := statements{tx: t}
	saved := w.number(`INSERT OR IGNORE INTO games (player, kind, draw, rules_version, passes, cards, number, day,
			ranked_hints, milliseconds, actions, from_file, cumulative, on_boards)
		SELECT player, ?, ?, rules_version, passes, cards, number, day, ranked_hints, clock, actions, 0, 0, 0
		FROM results JOIN replays ON result = id WHERE id = ? RETURNING id`, board.Mode.ID, board.Draw, result)
	if saved == 0 {
		return w.err
	}
	w.exec("UPDATE attempts SET game = ?, cards_up = 0, moves = 0, took = 0 WHERE result = ?", saved, result)
	player := w.number("DELETE FROM results WHERE id = ? RETURNING player", result)
	if w.err != nil {
		return w.err
	}
	return t.retally(game.PlayerID(player))
}
