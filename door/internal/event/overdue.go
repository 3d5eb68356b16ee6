package event

import (
	"errors"
	"time"

	"soldoor/door/internal/store"
)

// ownEnding is how long after its time an attempt is left for its own player to end.
const ownEnding = 30 * time.Second

// Maintain brings every event into line with the clock: it ends what is over, and
// reopens what a wrong clock has ended.
func (s *Service) Maintain() error {
	today := s.clock.Today()
	calendar, err := s.store.Installation.CalendarOn(today)
	if err != nil {
		return err
	}
	// In this order, so that a reopened attempt finds its player's table free.
	err = errors.Join(s.endOverdueAttempts(), s.closeTournaments(today), s.reopen(calendar), s.settleRaces())
	if err == nil {
		s.maintainedOn.Store(&today)
	}
	return err
}

// EndOverdue is for whoever is about to show what events have come to. It spares the
// part of Maintain that changes only with the date, if that is done.
func (s *Service) EndOverdue() error {
	if day := s.maintainedOn.Load(); day == nil || *day != s.clock.Today() {
		return s.Maintain()
	}
	return errors.Join(s.endOverdueAttempts(), s.settleRaces())
}

func (s *Service) endOverdueAttempts() error {
	now := s.clock.Now()
	if err := s.store.Attempts.RestartClocks(now, ownEnding); err != nil {
		return err
	}
	overdue, err := s.store.Attempts.EndedBy(now.Add(-ownEnding))
	if err != nil {
		return err
	}
	return s.endAttempts(overdue)
}

// endAttempts scores as they stand those that are under way.
func (s *Service) endAttempts(entries []store.Entry) error {
	var err error
	for _, e := range entries {
		if e.UnderWay {
			err = errors.Join(err, s.games.EndAttempt(e.Player, e.ID))
		}
	}
	return err
}

func (s *Service) settleRaces() error {
	found, err := s.store.Races.Settle(s.clock.Now())
	if found {
		s.changed()
	}
	return err
}
