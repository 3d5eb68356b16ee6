package event

import (
	"context"
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// The weekly tournament is named by one of these and its first day.
const (
	weekName       = "Week of "
	leagueWeekName = "League week of "
)

// OpenWeek starts this week's tournament, unless it is there or switched off. That
// is the league's if there are deals for it, and else one of the first game that is on.
func (s *Service) OpenWeek(ctx context.Context) error {
	mode := s.weeksMode()
	if mode == nil {
		return nil
	}
	contest := game.LeagueWeek.On(s.clock.Today())
	week := store.Tournament{
		Name:  weekName + string(contest.First),
		Board: mode.Board(false),
		First: contest.First,
		Last:  contest.Last(),
	}
	leagueDeals, err := s.store.LeagueCopy.Deals(contest)
	if err != nil {
		return err
	}
	inLeague := leagueDeals != nil && week.Board == contest.Series.Board
	if inLeague {
		week.Name = leagueWeekName + string(contest.First)
		week.Passes = game.LeaguePasses
	} else {
		leagueDeals = nil
	}
	if opened, err := s.hasOpened(week.Name, leagueDeals); opened || err != nil {
		return err
	}
	if inLeague {
		err = s.store.Tournaments.Add(week, leagueDeals)
	} else {
		err = s.Create(ctx, week, UsualDeals)
	}
	if errors.Is(err, store.ErrTaken) {
		return nil // another node was first
	}
	return err
}

// hasOpened reports whether a week has had its tournament. Another league's, from earlier in
// the week, gives up the name to one with this league's deals once it has closed.
func (s *Service) hasOpened(name string, leagueDeals []uint64) (bool, error) {
	named, err := s.store.Tournaments.Named(name)
	for _, t := range named {
		if leagueDeals == nil || t.State == store.TournamentOpen {
			return true, nil
		}
		if deals, err := s.store.Tournaments.Deals(t.ID); err != nil || haveNumbers(deals, leagueDeals) {
			return true, err
		}
	}
	return false, err
}

// weeksMode returns nil if there is to be no weekly tournament.
func (s *Service) weeksMode() *game.Mode {
	if !s.settings.Config().Tournament.Weekly {
		return nil
	}
	for _, mode := range game.EventModes {
		if mode != game.Race && !s.settings.Terms(mode.Base).Off {
			return mode
		}
	}
	return nil
}

// isWeekToCome reports whether a weekly tournament was opened by a clock that was
// ahead. It waits out of sight until its week comes.
func (s *Service) isWeekToCome(t store.Tournament) bool {
	weekly := t.Name == weekName+string(t.First) || t.Name == leagueWeekName+string(t.First)
	today := s.clock.Today()
	if !weekly || !farOff(t, today) {
		return false
	}
	calendar, err := s.store.Installation.CalendarOn(today)
	return err == nil && !calendar.Behind()
}
