// Package event runs tournaments and races. Both are secret deals with one attempt
// at each, which play treats as games like any other; this package hands out the
// deals and says what the attempts come to.
//
// Nothing here needs a process to be running when time is up: whoever comes next
// catches up.
package event

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// ErrNeedsAccount is the refusal of a guest.
const ErrNeedsAccount engine.Refusal = "Tournaments and races need an account."

// ownEnding is how long after its time an attempt is left for its own player to end.
const ownEnding = 30 * time.Second

// A Service is safe for concurrent use.
type Service struct {
	games   *play.Service
	store   *store.Store
	changed func()
}

// New returns a Service. It calls changed, which must not block, when standings or
// ratings may have.
func New(games *play.Service, db *store.Store, changed func()) *Service {
	return &Service{games, db, changed}
}

// CatchUp scores the attempts whose time is up, closes the tournaments that are
// over, and settles the races that can be. What a wrong clock has ended goes on.
func (s *Service) CatchUp() error {
	calendar, err := s.games.Calendar()
	if err != nil {
		return err
	}
	now := s.games.Now()
	if err := s.store.Attempts.RestartClocks(now, ownEnding); err != nil {
		return err
	}
	overdue, err := s.store.Attempts.EndedBy(now.Add(-ownEnding))
	if err != nil {
		return err
	}
	return errors.Join(s.endAttempts(overdue), s.closeTournaments(), s.reopen(calendar), s.settleRaces())
}

func (s *Service) endAttempts(entries []store.Entry) (err error) {
	for _, e := range entries {
		if e.UnderWay {
			err = errors.Join(err, s.games.EndAttempt(e.Player, e.ID))
		}
	}
	return err
}

// Lists are what anyone may see of the events.
type Lists struct {
	Open             []game.Ranking // the standings of each tournament under way
	Winners, Ratings game.Ranking
}

// Lists catches up first, so that a tournament's winner shows before anyone calls.
func (s *Service) Lists() (l Lists, err error) {
	if err := s.CatchUp(); err != nil {
		return l, err
	}
	current, err := s.Tournaments()
	if err != nil {
		return l, err
	}
	for _, t := range current {
		if t.State == store.TournamentOpen && len(t.Standings.Rows) > 0 {
			l.Open = append(l.Open, t.Standings)
		}
	}
	l.Winners = Winners(current)
	l.Ratings, err = s.Ratings()
	return l, err
}
