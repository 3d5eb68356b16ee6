package event

import (
	"cmp"
	"context"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Limits on tournaments.
const (
	UsualDeals = 6
	UsualDays  = 7
	MostDeals  = 20
	MostOpen   = 6
	// closedShown is how many past ones players can look back on.
	closedShown = 8
	noLimit     = -1
)

const (
	errOver         engine.Refusal = "This tournament is over."
	errAllPlayed    engine.Refusal = "You have played every deal of this tournament."
	errAnotherBegun engine.Refusal = "First finish the deal that you have under way in another tournament."
)

// Cancelled is the state of a tournament that has ended with no winner.
const Cancelled = store.TournamentCancelled

// A Deal is one of a tournament's.
type Deal = store.EventDeal

// A Tournament is one with all that has come of it so far.
type Tournament struct {
	store.Tournament
	Deals     []Deal
	Entries   []store.Entry
	Standings game.Ranking
	League    bool // its deals are those of the league's week
}

// IsOpen reports whether its deals can still be played.
func (t Tournament) IsOpen() bool { return t.State == store.TournamentOpen }

// Contest returns the league's contest of the week in which it begins.
func (t Tournament) Contest() game.Contest { return game.LeagueWeek.On(t.First) }

// Entry returns a player's attempt at a deal, which has no ID if there is none.
func (t Tournament) Entry(player game.PlayerID, deal Deal) store.Entry {
	for _, e := range t.Entries {
		if e.Player == player && e.Deal == deal.ID {
			return e
		}
	}
	return store.Entry{}
}

// isFinished reports whether an attempt has been made, and is over.
func isFinished(e store.Entry) bool { return e.ID != 0 && !e.UnderWay }

// Tournament returns the open or else the latest one with a name, or [store.ErrNotFound].
func (s *Service) Tournament(name string) (Tournament, error) {
	behind := s.EndOverdue()
	named, err := s.store.Tournaments.Named(name)
	if len(named) == 0 {
		return Tournament{}, cmp.Or(err, store.ErrNotFound)
	}
	t, err := s.load(named[0])
	return t, cmp.Or(err, behind)
}

// TournamentByID returns the one with a number, or [store.ErrNotFound].
func (s *Service) TournamentByID(id int64) (Tournament, error) {
	behind := s.EndOverdue()
	t, err := s.loadByID(id)
	return t, cmp.Or(err, behind)
}

func (s *Service) loadByID(id int64) (Tournament, error) {
	stored, err := s.store.Tournaments.ByID(id)
	if err != nil {
		return Tournament{}, err
	}
	return s.load(stored)
}

// AllTournaments returns those that are open, and then every other, the latest first.
func (s *Service) AllTournaments() ([]Tournament, error) {
	behind := s.EndOverdue()
	stored, err := s.store.Tournaments.All()
	if err != nil {
		return nil, err
	}
	all, err := s.loadEach(slices.DeleteFunc(stored, s.isWeekToCome))
	return all, cmp.Or(err, behind)
}

// Tournaments returns those that are open, and then the last few that have closed.
func (s *Service) Tournaments() ([]Tournament, error) {
	behind := s.EndOverdue()
	open, err := s.store.Tournaments.InState(store.TournamentOpen, noLimit)
	if err != nil {
		return nil, err
	}
	closed, err := s.store.Tournaments.InState(store.TournamentClosed, closedShown)
	if err != nil {
		return nil, err
	}
	all, err := s.loadEach(slices.Concat(slices.DeleteFunc(open, s.isWeekToCome), closed))
	return all, cmp.Or(err, behind)
}

func (s *Service) loadEach(stored []store.Tournament) (all []Tournament, err error) {
	for _, each := range stored {
		t, err := s.load(each)
		if err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

func (s *Service) load(stored store.Tournament) (Tournament, error) {
	t := Tournament{Tournament: stored}
	var err error
	if t.Deals, err = s.store.Tournaments.Deals(t.ID); err != nil {
		return t, err
	}
	if t.Entries, err = s.store.Tournaments.Entries(t.ID); err != nil {
		return t, err
	}
	t.Standings = standings(stored, t.Entries)
	leagueDeals, err := s.store.LeagueCopy.Deals(t.Contest())
	t.League = haveNumbers(t.Deals, leagueDeals)
	return t, err
}

func haveNumbers(deals []Deal, numbers []uint64) bool {
	return slices.EqualFunc(deals, numbers, func(d Deal, number uint64) bool { return d.Number == number })
}

// Create stores a tournament with so many new deals. It returns [store.ErrTaken] if one of that name is open.
func (s *Service) Create(ctx context.Context, t store.Tournament, deals int, news ...game.News) error {
	t.Passes = s.settings.Terms(t.Board.Mode.Base).Passes
	dealer := s.games.Dealer()
	var numbers []uint64
	for _, order := range tournamentOrders(t.Board, t.Passes, deals) {
		deal, err := dealer.FindDeal(ctx, order)
		if err != nil {
			return err
		}
		numbers = append(numbers, deal.Number)
	}
	defer s.changed()
	return s.store.Tournaments.Add(t, numbers, news...)
}

// Play lays out the player's next deal, or the one that they have under way.
func (s *Service) Play(p *play.Player, tournament int64) (*play.Table, error) {
	t, err := s.loadByID(tournament)
	if err != nil {
		return nil, err
	}
	deal, err := t.nextDeal(p, s.clock.Today())
	if err != nil {
		return nil, err
	}
	_, ends := t.Last.Span(s.settings.Zone())
	attempt := game.Attempt{Deal: deal.ID, Ends: ends}
	table, err := p.Attempt(t.Board, t.Passes, deal.Number, attempt)
	if err != nil {
		return nil, err
	}
	if table.Attempt().Deal != deal.ID {
		return nil, errAnotherBegun
	}
	return table, nil
}

// nextDeal returns the first that a player has not finished, or why they may not play.
func (t Tournament) nextDeal(p *play.Player, today game.Day) (Deal, error) {
	switch {
	case p.IsGuest():
		return Deal{}, ErrNeedsAccount
	case !t.IsOpen() || today > t.Last:
		return Deal{}, errOver
	case today < t.First:
		return Deal{}, engine.Refusal("This tournament begins on " + string(t.First) + ".")
	}
	for _, deal := range t.Deals {
		if !isFinished(t.Entry(p.ID, deal)) {
			return deal, nil
		}
	}
	return Deal{}, errAllPlayed
}
