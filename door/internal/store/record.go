package store

import (
	"database/sql"
	"errors"
	"maps"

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
	Saved              map[Kind]Game
	// Results is always empty when loaded; Change records what is added to it.
	Results []Result
}

// Dealt counts the games dealt on one day.
type Dealt struct {
	Day                      Day
	Classic, Standard, Vegas int
}

// Daily is where a player stands in the daily challenge.
type Daily struct {
	Day          Day // the day that Tries and Hints are about
	Tries, Hints int
	Finished     Day // the latest day finished
	Progress     int
}

// NewRecord returns the record of a player who has not played yet.
func NewRecord() Record { return Record{Options: "{}", Hints: 3, Saved: map[Kind]Game{}} }

// Clone returns a copy that can be changed without changing r.
func (r Record) Clone() Record {
	r.Saved = maps.Clone(r.Saved)
	r.Results = nil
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
	return rows.Scan(&r.Banned, &r.Options, &r.FreeGames, &r.Hints, &r.Balance1, &r.Balance3, &r.FileDeals, &r.FileFirst,
		&r.Dealt.Day, &r.Dealt.Classic, &r.Dealt.Standard, &r.Dealt.Vegas,
		&r.Daily.Day, &r.Daily.Tries, &r.Daily.Hints, &r.Daily.Finished, &r.Daily.Progress)
}

func loadRecord(q querier, id PlayerID) (Record, error) {
	r, err := one(q, scanRecord, `SELECT banned, options, free_games, hints, balance1, balance3, file_deals, file_first,
		dealt_day, dealt_classic, dealt_standard, dealt_vegas,
		daily_day, daily_tries, daily_hints, daily_finished, daily_progress FROM players WHERE id = ?`, id)
	if err != nil {
		return Record{}, err
	}
	r.Saved, err = loadGames(q, id)
	return r, err
}

// Record returns a player's record, or ErrNotFound.
func (s *Store) Record(id PlayerID) (Record, error) {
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
func (s *Store) Change(id PlayerID, edit func(*Record) error) (Record, error) {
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

func (t *tx) saveRecord(id PlayerID, before, r Record) error {
	_, err := t.exec(`UPDATE players SET options = ?, free_games = ?, hints = ?, balance1 = ?, balance3 = ?, file_deals = ?, file_first = ?,
		dealt_day = ?, dealt_classic = ?, dealt_standard = ?, dealt_vegas = ?,
		daily_day = ?, daily_tries = ?, daily_hints = ?, daily_finished = ?, daily_progress = ? WHERE id = ?`,
		r.Options, r.FreeGames, r.Hints, r.Balance1, r.Balance3, r.FileDeals, r.FileFirst,
		r.Dealt.Day, r.Dealt.Classic, r.Dealt.Standard, r.Dealt.Vegas,
		r.Daily.Day, r.Daily.Tries, r.Daily.Hints, r.Daily.Finished, r.Daily.Progress, id)
	if err != nil {
		return err
	}
	if err := t.saveGames(id, before.Saved, r.Saved); err != nil {
		return err
	}
	for _, result := range r.Results {
		if err := t.addResult(id, result); err != nil {
			return err
		}
	}
	return nil
}
