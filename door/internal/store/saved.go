package store

import (
	"database/sql"
	"errors"
	"math"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// ErrStale is the error for a saved game that is no longer as it was loaded.
var ErrStale = errors.New("the game has moved on elsewhere")

// A SavedGame is a game under way. Only Clock, Actions and Seen change after the deal.
type SavedGame struct {
	ID int64 // zero until it is stored
	game.Replay
	Number     uint64 // unless FromFile
	FromFile   bool
	Day        game.Day // when it was dealt
	Cumulative bool     // it counts toward the balance
	OnBoards   bool
	FromGuest  bool         // it was dealt before its player had an account
	Seen       time.Time    // when its table was last known to be on screen, if that is known
	Attempt    game.Attempt // zero outside events
	garbled    bool         // a flag or the clock was stored as no release stores it
}

// Damage returns why the game cannot go on, or nil if it can.
func (g SavedGame) Damage() error {
	if g.garbled || g.Cumulative && !g.Board.Mode.OffersBalance {
		return errors.New("one of its flags, or its clock, is out of range")
	}
	_, err := g.Play()
	return err
}

// scanSavedGame takes whatever is there. Damage is dealt with when the game is
// opened, and must not keep the player from their other games.
func scanSavedGame(rows *sql.Rows, g *SavedGame) error {
	var mode, cards string
	var clock, seen, starts, ends int64
	err := rows.Scan(&g.ID, &mode, &g.Version, &g.Board.Draw, &g.Passes, &cards, dealNumber{&g.Number}, &g.FromFile, &g.Day,
		&g.Cumulative, &g.OnBoards, &g.RankedHints, &clock, &seen, &g.Actions, &g.garbled, &g.Attempt.ID, &g.Attempt.Deal, &starts, &ends,
		&g.FromGuest)
	g.Seen = fromMillis(seen)
	g.Attempt.Starts, g.Attempt.Ends = fromMillis(starts), fromMillis(ends)
	g.Clock = time.Duration(clock) * time.Millisecond
	g.Board.Mode, _ = game.ModeByID(mode)
	g.Deal, _ = engine.ParseDeal(cards)
	return err
}

func loadSavedGames(q querier, player game.PlayerID) (map[*game.Mode]SavedGame, error) {
	games, err := all(q, scanSavedGame, `SELECT g.id, kind, rules_version, draw, passes, cards, number, from_file != 0, day,
		cumulative != 0, on_boards != 0, ranked_hints, milliseconds, shown, actions,
		(from_file | cumulative | on_boards) NOT IN (0, 1) OR milliseconds NOT BETWEEN 0 AND ?,
		ifnull(a.id, 0), ifnull(deal, 0), ifnull(starts, 0), ifnull(ends, 0), from_guest != 0
		FROM games g LEFT JOIN attempts a ON a.game = g.id WHERE g.player = ?`,
		int64(math.MaxInt64/time.Millisecond), player)
	saved := map[*game.Mode]SavedGame{}
	for _, g := range games {
		if g.Board.Mode != nil {
			saved[g.Board.Mode] = g
		}
	}
	return saved, err
}

// saveGames stores the difference between two sets of saved games, and gives
// the new ones in after their IDs.
func (t *tx) saveGames(player game.PlayerID, before, after map[*game.Mode]SavedGame) (err error) {
	for mode, old := range before {
		if g := after[mode]; g.ID != old.ID {
			_, err = t.exec("DELETE FROM games WHERE id = ?", old.ID)
		} else if g != old {
			_, err = t.exec("UPDATE games SET milliseconds = ?, shown = ?, actions = ? WHERE id = ?", g.Clock.Milliseconds(), max(0, g.Seen.UnixMilli()), []byte(g.Actions), g.ID)
		}
		if err != nil {
			return err
		}
	}
	for mode, g := range after {
		if g.ID != 0 {
			continue
		}
		g.ID, err = t.insert(`INSERT INTO games (player, kind, rules_version, draw, passes, cards, number, from_file, day,
			cumulative, on_boards, ranked_hints, milliseconds, shown, actions, from_guest)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB), ?)`,
			player, mode.ID, g.Version, g.Board.Draw, g.Passes, g.Deal.String(), int64(g.Number), g.FromFile, g.Day,
			g.Cumulative, g.OnBoards, g.RankedHints, g.Clock.Milliseconds(), max(0, g.Seen.UnixMilli()), string(g.Actions),
			g.FromGuest)
		if err == nil && g.Attempt.Deal != 0 {
			g.Attempt.ID, err = t.addAttempt(player, g)
		}
		if err != nil {
			return err
		}
		after[mode] = g
	}
	return nil
}

// Advance saves a game's clock and actions, provided that the stored game still
// has only the actions in before, that its clock is not ahead, and that its
// player is not banned. Otherwise it returns ErrStale. This is the path of every
// ordinary move: it survives kill -9, but does not wait for the disk.
func (s *Store) Advance(id int64, before, after game.Actions, clock time.Duration, seen time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrStale, `UPDATE games SET milliseconds = ?1, shown = ?5, actions = CAST(?2 AS BLOB)
			WHERE id = ?3 AND length(actions) = ?4 AND milliseconds <= ?1 AND NOT (SELECT banned FROM players WHERE id = games.player)`,
			clock.Milliseconds(), string(after), id, len(before), seen.UnixMilli())
	})
}
