package event

import (
	"cmp"

	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

// A Game is one of a player's list.
type Game struct {
	store.Listed
	Seen race.Seen // of a race
}

// Games returns a page of the player's: those that are open, and then the latest first.
func (s *Service) Games(p *play.Player, skipped, limit int) ([]Game, error) {
	behind := s.EndOverdue()
	listed, err := s.store.Races.List(p.ID, skipped, limit)
	if err != nil {
		return nil, err
	}
	games := make([]Game, len(listed))
	for i, l := range listed {
		games[i].Listed = l
		if l.Race == 0 {
			continue
		}
		if _, games[i].Seen, err = s.loadRace(p, l.Race); err != nil {
			return nil, err
		}
	}
	return games, cmp.Or(behind, p.Refresh())
}
