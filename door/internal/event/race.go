package event

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const errRacesOff engine.Refusal = "The sysop has switched races off."

// houses are the house player's strengths, each with the rating that it stands for
// and a person's time for a draw. A card takes twice that.
var houses = [...]struct {
	name   string
	rating int
	pace   time.Duration
}{
	solver.Easy: {"House (easy)", 1400, 1700 * time.Millisecond},
	solver.Fair: {"House (fair)", 1500, 1400 * time.Millisecond},
	solver.Hard: {"House (hard)", 1600, 1100 * time.Millisecond},
}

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
	State       store.RaceState
	Rated       bool
	Gain        int
	number      uint64
	house       game.Replay
}

var otherSide = map[store.RaceState]store.RaceState{store.RaceWon: store.RaceLost, store.RaceLost: store.RaceWon}

func seenBy(player game.PlayerID, h store.RaceWithEntries) Race {
	r := Race{ID: h.ID, Deal: h.Deal.ID, number: h.Deal.Number, Me: h.Player, Rival: h.Rival, Mine: h.PlayerEntry, Their: h.RivalEntry,
		Challenge: h.Challenge, State: h.State, Rated: h.Rated, Gain: h.Gain}
	if h.Rival.ID == 0 {
		r.house = newReplay(h.Deal.Number)
		r.house.Actions = h.House
		r.Rival.Name, r.Their.ID, r.Their.Showing = houses[h.Strength].name, -1, r.house.Showing(game.RaceTime)
	}
	if r.Invited = player != h.Player.ID; r.Invited {
		r.Me, r.Rival, r.Mine, r.Their, r.Gain = r.Rival, r.Me, r.Their, r.Mine, -r.Gain
		if state, ok := otherSide[r.State]; ok {
			r.State = state
		}
	}
	return r
}

func newReplay(number uint64) game.Replay {
	return game.NewReplay(game.Race.Board(false), 0, engine.Numbered(number))
}

// Race returns a race as it stands.
func (s *Service) Race(p *play.Player, id int64) (Race, error) {
	h, err := s.store.Races.Find(id)
	return seenBy(p.ID, h), explainGone(p, err)
}

// Waiting returns the open races in which the player has yet to finish: the one under
// way, then challenges made to them, then their own.
func (s *Service) Waiting(p *play.Player) (races []Race, err error) {
	open, err := s.store.Races.Open(p.ID)
	for _, stored := range open {
		r, err := s.Race(p, stored.ID)
		if err != nil {
			return nil, err
		}
		if r.Mine.ID == 0 || r.Mine.UnderWay {
			races = append(races, r)
		}
	}
	urgency := func(r Race) int { return slices.Index([]bool{r.Mine.UnderWay, r.Invited, true}, true) }
	slices.SortStableFunc(races, func(a, b Race) int { return urgency(a) - urgency(b) })
	return races, err
}

// Pair returns the player's next race: one that is waiting, else one against the
// recording nearest in rating, else one against the house.
func (s *Service) Pair(ctx context.Context, p *play.Player) (id int64, err error) {
	me, err := s.racer(p)
	if err != nil {
		return 0, err
	}
	if waiting, err := s.Waiting(p); err != nil {
		return 0, err
	} else if len(waiting) > 0 {
		return waiting[0].ID, nil
	}
	r, found, err := s.store.Races.Recording(me)
	if err == nil && !found {
		r, err = s.againstTheHouse(ctx, p, me.Rating)
	}
	if err != nil {
		return 0, err
	}
	r.Player, r.Made = me, s.games.Now()
	id, err = s.store.Races.Add(r)
	return id, explainGone(p, err)
}

func (s *Service) racer(p *play.Player) (store.Racer, error) {
	switch {
	case !s.games.Config().Race.Enabled:
		return store.Racer{}, errRacesOff
	case p.IsGuest():
		return store.Racer{}, ErrNeedsAccount
	}
	me, err := s.store.Races.Racer(p.ID)
	return me, explainGone(p, err)
}

func (s *Service) againstTheHouse(ctx context.Context, p *play.Player, rating int) (r store.Race, err error) {
	for strength, house := range houses {
		if math.Abs(float64(house.rating-rating)) < math.Abs(float64(houses[r.Strength].rating-rating)) {
			r.Strength = strength
		}
	}
	if r.Deal.Number, err = p.WinnableNumber(ctx, newReplay(0).Rules()); err != nil {
		return r, err
	}
	moves, err := p.HouseMoves(ctx, newReplay(r.Deal.Number), solver.Strength(r.Strength))
	r.House = atHumanPace(moves, solver.Strength(r.Strength))
	return r, err
}

// atHumanPace returns as many of the house's moves as there is time for.
func atHumanPace(moves []engine.Move, strength solver.Strength) (actions game.Actions) {
	var clock time.Duration
	for _, m := range moves {
		pace := houses[strength].pace
		if !m.IsDraw() {
			pace *= 2
		}
		if clock += pace; clock <= game.RaceTime {
			actions = actions.With(engine.Action{Move: m, Clock: clock})
		}
	}
	return actions
}

// Start commits the player to a race, or takes them back to it. Its clock starts when
// their line has had time to paint the cards.
func (s *Service) Start(p *play.Player, id int64, painting time.Duration) (Race, *play.Table, error) {
	r, err := s.Race(p, id)
	if err != nil {
		return r, nil, err
	} else if r.State != store.RaceOpen {
		return r, nil, engine.Refusal("That race is over.")
	}
	starts := time.UnixMilli(s.games.Now().Add(min(painting, play.LongestPainting)).UnixMilli())
	table, err := p.Attempt(game.Race.Board(false), 0, r.number, game.Attempt{Deal: r.Deal, Starts: starts, Ends: starts.Add(game.RaceTime)})
	if err == nil && table.Attempt().Deal != r.Deal {
		return r, nil, engine.Refusal("First finish the race that you have under way.")
	}
	return r, table, err
}

// A Pacer tells how many cards the rival has up, and never which.
type Pacer struct {
	service *Service
	race    Race
	// live means that the rival has been seen at play, so their latest count is the one.
	live     bool
	recorded *game.Replay
}

// Pacer returns one for a race.
func (s *Service) Pacer(r Race) *Pacer {
	p := &Pacer{service: s, race: r, live: r.Their.ID == 0 || r.Their.UnderWay}
	if r.Rival.ID == 0 {
		p.recorded = &r.house
	}
	return p
}

// CardsUp returns the rival's count when the player's clock reads so much.
func (p *Pacer) CardsUp(clock time.Duration) (int, error) {
	db := p.service.store
	if p.live {
		clock = game.RaceTime
	}
	if p.recorded == nil {
		record, err := db.Records.Load(p.race.Rival.ID)
		if errors.Is(err, store.ErrNotFound) {
			return 0, nil // the result will say that the rival has gone
		}
		if saved := record.Saved[game.Race]; err != nil || saved.Attempt.Deal == p.race.Deal {
			return saved.Showing(clock).CardsUp, err
		}
		entry, err := db.Attempts.Find(p.race.Deal, p.race.Rival.ID)
		if err != nil || entry.Result == 0 {
			return 0, err
		}
		finished, err := db.Results.Game(entry.Result)
		if err != nil {
			return 0, err
		}
		p.recorded = &finished.Replay
	}
	return p.recorded.Showing(clock).CardsUp, nil
}

// RivalsGame returns what the rival played, once both have finished.
func (s *Service) RivalsGame(p *play.Player, r Race) (kept play.Kept, err error) {
	// A rival who has no result has no game to show yet.
	rivalDone := r.Rival.ID == 0 || r.Their.Result != 0
	secret := play.Secret{
		Played:  func() (bool, error) { return isFinished(r.Mine) && rivalDone, nil },
		Refusal: "Your rival's game opens when you have both finished.",
	}
	if err := secret.Admit(s.games.Now()); err != nil {
		return kept, err
	}
	if r.Rival.ID != 0 {
		return p.Kept(r.Their.Result)
	}
	kept.Board, kept.Replay = r.house.Board, r.house
	return kept, nil
}
