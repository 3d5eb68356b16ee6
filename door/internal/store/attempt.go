package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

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

func fromMillis(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms)
}

func (t *tx) addAttempt(player game.PlayerID, g SavedGame) (int64, error) {
	a := g.Attempt
	id, err := one(t, scalar[int64], `INSERT OR IGNORE INTO attempts (deal, player, starts, ends, game) SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (
		SELECT 1 FROM event_deals d JOIN tournaments t ON t.id = tournament WHERE d.id = ?1 AND state != 'open') RETURNING id`,
		a.Deal, player, max(0, a.Starts.UnixMilli()), a.Ends.UnixMilli(), g.ID)
	if errors.Is(err, ErrNotFound) {
		err = ErrAttempted
	}
	return id, err
}

func (t *tx) finishAttempt(a game.Attempt, result int64) (err error) {
	if a.ID != 0 {
		_, err = t.exec("UPDATE attempts SET result = ?, cards_up = ?, moves = ?, took = ?, walked_out = ? WHERE id = ?",
			result, a.CardsUp, a.Moves, a.Took.Milliseconds(), a.WalkedOut, a.ID)
	}
	return err
}

const selectEntries = `SELECT a.id, deal, starts, ends, cards_up, moves, took, walked_out, player, shown_name, game IS NOT NULL, ifnull(result, 0)
	FROM attempts a JOIN named_players p ON p.id = player `

func scanEntry(rows *sql.Rows, e *Entry) error {
	var starts, ends, took int64
	err := rows.Scan(&e.ID, &e.Deal, &starts, &ends, &e.CardsUp, &e.Moves, &took, &e.WalkedOut, &e.Player, &e.Name, &e.UnderWay, &e.Result)
	e.Starts, e.Ends, e.Took = fromMillis(starts), fromMillis(ends), time.Duration(took)*time.Millisecond
	return err
}

func loadEntry(q querier, deal int64, player game.PlayerID) (Entry, error) {
	return oneOrZero(q, scanEntry, selectEntries+"WHERE deal = ? AND player = ?", deal, player)
}

// Entry returns a player's attempt at a deal, which has no ID if there is none.
func (s *Store) Entry(deal int64, player game.PlayerID) (Entry, error) {
	return loadEntry(s.db, deal, player)
}

// EntriesEndedBy returns the attempts still under way whose time ended before a moment.
func (s *Store) EntriesEndedBy(moment time.Time) ([]Entry, error) {
	return all(s.db, scanEntry, selectEntries+"WHERE game IS NOT NULL AND ends <= ?", moment.UnixMilli())
}
