package store

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"soldoor/engine"
)

// rulesVersion is stored with each game, so that a release that changes a
// rule can still replay the games begun before it.
const rulesVersion = 1

// ErrStale is the error for a saved game that is no longer as it was loaded.
var ErrStale = errors.New("the game has moved on elsewhere")

// A Game is a saved game. Only Clock and Actions change after the deal.
type Game struct {
	ID           int64 // zero until it is stored
	Kind         Kind
	Draw, Passes int
	Deal         engine.Deal
	Number       uint64 // unless FromFile
	FromFile     bool
	Day          Day  // when it was dealt
	Cumulative   bool // it counts toward the Vegas balance
	OnBoards     bool
	// RankedHints is how many hints the boards allow it. Earlier tries at a
	// daily challenge can have left it below zero.
	RankedHints int
	Clock       time.Duration // it runs on after the last action, until the player leaves
	Actions     Actions
}

func scanGame(rows *sql.Rows, g *Game) error {
	var cards string
	var version, number, clock int64
	err := rows.Scan(&g.ID, &g.Kind, &version, &g.Draw, &g.Passes, &cards, &number, &g.FromFile, &g.Day,
		&g.Cumulative, &g.OnBoards, &g.RankedHints, &clock, &g.Actions)
	if err != nil {
		return err
	}
	if version != rulesVersion {
		return fmt.Errorf("saved game %d has rules of version %d, which this release does not know", g.ID, version)
	}
	g.Number, g.Clock = uint64(number), time.Duration(clock)*time.Millisecond
	if g.Deal, err = engine.ParseDeal(cards); err != nil {
		return fmt.Errorf("saved game %d is damaged: %w", g.ID, err)
	}
	return nil
}

func loadGames(q querier, player PlayerID) (map[Kind]Game, error) {
	games, err := all(q, scanGame, `SELECT id, kind, rules_version, draw, passes, cards, number, from_file, day,
		cumulative, on_boards, ranked_hints, clock, actions FROM games WHERE player = ?`, player)
	saved := map[Kind]Game{}
	for _, g := range games {
		saved[g.Kind] = g
	}
	return saved, err
}

// saveGames stores the difference between two sets of saved games, and gives
// the new ones in after their IDs.
func (t *tx) saveGames(player PlayerID, before, after map[Kind]Game) error {
	for kind, old := range before {
		var err error
		if g := after[kind]; g.ID != old.ID {
			_, err = t.exec("DELETE FROM games WHERE id = ?", old.ID)
		} else if g != old {
			_, err = t.exec("UPDATE games SET clock = ?, actions = ? WHERE id = ?", g.Clock.Milliseconds(), []byte(g.Actions), g.ID)
		}
		if err != nil {
			return err
		}
	}
	for kind, g := range after {
		if g.ID != 0 {
			continue
		}
		var err error
		g.ID, err = t.insert(`INSERT INTO games (player, kind, rules_version, draw, passes, cards, number, from_file, day,
			cumulative, on_boards, ranked_hints, clock, actions) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB))`,
			player, g.Kind, rulesVersion, g.Draw, g.Passes, g.Deal.String(), int64(g.Number), g.FromFile, g.Day,
			g.Cumulative, g.OnBoards, g.RankedHints, g.Clock.Milliseconds(), string(g.Actions))
		if err != nil {
			return err
		}
		after[kind] = g
	}
	return nil
}

// Advance saves a game's clock and actions, provided that the stored game still
// has only the actions in before, that its clock is not ahead, and that its
// player is not banned. Otherwise it returns ErrStale. This is the path of every
// ordinary move: it survives kill -9, but does not wait for the disk.
func (s *Store) Advance(id int64, before, after Actions, clock time.Duration) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.change(ErrStale, `UPDATE games SET clock = ?1, actions = CAST(?2 AS BLOB)
			WHERE id = ?3 AND length(actions) = ?4 AND clock <= ?1 AND NOT (SELECT banned FROM players WHERE id = games.player)`,
			clock.Milliseconds(), string(after), id, len(before))
	})
}
