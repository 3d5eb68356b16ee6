package store

import (
	"encoding/json"
	"maps"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Records are what play changes: allowances, prizes and games under way.
type Records struct{ *database }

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
	return Record{
		Options: "{}",
		Hints:   game.FirstHints,
		Dealt:   Dealt{Games: map[string]int{}},
		Saved:   map[*game.Mode]SavedGame{},
	}
}

// Clone returns a copy that can be changed without changing r.
func (r Record) Clone() Record {
	r.Saved = maps.Clone(r.Saved)
	r.Dealt.Games = maps.Clone(r.Dealt.Games)
	r.Finished = nil
	r.Damaged = nil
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

type recordRow struct {
	Record
	ID                                 game.PlayerID
	DealtDay, DailyDay, DailyFinished  game.Day
	DailyTries, DailyHints, DailyMoves int
	DailyProgress                      int
	Dealt, Shelf                       string // JSON
}

func rowOfRecord(id game.PlayerID, r Record) recordRow {
	return recordRow{
		Record:        r,
		ID:            id,
		DealtDay:      r.Dealt.Day,
		Dealt:         asJSON(r.Dealt.Games),
		DailyDay:      r.Daily.Day,
		DailyTries:    r.Daily.Tries,
		DailyHints:    r.Daily.Hints,
		DailyMoves:    r.Daily.Moves,
		DailyFinished: r.Daily.Finished,
		DailyProgress: r.Daily.Progress,
		Shelf:         asJSON(r.Shelf),
	}
}

// value starts afresh what it cannot read, rather than keep the player out.
func (row recordRow) value() (Record, error) {
	r := row.Record
	r.Daily = Daily{
		Day:      row.DailyDay,
		Tries:    row.DailyTries,
		Hints:    row.DailyHints,
		Moves:    row.DailyMoves,
		Finished: row.DailyFinished,
		Progress: row.DailyProgress,
	}
	_ = json.Unmarshal([]byte(row.Shelf), &r.Shelf)
	r.Dealt.Day = row.DealtDay
	if json.Unmarshal([]byte(row.Dealt), &r.Dealt.Games) != nil || r.Dealt.Games == nil {
		r.Dealt.Games = map[string]int{}
	}
	return r, nil
}

const selectRecord = `SELECT banned, options, free_games, hints, balance1, balance3, file_deals, file_first,
	dealt_day, dealt, daily_day, daily_tries, daily_hints, daily_moves, daily_finished, daily_progress, shelf
	FROM players WHERE id = ?`

const updateRecord = `UPDATE players SET options = :options, free_games = :free_games, hints = :hints,
	balance1 = :balance1, balance3 = :balance3, file_deals = :file_deals, file_first = :file_first,
	dealt_day = :dealt_day, dealt = :dealt, shelf = :shelf,
	daily_day = :daily_day, daily_tries = :daily_tries, daily_hints = :daily_hints, daily_moves = :daily_moves,
	daily_finished = :daily_finished, daily_progress = :daily_progress
	WHERE id = :id`

func loadRecord(q querier, id game.PlayerID) (Record, error) {
	r, err := oneOf[recordRow](q, selectRecord, id)
	if err != nil {
		return Record{}, err
	}
	r.Saved, err = loadSavedGames(q, id)
	return r, err
}

// Load returns a player's record, or ErrNotFound.
func (s Records) Load(id game.PlayerID) (r Record, err error) {
	// At two moments, another node's deal could show without its charge.
	err = s.readers.atOneMoment(func(q querier) error {
		r, err = loadRecord(q, id)
		return err
	}, selectRecord, selectSavedGames)
	return r, err
}

// Change loads a player's record, lets edit change it, and saves it, all in one
// transaction that survives a power cut. If edit fails nothing changes. It may
// be called more than once, each time on a fresh record.
func (s Records) Change(id game.PlayerID, edit func(*Record) error) (Record, error) {
	var after Record
	err := s.write(survivesPowerCut, func(t *tx) error {
		before, err := loadRecord(t, id)
		if err != nil {
			return declineIfMissing(err)
		}
		after = before.Clone()
		if err := edit(&after); err != nil {
			return declined{err}
		}
		return t.saveRecord(id, before, after)
	})
	return after, err
}

func (t *tx) saveRecord(id game.PlayerID, before, after Record) error {
	if _, err := put(t, updateRecord, rowOfRecord(id, after)); err != nil {
		return err
	}
	for _, g := range after.Damaged {
		if err := t.exec("INSERT INTO damaged_games SELECT * FROM games WHERE id = ?", g.ID); err != nil {
			return err
		}
	}
	if err := t.saveGames(id, before.Saved, after.Saved); err != nil {
		return err
	}
	for _, finished := range after.Finished {
		if err := t.addResult(id, finished); err != nil {
			return err
		}
	}
	return nil
}
