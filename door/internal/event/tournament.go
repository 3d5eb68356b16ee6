package event

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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
)

// The weekly tournament is named by one of these and its first day.
const (
	weekName       = "Week of "
	leagueWeekName = "League week of "
)

func isWeekly(t store.Tournament) bool {
	return t.Name == weekName+string(t.First) || t.Name == leagueWeekName+string(t.First)
}

// A Tournament is one with all that has come of it so far.
type Tournament struct {
	store.Tournament
	Deals     []store.EventDeal
	Entries   []store.Entry
	Standings game.Ranking
	League    bool // its deals are those of the league's week
}

func (s *Service) load(stored store.Tournament) (t Tournament, err error) {
	t.Tournament = stored
	if t.Deals, err = s.store.Tournaments.Deals(t.ID); err != nil {
		return t, err
	}
	leagues, err := s.store.LeagueCopy.Deals(t.Contest())
	if err != nil {
		return t, err
	}
	t.League = slices.EqualFunc(t.Deals, leagues, func(d Deal, number uint64) bool { return d.Number == number })
	t.Entries, err = s.store.Tournaments.Entries(t.ID)
	t.Standings = standings(t.Name, t.Entries)
	return t, err
}

// Contest returns the league's contest of the week in which it begins.
func (t Tournament) Contest() game.Contest { return game.LeagueWeek.On(t.First) }

// Tournament returns the one with a name, or [store.ErrNotFound].
func (s *Service) Tournament(name string) (Tournament, error) {
	stored, err := s.store.Tournaments.Named(name)
	if err != nil {
		return Tournament{}, err
	}
	return s.load(stored)
}

// Tournaments returns those that are open, and then the last few that have closed.
func (s *Service) Tournaments() (all []Tournament, err error) {
	open, err := s.store.Tournaments.InState(store.TournamentOpen, -1)
	if err != nil {
		return nil, err
	}
	calendar, err := s.games.Calendar()
	if err != nil {
		return nil, err
	}
	if !calendar.Behind() {
		// A week that a clock ahead has opened waits out of sight until it comes.
		open = slices.DeleteFunc(open, func(t store.Tournament) bool { return isWeekly(t) && farOff(t, calendar.Today) })
	}
	closed, err := s.store.Tournaments.InState(store.TournamentClosed, closedShown)
	for _, stored := range append(open, closed...) {
		if err == nil {
			var t Tournament
			t, err = s.load(stored)
			all = append(all, t)
		}
	}
	return all, err
}

// Create stores a tournament with so many new deals, or returns [store.ErrTaken].
func (s *Service) Create(ctx context.Context, t store.Tournament, deals int, news ...game.News) error {
	t.Passes = s.games.Terms(t.Board.Mode.Base).Passes
	dealer, numbers := s.games.Dealer(), make([]uint64, deals)
	for i := range numbers {
		var err error
		if numbers[i], err = dealer.WinnableNumber(ctx, t.Board.Mode.Rules(t.Board.Draw, t.Passes)); err != nil {
			return err
		}
	}
	defer s.changed()
	return s.store.Tournaments.Add(t, numbers, news...)
}

// OpenWeek starts this week's tournament, unless it is there or switched off. That
// is the league's if there are deals for it, and else one of the first game that is on.
func (s *Service) OpenWeek(ctx context.Context) error {
	contest := game.LeagueWeek.On(s.games.Today())
	week := store.Tournament{Name: weekName + string(contest.First), First: contest.First, Last: contest.Last()}
	i := slices.IndexFunc(game.EventModes, func(m *game.Mode) bool { return m != game.Race && !s.games.Terms(m.Base).Off })
	if i < 0 || !s.games.Config().Tournament.Weekly {
		return nil
	}
	week.Board = game.EventModes[i].Board(false)
	open := func() error { return s.Create(ctx, week, UsualDeals) }
	numbers, err := s.store.LeagueCopy.Deals(contest)
	if err != nil {
		return err
	} else if numbers != nil && week.Board == contest.Series.Board {
		week.Name, week.Passes = leagueWeekName+string(contest.First), game.LeaguePasses
		open = func() error { return s.store.Tournaments.Add(week, numbers) }
	}
	if _, err = s.store.Tournaments.Named(week.Name); errors.Is(err, store.ErrNotFound) {
		err = open()
	}
	if errors.Is(err, store.ErrTaken) {
		return nil // another node was first
	}
	return err
}

// A Deal is one of a tournament's.
type Deal = store.EventDeal

// IsOpen reports whether its deals can still be played.
func (t Tournament) IsOpen() bool { return t.State == store.TournamentOpen }

// Entry returns a player's attempt at a deal, which has no ID if there is none.
func (t Tournament) Entry(player game.PlayerID, deal store.EventDeal) store.Entry {
	if i := slices.IndexFunc(t.Entries, func(e store.Entry) bool { return e.Player == player && e.Deal == deal.ID }); i >= 0 {
		return t.Entries[i]
	}
	return store.Entry{}
}

// Play lays out the player's next deal, or the one that they have under way.
func (s *Service) Play(p *play.Player, name string) (*play.Table, error) {
	t, err := s.Tournament(name)
	next := slices.IndexFunc(t.Deals, func(d store.EventDeal) bool { e := t.Entry(p.ID, d); return e.ID == 0 || e.UnderWay })
	switch today := s.games.Today(); {
	case err != nil:
		return nil, err
	case p.IsGuest():
		return nil, ErrNeedsAccount
	case t.State != store.TournamentOpen || today > t.Last:
		return nil, engine.Refusal("This tournament is over.")
	case today < t.First:
		return nil, engine.Refusal("This tournament begins on " + string(t.First) + ".")
	case next < 0:
		return nil, engine.Refusal("You have played every deal of this tournament.")
	}
	ends, err := time.ParseInLocation(time.DateOnly, string(t.Last.Plus(1)), s.games.Config().Location)
	if err != nil {
		return nil, err
	}
	table, err := p.Attempt(t.Board, t.Passes, t.Deals[next].Number, game.Attempt{Deal: t.Deals[next].ID, Ends: ends})
	if err == nil && table.Attempt().Deal != t.Deals[next].ID {
		return nil, engine.Refusal("First finish the deal that you have under way in another tournament.")
	}
	return table, err
}

// Watch returns an attempt's game, by the rule of a [play.Secret].
func (s *Service) Watch(p *play.Player, t Tournament, e store.Entry) (play.Kept, error) {
	secret := play.Secret{
		Ended:   !t.IsOpen(),
		Played:  func() (bool, error) { return isFinished(t.Entry(p.ID, store.EventDeal{ID: e.Deal})), nil },
		Refusal: "The games of a deal open when you have played it.",
	}
	if t.League {
		secret.League = t.Contest()
	}
	now := s.games.Now()
	if err := secret.Admit(now); err != nil {
		return play.Kept{}, err
	}
	kept, err := p.Kept(e.Result)
	// A cancelled tournament shows its games, but not their numbers or solutions.
	kept.Opened = secret.IsOpen(now) && t.State == store.TournamentClosed
	return kept, err
}

func isFinished(e store.Entry) bool { return e.ID != 0 && !e.UnderWay }

func (s *Service) closeTournaments() error {
	open, err := s.store.Tournaments.InState(store.TournamentOpen, -1)
	for _, t := range open {
		switch today := s.games.Today(); {
		case t.Last < today:
			if failure := s.Close(t, store.TournamentClosed); !errors.Is(failure, store.ErrStale) {
				err = errors.Join(err, failure)
			}
		case farOff(t, today):
			err = errors.Join(err, s.suspend(t))
		}
	}
	return err
}

func winnerTopic(t store.Tournament) string { return fmt.Sprint("tournament winner ", t.ID) }

// Close scores the attempts under way, and closes or cancels a tournament. It returns
// [store.ErrStale] if that is not open, or another attempt has just begun.
func (s *Service) Close(t store.Tournament, state store.TournamentState) error {
	entries, err := s.store.Tournaments.Entries(t.ID)
	if err = errors.Join(err, s.endAttempts(entries)); err != nil {
		return err
	}
	defer s.changed()
	t.TimedOut = t.Last < s.games.Today()
	t.State, t.Last = state, min(t.Last, max(t.First, s.games.Today()))
	return s.store.Tournaments.Close(t, func(entries []store.Entry) []game.News {
		var names []string
		for _, winner := range standings(t.Name, entries).Winners() {
			names = append(names, game.Mention(winner.Player))
		}
		news := game.News{Time: s.games.Now(), Kind: "tournament", Topic: winnerTopic(t), Text: fmt.Sprintf("%s won the tournament %s.", strings.Join(names, " and "), t.Name)}
		if state == store.TournamentCancelled {
			news.Text = fmt.Sprintf("The tournament %s is cancelled.", t.Name)
		} else if names == nil {
			return nil
		}
		return []game.News{news}
	})
}
