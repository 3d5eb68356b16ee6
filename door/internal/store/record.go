package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// A Record is all that play changes for one player.
type Record struct {
	Banned    bool
	Options   string // JSON
	FreeGames int
	Hints     int
	// The cumulative Vegas balances at draw 1 and draw 3.
	Balance1, Balance3 int
	FileDeals          int    // lines of the deal file dealt so far
	FileFirst          string // that file's first deal, by which a new file is told from it
	Dealt              Dealt
	Daily              Daily
	Shelf              Shelf
	Saved              map[*game.Mode]SavedGame
	// These two are empty when loaded; Change stores what is added to them.
	Finished []FinishedGame
	Damaged  []SavedGame
}

// Dealt counts the games dealt on one day.
type Dealt struct {
	Day   game.Day
	Games map[string]int // by mode
}

// Daily is where a player stands in the daily challenge.
type Daily struct {
	Day                 game.Day // the day that the next three are about
	Tries, Hints, Moves int
	Finished            game.Day // the latest day finished
	Progress            int
}

// A Shelf holds what a new day has displaced, in case the clock was wrong. Its parts
// are replaced whole, and never changed.
type Shelf struct {
	Dealt Dealt      `json:",omitzero"`
	Try   ShelvedTry `json:",omitzero"`
}

// A ShelvedTry is one at a day's challenge that was under way.
type ShelvedTry struct {
	Day     game.Day
	Actions []byte
	Clock   time.Duration
}

// NewRecord returns the record of a player who has not played yet.
func NewRecord() Record {
	return Record{Options: "{}", Hints: 3, Dealt: Dealt{Games: map[string]int{}}, Saved: map[*game.Mode]SavedGame{}}
}

// Clone returns a copy that can be changed without changing r.
func (r Record) Clone() Record {
	r.Saved, r.Dealt.Games = maps.Clone(r.Saved), maps.Clone(r.Dealt.Games)
	r.Finished, r.Damaged = nil, nil
	return r
}

// PlaceIn returns how many lines the player has been dealt from the deal file
// that starts with first.
func (r Record) PlaceIn(first engine.Deal) int {
	if r.FileFirst != first.String() {
		return 0
	}
	return r.FileDeals
}

func scanRecord(rows *sql.Rows, r *Record) error {
	var dealt, shelf []byte
	err := rows.Scan(&r.Banned, &r.Options, &r.FreeGames, &r.Hints, &r.Balance1, &r.Balance3, &r.FileDeals, &r.FileFirst,
		&r.Dealt.Day, &dealt, &r.Daily.Day, &r.Daily.Tries, &r.Daily.Hints, &r.Daily.Moves, &r.Daily.Finished, &r.Daily.Progress,
		&shelf)
	if err != nil {
		return err
	}
	_ = json.Unmarshal(shelf, &r.Shelf) // play goes on without it
	// Counts that cannot be read start again, rather than keep the player out.
	if json.Unmarshal(dealt, &r.Dealt.Games) != nil || r.Dealt.Games == nil {
		r.Dealt.Games = map[string]int{}
	}
	return nil
}

func loadRecord(q querier, id game.PlayerID) (Record, error) {
	r, err := one(q, scanRecord, `SELECT banned, options, free_games, hints, balance1, balance3, file_deals, file_first,
		dealt_day, dealt, daily_day, daily_tries, daily_hints, daily_moves, daily_finished, daily_progress, shelf FROM players WHERE id = ?`, id)
	if err != nil {
		return Record{}, err
	}
	r.Saved, err = loadSavedGames(q, id)
	return r, err
}

// Record returns a player's record, or ErrNotFound.
func (s *Store) Record(id game.PlayerID) (Record, error) {
	// One snapshot, or another node's deal could show without its charge.
	snapshot, err := s.db.Begin()
	if err != nil {
		return Record{}, explain(err)
	}
	defer func() { _ = snapshot.Rollback() }()
	return loadRecord(snapshot, id)
}

// Change loads a player's record, lets edit change it, and saves it, all in one
// transaction that survives a power cut. If edit fails nothing changes. It may
// be called more than once, each time on a fresh record.
func (s *Store) Change(id game.PlayerID, edit func(*Record) error) (Record, error) {
	var after Record
	err := s.write(survivesPowerCut, func(t *tx) error {
		before, err := loadRecord(t, id)
		if errors.Is(err, ErrNotFound) {
			return declined{err}
		} else if err != nil {
			return err
		}
		after = before.Clone()
		if err := edit(&after); err != nil {
			return declined{err}
		}
		return t.saveRecord(id, before, after)
	})
	return after, err
}

func (t *tx) saveRecord(id game.PlayerID, before, r Record) error {
	dealt, err := json.Marshal(r.Dealt.Games)
	if err != nil {
		return err
	}
	_, err = t.exec(`UPDATE players SET options = ?, free_games = ?, hints = ?, balance1 = ?, balance3 = ?, file_deals = ?, file_first = ?,
		dealt_day = ?, dealt = ?, daily_day = ?, daily_tries = ?, daily_hints = ?, daily_moves = ?, daily_finished = ?, daily_progress = ?,
		shelf = ? WHERE id = ?`,
		r.Options, r.FreeGames, r.Hints, r.Balance1, r.Balance3, r.FileDeals, r.FileFirst,
		r.Dealt.Day, string(dealt), r.Daily.Day, r.Daily.Tries, r.Daily.Hints, r.Daily.Moves, r.Daily.Finished, r.Daily.Progress,
		asJSON(r.Shelf), id)
	if err != nil {
		return err
	}
	for _, g := range r.Damaged {
		if _, err := t.exec("INSERT INTO damaged_games SELECT * FROM games WHERE id = ?", g.ID); err != nil {
			return err
		}
	}
	if err := t.saveGames(id, before.Saved, r.Saved); err != nil {
		return err
	}
	for _, result := range r.Finished {
		if err := t.addResult(id, result); err != nil {
			return err
		}
	}
	return nil
}
