package event

import (
	"errors"
	"sort"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

// A Pacer tells a racer how many cards the rival has up, and never which.
type Pacer struct {
	Rival race.Racer

	store  *store.Store
	deal   int64
	player game.PlayerID
	result int64 // the rival's, once they have finished
	// live means that the rival had not finished at the start, so their latest count is the one.
	live     bool
	recorded *game.Replay
}

func (s *Service) newPacer(stored race.Race, seen race.Seen) *Pacer {
	p := &Pacer{
		Rival:  seen.Rival.Racer,
		store:  s.store,
		deal:   stored.Deal,
		player: seen.Me.ID,
		result: seen.Rival.Result,
		live:   seen.Rival.Stage != race.Finished,
	}
	if stored.Kind == race.House {
		p.recorded = new(stored.HousesGame())
	}
	return p
}

// Pacer returns one for a race that the player has begun.
func (s *Service) Pacer(p *play.Player, id int64) (*Pacer, error) {
	stored, seen, err := s.loadRace(p, id)
	return s.newPacer(stored, seen), err
}

// GoesOn reports whether the player's own game is still under way. After a fault it is taken to be.
func (p *Pacer) GoesOn() bool {
	mine, err := p.store.Attempts.Find(p.deal, p.player)
	return mine.UnderWay || err != nil
}

// CardsUp returns the rival's count when the player's clock reads so much.
func (p *Pacer) CardsUp(elapsed time.Duration) (int, error) {
	if p.live {
		elapsed = game.RaceTime
	}
	replay, err := p.rivalsReplay()
	if errors.Is(err, store.ErrNotFound) {
		return 0, nil // the race will say that it is off
	}
	if err != nil || replay == nil {
		return 0, err
	}
	return cardsUpBy(*replay, elapsed), nil
}

// cardsUpBy goes by the time that a game is scored by, which for keys that were pasted is
// later than their stamps.
func cardsUpBy(replay game.Replay, elapsed time.Duration) int {
	after := func(actions int) game.Showing { return replay.Until(actions).Showing(elapsed) }
	if all := replay.Showing(elapsed); all.Took <= elapsed {
		return all.CardsUp
	}
	inTime := sort.Search(replay.Actions.Len(), func(n int) bool { return after(n+1).Took > elapsed })
	return after(inTime).CardsUp
}

// rivalsReplay returns nil if the rival has not begun.
func (p *Pacer) rivalsReplay() (*game.Replay, error) {
	if p.recorded != nil {
		return p.recorded, nil
	}
	if p.result == 0 {
		underWay, err := p.rivalsGameUnderWay()
		if p.result == 0 {
			return underWay, err
		}
	}
	result, err := p.store.Results.Game(p.result)
	if err != nil {
		return nil, err
	}
	p.recorded = &result.Replay
	return p.recorded, nil
}

// rivalsGameUnderWay notes their result instead, if they have finished.
func (p *Pacer) rivalsGameUnderWay() (*game.Replay, error) {
	record, err := p.store.Records.Load(p.Rival.ID)
	if err != nil {
		return nil, err
	}
	if saved := record.Saved[game.Race]; saved.Attempt.Deal == p.deal {
		return &saved.Replay, nil
	}
	entry, err := p.store.Attempts.Find(p.deal, p.Rival.ID)
	p.result = entry.Result
	return nil, err
}
