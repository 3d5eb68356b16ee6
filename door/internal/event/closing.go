package event

import (
	"errors"
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

func (s *Service) closeTournaments(today game.Day) error {
	open, err := s.store.Tournaments.InState(store.TournamentOpen, noLimit)
	for _, t := range open {
		switch {
		case t.Last < today:
			err = errors.Join(err, s.closeOverdue(t))
		case farOff(t, today):
			err = errors.Join(err, s.suspend(t))
		}
	}
	return err
}

func (s *Service) closeOverdue(t store.Tournament) error {
	err := s.Close(t, store.TournamentClosed)
	if errors.Is(err, store.ErrStale) {
		return nil // another node was first
	}
	return err
}

// Close scores the attempts under way, and closes or cancels a tournament. It returns
// [store.ErrStale] if that is not open, or another attempt has just begun.
func (s *Service) Close(t store.Tournament, state store.TournamentState) error {
	entries, err := s.store.Tournaments.Entries(t.ID)
	if err != nil {
		return err
	}
	if err := s.endAttempts(entries); err != nil {
		return err
	}
	today := s.clock.Today()
	t.State = state
	t.TimedOut = t.Last < today
	t.Last = min(t.Last, max(t.First, today))
	defer s.changed()
	return s.store.Tournaments.Close(t, func(final []store.Entry) []game.News { return s.closingNews(t, final) })
}

// closingNews is none for a tournament in which nobody scored.
func (s *Service) closingNews(t store.Tournament, entries []store.Entry) []game.News {
	news := game.News{Time: s.clock.Now(), Kind: "tournament", Topic: closingTopic(t)}
	if t.State == store.TournamentCancelled {
		news.Text = fmt.Sprintf("The tournament %s is cancelled.", t.Name)
		return []game.News{news}
	}
	var names []string
	for _, winner := range standings(t, entries).Winners() {
		names = append(names, game.Mention(winner.Player))
	}
	if names == nil {
		return nil
	}
	news.Text = fmt.Sprintf("%s won the tournament %s.", game.Several(names, len(names)), t.Name)
	return []game.News{news}
}

func closingTopic(t store.Tournament) string { return fmt.Sprint("tournament closed ", t.ID) }
