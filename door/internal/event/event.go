// Package event runs tournaments and races. Both are secret deals with one attempt
// at each, which play treats as games like any other; this package hands out the
// deals and says what the attempts come to.
//
// Nothing here needs a process to be running when time is up: each method that shows
// an event first ends what is overdue. If only that fails, it returns what it has read
// together with the error.
package event

import (
	"sync/atomic"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// ErrNeedsAccount is the refusal of a guest.
const ErrNeedsAccount engine.Refusal = "Tournaments and races need an account."

// A Service is safe for concurrent use.
type Service struct {
	store    *store.Store
	clock    clock.Clock
	settings *settings.Settings
	games    *play.Service
	changed  func()

	maintainedOn atomic.Pointer[game.Day]
}

// New returns a Service. It calls changed, which must not block, when standings or
// ratings may have.
func New(
	db *store.Store, clock clock.Clock, settings *settings.Settings, games *play.Service, changed func(),
) *Service {
	db.Races.KeepTimeBy(clock.Now)
	return &Service{store: db, clock: clock, settings: settings, games: games, changed: changed}
}

// Lists are what anyone may see of the events.
type Lists struct {
	Open             []game.Ranking // the standings of each tournament under way
	Winners, Ratings game.Ranking
}

// Lists returns them as they stand.
func (s *Service) Lists() (Lists, error) {
	tournaments, err := s.Tournaments()
	if err != nil {
		return Lists{}, err
	}
	lists := Lists{Winners: Winners(tournaments)}
	for _, t := range tournaments {
		if t.IsOpen() && len(t.Standings.Rows) > 0 {
			lists.Open = append(lists.Open, t.Standings)
		}
	}
	lists.Ratings, err = s.Ratings()
	return lists, err
}
