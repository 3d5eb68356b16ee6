package store

import (
	"errors"

	"soldoor/door/internal/game"
)

// Tournaments are the weekly ones and the sysop's, with their deals.
type Tournaments struct{ *database }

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
	ID       int64
	Name     string
	Board    game.Board
	Passes   int
	First    game.Day `db:"first_day"`
	Last     game.Day `db:"last_day"`
	State    TournamentState
	TimedOut bool // the date has stopped it, and not the sysop
	Older    bool // it closed before format 3
	// Superseded means that its name now stands for another, which is open or later.
	Superseded bool
}

type tournamentRow struct {
	Tournament
	Board string
}

func (r tournamentRow) value() (t Tournament, err error) {
	t = r.Tournament
	t.Board, err = game.BoardByID(r.Board)
	return t, err
}

// An EventDeal is a secret deal of a tournament or a race.
type EventDeal struct {
	ID     int64
	Number uint64
}

type eventDealRow struct{ ID, Number int64 }

func (r eventDealRow) value() (EventDeal, error) {
	return EventDeal{ID: r.ID, Number: uint64(r.Number)}, nil
}

// meantFirst puts first the tournament that a name stands for.
const meantFirst = " ORDER BY state = 'open' DESC, id DESC"

const selectTournaments = `SELECT id, name, board, passes, first_day, last_day, state, timed_out, older,
	id != (SELECT id FROM tournaments WHERE name = t.name` + meantFirst + `) AS superseded FROM tournaments t `

// Named returns those with a name, in any case: one that is open, and then the latest first.
func (s Tournaments) Named(name string) ([]Tournament, error) {
	return allOf[tournamentRow](s.readers, selectTournaments+"WHERE name = ?"+meantFirst, name)
}

// ByID returns the one with a number, or ErrNotFound.
func (s Tournaments) ByID(id int64) (Tournament, error) {
	return oneOf[tournamentRow](s.readers, selectTournaments+"WHERE id = ?", id)
}

// All returns those that are open, and then the latest first.
func (s Tournaments) All() ([]Tournament, error) {
	return allOf[tournamentRow](s.readers, selectTournaments+meantFirst)
}

// InState returns up to limit, or with a negative one all: open ones soonest to end
// first, and others latest first.
func (s Tournaments) InState(state TournamentState, limit int) ([]Tournament, error) {
	if state == TournamentOpen {
		const query = selectTournaments + "WHERE state = 'open' ORDER BY last_day, id LIMIT +?"
		return allOf[tournamentRow](s.readers, query, limit)
	}
	const query = selectTournaments + "WHERE state = ? ORDER BY last_day DESC, id DESC LIMIT +?"
	return allOf[tournamentRow](s.readers, query, state, limit)
}

// Add stores a tournament with its deals and its news. It returns ErrTaken if one of that name is open.
func (s Tournaments) Add(added Tournament, numbers []uint64, news ...game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		id, err := one[int64](t, `INSERT INTO tournaments (name, board, passes, first_day, last_day)
			SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE name = ?1 AND state = 'open')
			RETURNING id`, added.Name, added.Board.ID(), added.Passes, added.First, added.Last)
		if errors.Is(err, ErrNotFound) {
			return declined{ErrTaken}
		}
		w := statements{tx: t, err: err}
		for _, number := range numbers {
			w.exec("INSERT INTO event_deals (tournament, number) VALUES (?, ?)", id, int64(number))
		}
		if w.err != nil {
			return w.err
		}
		return t.addNews(news...)
	})
}

// Deals returns a tournament's deals in order.
func (s Tournaments) Deals(tournament int64) ([]EventDeal, error) {
	const query = "SELECT id, number FROM event_deals WHERE tournament = ? ORDER BY id"
	return allOf[eventDealRow](s.readers, query, tournament)
}

func loadTournamentEntries(q querier, tournament int64) ([]Entry, error) {
	const query = selectEntries + "JOIN event_deals d ON d.id = deal WHERE tournament = ? AND NOT banned ORDER BY a.id"
	return allOf[entryRow](q, query, tournament)
}

// Entries returns the attempts at a tournament's deals, in the order they began.
func (s Tournaments) Entries(tournament int64) ([]Entry, error) {
	return loadTournamentEntries(s.readers, tournament)
}

// Close gives an open tournament its last state and day, with the news that announce
// makes of its entries. It returns ErrStale if it is not open, or if an attempt is under way.
func (s Tournaments) Close(closed Tournament, announce func([]Entry) []game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrStale, `UPDATE tournaments SET state = ?2, last_day = ?3, timed_out = ?4
			WHERE id = ?1 AND state = 'open' AND NOT EXISTS (
				SELECT 1 FROM attempts JOIN event_deals d ON d.id = deal JOIN players p ON p.id = player
				WHERE tournament = ?1 AND game IS NOT NULL AND NOT banned)`,
			closed.ID, closed.State, closed.Last, closed.TimedOut)
		if err != nil {
			return err
		}
		entries, err := loadTournamentEntries(t, closed.ID)
		if err != nil {
			return err
		}
		return t.addNews(announce(entries)...)
	})
}

// MarkTimedOut notes that the date has stopped a tournament that stays open.
func (s Tournaments) MarkTimedOut(tournament int64) error {
	return s.exec(survivesKill, "UPDATE tournaments SET timed_out = 1 WHERE id = ? AND state = 'open'", tournament)
}

// ToReopen returns those that the date has stopped, and that are not over on a day.
func (s Tournaments) ToReopen(today game.Day) ([]Tournament, error) {
	const query = selectTournaments + "WHERE timed_out AND last_day >= ?1 AND (state = 'closed' OR first_day <= ?1)"
	return allOf[tournamentRow](s.readers, query, today)
}

// Reopen undoes a tournament's closing, and takes down the news with a topic. An attempt
// that was scored unwon on a day outside the tournament is under way again, unless its
// player has begun another of its kind.
func (s Tournaments) Reopen(reopened Tournament, topic string) error {
	return ignoreStale(s.write(survivesPowerCut, func(t *tx) error {
		if err := t.reopen(reopened.ID, topic); err != nil {
			return err
		}
		results, err := all[int64](t, `SELECT r.id FROM event_deals d
			JOIN attempts a ON a.deal = d.id JOIN results r ON r.id = a.result
			WHERE tournament = ? AND day NOT BETWEEN ? AND ? AND NOT won`, reopened.ID, reopened.First, reopened.Last)
		if err != nil {
			return err
		}
		for _, result := range results {
			if err := t.resumeAttempt(result, reopened.Board); err != nil {
				return err
			}
		}
		return nil
	}))
}

// reopen declines with ErrStale unless the tournament has timed out.
func (t *tx) reopen(id int64, topic string) error {
	err := t.change(ErrStale, "UPDATE tournaments SET state = 'open', timed_out = 0 WHERE id = ? AND timed_out", id)
	if err != nil {
		return err
	}
	return t.exec("DELETE FROM news WHERE topic = ?", topic)
}
