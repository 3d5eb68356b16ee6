package event

import (
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// farOff reports whether a tournament begins later than a change of zone could explain.
func farOff(t store.Tournament, today game.Day) bool {
	return t.First > today && !t.First.Covers(today)
}

// suspend scores the attempts under way at a tournament that is far off. They were begun
// on another date, and would keep their players out of the tournaments of this one.
func (s *Service) suspend(t store.Tournament) error {
	entries, err := s.store.Tournaments.Entries(t.ID)
	if err != nil || !slices.ContainsFunc(entries, func(e store.Entry) bool { return e.UnderWay }) {
		return err
	}
	if err := s.store.Tournaments.MarkTimedOut(t.ID); err != nil {
		return err
	}
	return s.endAttempts(entries)
}

// reopen brings back the tournaments and races that a wrong clock has ended.
func (s *Service) reopen(calendar game.Calendar) error {
	if calendar.Behind() {
		return nil
	}
	return errors.Join(s.reopenTournaments(calendar.Today), s.store.Races.Reopen(s.clock.Now()))
}

func (s *Service) reopenTournaments(today game.Day) error {
	tournaments, err := s.store.Tournaments.ToReopen(today)
	for _, t := range tournaments {
		err = errors.Join(err, s.store.Tournaments.Reopen(t, closingTopic(t)))
		s.changed()
	}
	return err
}
