package event

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A Pacer tells how many cards the rival has up, and never which.
type Pacer struct {
	store *store.Store
	race  Race
	// live means that the rival has been seen at play, so their latest count is the one.
	live     bool
	recorded *game.Replay // once the rival has finished
}

// Pacer returns one for a race.
func (s *Service) Pacer(r Race) *Pacer {
	p := &Pacer{store: s.store, race: r, live: !isFinished(r.Their)}
	if r.Rival.ID == 0 {
		p.recorded = &r.house
	}
	return p
}

// CardsUp returns the rival's count when the player's clock reads so much.
func (p *Pacer) CardsUp(elapsed time.Duration) (int, error) {
	if p.live {
		elapsed = game.RaceTime
	}
	replay, err := p.rivalsReplay()
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil // the result will say that the rival has gone
	}
	if err != nil || replay == nil {
		return 0, err
	}
	return replay.Showing(elapsed).CardsUp, nil
}

// rivalsReplay returns nil if the rival has not begun, or their result has been struck.
func (p *Pacer) rivalsReplay() (*game.Replay, error) {
	if p.recorded != nil {
		return p.recorded, nil
	}
	record, err := p.store.Records.Load(p.race.Rival.ID)
	if err != nil {
		return nil, err
	}
	if saved := record.Saved[game.Race]; saved.Attempt.Deal == p.race.Deal {
		return &saved.Replay, nil
	}
	entry, err := p.store.Attempts.Find(p.race.Deal, p.race.Rival.ID)
	if err != nil || entry.Result == 0 {
		return nil, err
	}
	result, err := p.store.Results.Game(entry.Result)
	if err != nil {
		return nil, err
	}
	p.recorded = &result.Replay
	return p.recorded, nil
}
