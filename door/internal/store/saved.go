package store

import (
	"errors"
	"math"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A SavedGame is a game under way. Only Clock, Actions, Misses and Seen change after the deal.
type SavedGame struct {
	ID int64 // zero until it is stored
	game.Replay
	Number     uint64 // unless FromFile
	FromFile   bool
	Day        game.Day // when it was dealt
	Cumulative bool     // it counts toward the balance
	OnBoards   bool
	FromGuest  bool         // it was dealt before its player had an account
	Misses     int          // tries that played nothing, which raise the floor of its clock
	Seen       time.Time    // when its table was last known to be on screen, if that is known
	Attempt    game.Attempt // zero outside events
	// ChosenGrade is the one that its player asked for, which keeps it off the boards.
	ChosenGrade solver.Grade
	garbled     bool // a flag or the clock was stored as no release stores it
}

// Damage returns why the game cannot go on, or nil if it can.
func (g SavedGame) Damage() error {
	if g.garbled || g.Cumulative && !g.Board.Mode.OffersBalance {
		return errors.New("one of its flags, or its clock, is out of range")
	}
	_, err := g.Play()
	return err
}

type savedGameRow struct {
	SavedGame
	Player                               game.PlayerID
	Kind, Cards                          string
	RulesVersion, Draw                   int
	Number, Milliseconds, Shown          int64
	OddFlags                             bool
	AttemptID, AttemptDeal, Starts, Ends int64
}

// value takes whatever is there. Damage is dealt with when the game is opened, and
// must not keep the player from their other games.
func (r savedGameRow) value() (SavedGame, error) {
	const longestClock = math.MaxInt64 / int64(time.Millisecond)
	g := r.SavedGame
	g.Board.Mode, _ = game.ModeByID(r.Kind)
	g.Board.Draw = r.Draw
	g.Version = r.RulesVersion
	g.Deal, _ = engine.ParseDeal(r.Cards)
	g.Number = uint64(r.Number)
	g.Clock = duration(r.Milliseconds)
	g.Seen = fromMillis(r.Shown)
	g.Attempt = game.Attempt{
		ID:     r.AttemptID,
		Deal:   r.AttemptDeal,
		Starts: fromMillis(r.Starts),
		Ends:   fromMillis(r.Ends),
	}
	g.garbled = r.OddFlags || r.Milliseconds < 0 || r.Milliseconds > longestClock
	return g, nil
}

const selectSavedGames = `SELECT g.id, kind, rules_version, draw, passes, cards, number, day, ranked_hints,
		milliseconds, shown, actions, misses, chosen_grade & 3 AS chosen_grade,
		from_file != 0 AS from_file, cumulative != 0 AS cumulative,
		on_boards != 0 AS on_boards, from_guest != 0 AS from_guest,
		(from_file | cumulative | on_boards) NOT IN (0, 1) AS odd_flags,
		ifnull(a.id, 0) AS attempt_id, ifnull(deal, 0) AS attempt_deal,
		ifnull(starts, 0) AS starts, ifnull(ends, 0) AS ends
	FROM games g LEFT JOIN attempts a ON a.game = g.id WHERE g.player = ?`

const insertSavedGame = `INSERT INTO games (misses, player, kind, rules_version, draw, passes, cards, number, day,
		ranked_hints, milliseconds, shown, actions, from_file, cumulative, on_boards, from_guest, chosen_grade)
	VALUES (:misses, :player, :kind, :rules_version, :draw, :passes, :cards, :number, :day,
		:ranked_hints, :milliseconds, :shown, CAST(:actions AS BLOB), :from_file, :cumulative, :on_boards, :from_guest,
		:chosen_grade)`

func loadSavedGames(q querier, player game.PlayerID) (map[*game.Mode]SavedGame, error) {
	games, err := allOf[savedGameRow](q, selectSavedGames, player)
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
	w := statements{tx: t}
	for mode, old := range before {
		switch g := after[mode]; {
		case g.ID != old.ID:
			w.exec("DELETE FROM games WHERE id = ?", old.ID)
		case g != old:
			w.exec("UPDATE games SET milliseconds = ?, shown = ?, misses = ?, actions = CAST(? AS BLOB) WHERE id = ?",
				g.Clock.Milliseconds(), millis(g.Seen), g.Misses, g.Actions, g.ID)
		}
	}
	if w.err != nil {
		return w.err
	}
	for mode, g := range after {
		if g.ID != 0 {
			continue
		}
		if after[mode], err = t.addGame(player, mode, g); err != nil {
			return err
		}
	}
	return nil
}

// addGame returns the game with its ID, and that of its attempt.
func (t *tx) addGame(player game.PlayerID, mode *game.Mode, g SavedGame) (_ SavedGame, err error) {
	g.ID, err = put(t, insertSavedGame, savedGameRow{
		SavedGame:    g,
		Player:       player,
		Kind:         mode.ID,
		Cards:        g.Deal.String(),
		RulesVersion: g.Version,
		Draw:         g.Board.Draw,
		Number:       int64(g.Number),
		Milliseconds: g.Clock.Milliseconds(),
		Shown:        millis(g.Seen),
	})
	if err == nil && g.Attempt.Deal != 0 {
		g.Attempt.ID, err = t.addAttempt(player, g)
	}
	return g, err
}

const advanceGame = `UPDATE games SET actions = CAST(?3 AS BLOB), milliseconds = ?4, shown = ?5,
		misses = max(misses, ?6)
	WHERE id = ?1 AND length(actions) = ?2 AND milliseconds <= ?4
	AND NOT (SELECT banned FROM players WHERE id = games.player)`

// Advance saves a game's clock and actions, provided that the stored game still
// has only the actions in before, that its clock is not ahead, and that its
// player is not banned. Otherwise it returns ErrStale. This is the path of every
// ordinary move: it survives kill -9, but does not wait for the disk.
func (s Records) Advance(next SavedGame, before game.Actions) error {
	// These are the driver's own types, which it takes without reflection.
	return s.change(survivesKill, ErrStale, advanceGame, next.ID, int64(len(before)), string(next.Actions),
		next.Clock.Milliseconds(), next.Seen.UnixMilli(), int64(next.Misses))
}
