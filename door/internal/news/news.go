// Package news says what has happened: on the boards, on the Daily's wall, and in
// the sysop's posts. Events of other packages add their own news through store.
package news

import (
	"sync"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// DaysKept is how long news lasts.
const DaysKept = 60

// The kinds of news that are made here.
const (
	passed   = "passed"
	lead     = "lead"
	record   = "record"
	champion = "champion"
	remark   = "remark"
	post     = "post"
)

// A Service is the news of an installation. It is safe for concurrent use.
type Service struct {
	games     *play.Service
	store     *store.Store
	changed   func()
	surveying sync.RWMutex
}

// New returns a Service. It calls changed, which must not block, after a remark.
func New(games *play.Service, db *store.Store, changed func()) *Service {
	return &Service{games: games, store: db, changed: changed}
}

// expiry is the time of the oldest news that is kept.
func (s *Service) expiry() time.Time { return s.games.Now().AddDate(0, 0, -DaysKept) }

func (s *Service) read(reader game.PlayerID, after int64, limit int) ([]game.News, error) {
	found, err := s.store.News.Latest(store.NewsQuery{For: reader, After: after, Since: s.expiry(), Now: s.games.Now(), Remarks: s.games.Config().Daily.Remarks, Limit: limit})
	for i := range found {
		found[i].Time = found[i].Time.In(s.games.Config().Location)
	}
	return found, err
}

// Latest returns public news, the newest first, timed in the sysop's zone. Each
// item's String is plain text without control codes.
func (s *Service) Latest(limit int) ([]game.News, error) { return s.public(0, limit) }

// After returns all the public news after an ID, the newest first.
func (s *Service) After(id int64) ([]game.News, error) { return s.public(id, -1) }

func (s *Service) public(after int64, limit int) ([]game.News, error) {
	if err := s.catchUp(); err != nil {
		return nil, err
	}
	return s.read(0, after, limit)
}

// DailyWinners says how many have won today's challenge, or nothing if none have.
func (s *Service) DailyWinners() (string, error) {
	if !s.games.Config().Daily.Enabled {
		return "", nil
	}
	n, err := s.store.Dailies.Winners(s.games.Today())
	if n == 0 {
		return "", err
	}
	return game.Plural(n, "player has", "players have") + " won today's Daily.", err
}
