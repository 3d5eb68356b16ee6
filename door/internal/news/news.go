// Package news says what has happened: on the boards, on the Daily's wall, and in
// the sysop's posts. Events of other packages add their own news through store.
package news

import (
	"errors"
	"time"

	"golang.org/x/sync/singleflight"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
)

// DaysKept is how long news lasts.
const DaysKept = 60

const everyone game.PlayerID = 0

const noLimit = -1

// The kinds of news that are made here.
const (
	passed   = "passed"
	lead     = "lead"
	record   = "record"
	champion = "champion"
	remark   = "remark"
	post     = "post"
)

// Events make news by running out of time.
type Events interface {
	EndOverdue() error
}

// A Service is the news of an installation. It is safe for concurrent use.
type Service struct {
	store    *store.Store
	clock    clock.Clock
	settings *settings.Settings
	events   Events
	changed  func()

	comparing singleflight.Group // the boards with their snapshot
}

// New returns a Service. It calls changed, which must not block, after a remark.
func New(db *store.Store, clock clock.Clock, settings *settings.Settings, events Events, changed func()) *Service {
	return &Service{store: db, clock: clock, settings: settings, events: events, changed: changed}
}

// expiry is the time of the oldest news that is shown.
func (s *Service) expiry() time.Time { return s.clock.Now().AddDate(0, 0, -DaysKept) }

// gather adds all the news that is owed.
func (s *Service) gather() error {
	return errors.Join(s.events.EndOverdue(), s.tellChanges())
}

func (s *Service) read(reader game.PlayerID, after int64, limit int) ([]game.News, error) {
	found, err := s.store.News.Latest(store.NewsQuery{
		For:     reader,
		After:   after,
		Since:   s.expiry(),
		Now:     s.clock.Now(),
		Remarks: s.settings.Config().Daily.Remarks,
		Limit:   limit,
	})
	for i := range found {
		found[i].Time = found[i].Time.In(s.settings.Zone())
	}
	return found, err
}

// Latest returns public news, the newest first, timed in the sysop's zone. Each
// item's String is plain text without control codes.
func (s *Service) Latest(limit int) ([]game.News, error) { return s.public(0, limit) }

// After returns all the public news after an ID, the newest first.
func (s *Service) After(id int64) ([]game.News, error) { return s.public(id, noLimit) }

func (s *Service) public(after int64, limit int) ([]game.News, error) {
	if err := s.gather(); err != nil {
		return nil, err
	}
	return s.read(everyone, after, limit)
}

// DailyWinners says how many have won today's challenge, or nothing if none have.
func (s *Service) DailyWinners() (string, error) {
	if !s.settings.Config().Daily.Enabled {
		return "", nil
	}
	winners, err := s.store.Dailies.Winners(s.clock.Today())
	if err != nil || winners == 0 {
		return "", err
	}
	return game.Plural(winners, "player has", "players have") + " won today's Daily.", nil
}
