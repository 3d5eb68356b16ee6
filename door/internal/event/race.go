package event

import (
	"cmp"
	"context"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errRacesOff  engine.Refusal = "The sysop has switched races off."
	errRaceOver  engine.Refusal = "That race is over."
	errRaceBegun engine.Refusal = "First finish the race that you have under way."
)

// A RaceState says how a race stands.
type RaceState = store.RaceState

// The ends of a race, for the player who sees it.
const (
	RaceWon  = store.RaceWon
	RaceLost = store.RaceLost
	RaceTied = store.RaceTied
)

// A Race is one as a player in it sees it, whichever side they are on.
type Race struct {
	ID, Deal    int64
	Me, Rival   store.Racer
	Mine, Their store.Entry
	Challenge   bool
	Invited     bool // it is the rival who made it
	State       RaceState
	Rated       bool
	Gain        int
	number      uint64
	house       game.Replay
}

func seenBy(player game.PlayerID, stored store.RaceWithEntries) Race {
	r := Race{
		ID:        stored.ID,
		Deal:      stored.Deal.ID,
		Me:        stored.Player,
		Rival:     stored.Rival,
		Mine:      stored.PlayerEntry,
		Their:     stored.RivalEntry,
		Challenge: stored.Challenge,
		State:     stored.State,
		Rated:     stored.Rated,
		Gain:      stored.Gain,
		number:    stored.Deal.Number,
	}
	if stored.Rival.ID == 0 {
		r.house = newReplay(stored.Deal.Number)
		r.house.Actions = stored.House
		r.Rival.Name = houses[stored.Strength].name
		r.Their.ID = housesEntry
		r.Their.Showing = r.house.Showing(game.RaceTime)
	}
	if player != stored.Player.ID {
		return r.fromTheOtherSide()
	}
	return r
}

func (r Race) fromTheOtherSide() Race {
	r.Invited = !r.Invited
	r.Me, r.Rival = r.Rival, r.Me
	r.Mine, r.Their = r.Their, r.Mine
	r.Gain = -r.Gain
	switch r.State {
	case RaceWon:
		r.State = RaceLost
	case RaceLost:
		r.State = RaceWon
	}
	return r
}

func newReplay(number uint64) game.Replay {
	return game.NewReplay(game.Race.Board(false), 0, engine.Numbered(number))
}

func newRaceDeal(ctx context.Context, p *play.Player) (number uint64, err error) {
	return p.WinnableNumber(ctx, newReplay(0).Rules())
}

// Race returns a race as it stands.
func (s *Service) Race(p *play.Player, id int64) (Race, error) {
	behind := s.EndOverdue()
	r, err := s.loadRace(p, id)
	return r, cmp.Or(err, behind)
}

func (s *Service) loadRace(p *play.Player, id int64) (Race, error) {
	stored, err := s.store.Races.Find(id)
	if err != nil {
		return Race{}, explainGone(p, err)
	}
	return seenBy(p.ID, stored), nil
}

// Waiting returns the open races in which the player has yet to finish: the one under
// way, then challenges made to them, then their own.
func (s *Service) Waiting(p *play.Player) ([]Race, error) {
	behind := s.EndOverdue()
	races, err := s.waiting(p)
	return races, cmp.Or(err, behind)
}

func (s *Service) waiting(p *play.Player) ([]Race, error) {
	open, err := s.store.Races.Open(p.ID)
	if err != nil {
		return nil, err
	}
	var underWay, invited, own []Race
	for _, stored := range open {
		r, err := s.loadRace(p, stored.ID)
		switch {
		case err != nil:
			return nil, err
		case isFinished(r.Mine):
		case r.Mine.UnderWay:
			underWay = append(underWay, r)
		case r.Invited:
			invited = append(invited, r)
		default:
			own = append(own, r)
		}
	}
	return slices.Concat(underWay, invited, own), nil
}

// Pair returns the player's next race: one that is waiting, else one against the
// recording nearest in rating, else one against the house.
func (s *Service) Pair(ctx context.Context, p *play.Player) (id int64, err error) {
	me, err := s.racer(p)
	if err != nil {
		return 0, err
	}
	waiting, err := s.waiting(p)
	if err != nil {
		return 0, err
	}
	if len(waiting) > 0 {
		return waiting[0].ID, nil
	}
	race, found, err := s.store.Races.Recording(me)
	if err == nil && !found {
		race, err = againstTheHouse(ctx, p, me.Rating)
	}
	if err != nil {
		return 0, err
	}
	race.Player = me
	race.Made = s.clock.Now()
	id, err = s.store.Races.Add(race)
	return id, explainGone(p, err)
}

// racer returns a player with their rating, or why they may not race.
func (s *Service) racer(p *play.Player) (store.Racer, error) {
	switch {
	case !s.settings.Config().Race.Enabled:
		return store.Racer{}, errRacesOff
	case p.IsGuest():
		return store.Racer{}, ErrNeedsAccount
	}
	me, err := s.store.Races.Racer(p.ID)
	return me, explainGone(p, err)
}

// Start commits the player to a race, or takes them back to it. Its clock starts when
// their line has had time to paint the cards.
func (s *Service) Start(p *play.Player, id int64, painting time.Duration) (Race, *play.Table, error) {
	r, err := s.loadRace(p, id)
	if err != nil {
		return r, nil, err
	}
	if r.State != store.RaceOpen {
		return r, nil, errRaceOver
	}
	painted := s.clock.Now().Add(min(painting, play.LongestPainting))
	starts := time.UnixMilli(painted.UnixMilli()) // as it is stored
	attempt := game.Attempt{Deal: r.Deal, Starts: starts, Ends: starts.Add(game.RaceTime)}
	table, err := p.Attempt(game.Race.Board(false), 0, r.number, attempt)
	if err != nil {
		return r, nil, err
	}
	if table.Attempt().Deal != r.Deal {
		return r, nil, errRaceBegun
	}
	return r, table, nil
}
