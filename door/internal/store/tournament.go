package store

import (
	"database/sql"
	"errors"

	"soldoor/door/internal/game"
)

// A TournamentState says whether a tournament still takes attempts.
type TournamentState string

// The states of a tournament. One that has yet to begin is open.
const (
	TournamentOpen      TournamentState = "open"
	TournamentClosed    TournamentState = "closed"
	TournamentCancelled TournamentState = "cancelled"
)

// A Tournament is some deals, and the days on which to play them.
type Tournament struct {
	ID          int64
	Name        string
	Board       game.Board
	Passes      int
	First, Last game.Day
	State       TournamentState
	TimedOut    bool // the date has stopped it, and not the sysop
}

// An EventDeal is a secret deal of a tournament or a race.
type EventDeal struct {
	ID     int64
	Number uint64
}

const selectTournaments = "SELECT id, name, board, passes, first_day, last_day, state, timed_out FROM tournaments "

func scanTournament(rows *sql.Rows, t *Tournament) error {
	var board string
	err := rows.Scan(&t.ID, &t.Name, &board, &t.Passes, &t.First, &t.Last, &t.State, &t.TimedOut)
	if err == nil {
		t.Board, err = game.BoardByID(board)
	}
	return err
}

// Tournament returns the one with a name, in any case, or ErrNotFound.
func (s *Store) Tournament(name string) (Tournament, error) {
	return one(s.db, scanTournament, selectTournaments+"WHERE name = ?", name)
}

// Tournaments returns up to limit in a state: open ones soonest to end first, and
// others latest first.
func (s *Store) Tournaments(state TournamentState, limit int) ([]Tournament, error) {
	if state == TournamentOpen {
		return all(s.db, scanTournament, selectTournaments+"WHERE state = 'open' ORDER BY last_day, id LIMIT ?", limit)
	}
	return all(s.db, scanTournament, selectTournaments+"WHERE state = ? ORDER BY last_day DESC, id DESC LIMIT ?", state, limit)
}

// AddTournament stores a tournament with its deals and its news, or returns ErrTaken.
func (s *Store) AddTournament(added Tournament, numbers []uint64, news ...game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		id, err := one(t, scalar[int64], "INSERT OR IGNORE INTO tournaments (name, board, passes, first_day, last_day) VALUES (?, ?, ?, ?, ?) RETURNING id",
			added.Name, added.Board.ID(), added.Passes, added.First, added.Last)
		if errors.Is(err, ErrNotFound) {
			return declined{ErrTaken}
		}
		for i := 0; i < len(numbers) && err == nil; i++ {
			_, err = t.exec("INSERT INTO event_deals (tournament, number) VALUES (?, ?)", id, int64(numbers[i]))
		}
		if err != nil {
			return err
		}
		return t.addAllNews(news)
	})
}

func (t *tx) addAllNews(news []game.News) error {
	for _, item := range news {
		if err := t.addNews(item); err != nil {
			return err
		}
	}
	return nil
}

func scanEventDeal(rows *sql.Rows, d *EventDeal) error {
	return rows.Scan(&d.ID, dealNumber{&d.Number})
}

// TournamentDeals returns a tournament's deals in order.
func (s *Store) TournamentDeals(tournament int64) ([]EventDeal, error) {
	return all(s.db, scanEventDeal, "SELECT id, number FROM event_deals WHERE tournament = ? ORDER BY id", tournament)
}

func loadTournamentEntries(q querier, tournament int64) ([]Entry, error) {
	return all(q, scanEntry, selectEntries+"JOIN event_deals d ON d.id = deal WHERE tournament = ? AND NOT banned ORDER BY a.id", tournament)
}

// TournamentEntries returns the attempts at a tournament's deals, in the order they began.
func (s *Store) TournamentEntries(tournament int64) ([]Entry, error) {
	return loadTournamentEntries(s.db, tournament)
}

// CloseTournament gives an open tournament its last state and day, with the news
// that announce makes of its entries. It returns ErrStale if it is not open, or if
// an attempt is under way.
func (s *Store) CloseTournament(closed Tournament, announce func([]Entry) []game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrStale, `UPDATE tournaments SET state = ?2, last_day = ?3, timed_out = ?4 WHERE id = ?1 AND state = 'open' AND NOT EXISTS (
			SELECT 1 FROM attempts JOIN event_deals d ON d.id = deal JOIN players p ON p.id = player
			WHERE tournament = ?1 AND game IS NOT NULL AND NOT banned)`, closed.ID, closed.State, closed.Last, closed.TimedOut)
		if err != nil {
			return err
		}
		entries, err := loadTournamentEntries(t, closed.ID)
		if err != nil {
			return err
		}
		return t.addAllNews(announce(entries))
	})
}
