package event

import (
	"cmp"
	"context"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errRacesOff  engine.Refusal = "The sysop has switched races off."
	errRaceOver  engine.Refusal = "That race is over."
	errRaceBegun engine.Refusal = "First finish the race that you have under way."
)

func newRaceDeal(ctx context.Context, p *play.Player) (number uint64, err error) {
	deal, err := p.FindDeal(ctx, raceOrder())
	return deal.Number, err
}

// Race returns one of the player's as it stands.
func (s *Service) Race(p *play.Player, id int64) (race.Seen, error) {
	behind := s.EndOverdue()
	_, seen, err := s.loadRace(p, id)
	return seen, cmp.Or(err, behind)
}

func (s *Service) loadRace(p *play.Player, id int64) (race.Race, race.Seen, error) {
	stored, err := s.store.Races.Find(id)
	seen, seated := stored.SeenBy(p.ID)
	if err == nil && (!seated || seen.Me.Gone) {
		err = store.ErrNotFound
	}
	if err != nil {
		return race.Race{}, race.Seen{}, explainGone(p, err, errRaceGone)
	}
	return stored, seen, nil
}

// Waiting returns the races that the player can play: the one under way, then
// challenges made to them, then their own.
func (s *Service) Waiting(p *play.Player) ([]race.Seen, error) {
	behind := s.EndOverdue()
	open, err := s.store.Races.Open(p.ID)
	var waiting []race.Seen
	for _, r := range open {
		if seen, _ := r.SeenBy(p.ID); seen.MayPlay() {
			waiting = append(waiting, seen)
		}
	}
	slices.SortStableFunc(waiting, func(a, b race.Seen) int { return cmp.Compare(a.Phase(), b.Phase()) })
	return waiting, cmp.Or(err, behind)
}

// Pair returns a race against the recording nearest in rating, or else against the house.
// A player who has a race under way, or has been paired already, gets that one.
func (s *Service) Pair(ctx context.Context, p *play.Player) (id int64, err error) {
	me, err := s.racer(p)
	if err != nil {
		return 0, err
	}
	waiting, err := s.Waiting(p)
	if err != nil {
		return 0, err
	}
	for _, r := range waiting {
		if r.Phase() == race.Playing || r.Kind != race.Challenge {
			return r.ID, nil
		}
	}
	r, err := s.againstTheNearest(ctx, p, me)
	if err != nil {
		return 0, err
	}
	return s.add(p, r)
}

func (s *Service) againstTheNearest(ctx context.Context, p *play.Player, me race.Racer) (race.Race, error) {
	recording, err := s.store.Races.Recording(me)
	if err != nil {
		return race.Race{}, err
	}
	if recording.Deal == 0 {
		return s.againstTheHouse(ctx, p, me)
	}
	r := race.New(race.Recording, me, recording.Side, s.clock.Now())
	r.Deal = recording.Deal
	return r, nil
}

// openInstead asks what [store.Races.Add] will ask again, to spare the search for a deal.
func (s *Service) openInstead(r race.Race) (id int64, err error) {
	if err := s.EndOverdue(); err != nil {
		return 0, err
	}
	open, err := s.store.Races.Open(r.Sides[race.Maker].ID)
	if err != nil {
		return 0, err
	}
	instead, err := r.Admit(open)
	if instead == nil {
		return 0, err
	}
	return instead.ID, nil
}

func (s *Service) add(p *play.Player, r race.Race) (id int64, err error) {
	id, err = s.store.Races.Add(r)
	return id, explainGone(p, err, errPlayerGone)
}

// racer returns a player with their rating, or why they may not race.
func (s *Service) racer(p *play.Player) (race.Racer, error) {
	switch {
	case !s.settings.Config().Race.Enabled:
		return race.Racer{}, errRacesOff
	case p.IsGuest():
		return race.Racer{}, ErrNeedsAccount
	}
	me, err := s.store.Races.Racer(p.ID)
	return me, explainGone(p, err, errPlayerGone)
}

// Start commits the player to a race, or takes them back to it. Its clock starts when
// their line has had time to paint the cards.
func (s *Service) Start(p *play.Player, id int64, painting time.Duration) (*play.Table, *Pacer, error) {
	if err := s.EndOverdue(); err != nil {
		return nil, nil, err
	}
	stored, seen, err := s.loadRace(p, id)
	if err != nil {
		return nil, nil, err
	}
	if !seen.MayPlay() {
		return nil, nil, errRaceOver
	}
	painted := s.clock.Now().Add(min(painting, play.LongestPainting))
	starts := time.UnixMilli(painted.UnixMilli()) // as it is stored
	attempt := game.Attempt{Deal: stored.Deal, Starts: starts, Ends: starts.Add(game.RaceTime)}
	table, err := p.Attempt(game.Race.Board(false), 0, stored.Number, attempt)
	if err != nil {
		return nil, nil, err
	}
	if table.Attempt().Deal != stored.Deal {
		return nil, nil, errRaceBegun
	}
	return table, s.newPacer(stored, seen), nil
}
