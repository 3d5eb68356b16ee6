// Package hub is the centre of a league. It deals for the members, plays their games
// through the engine, and ranks what comes of them.
package hub

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// A Hub works on an installation that is one. It is safe for concurrent use.
type Hub struct {
	clock   clock.Clock
	games   *play.Service
	store   *store.Store
	speaker wire.Speaker
	log     *slog.Logger

	// answering is held for each answer, so that a league takes one core at most.
	answering sync.Mutex
	ranked    map[game.Contest]game.LeagueTable

	pacing sync.Mutex
	paces  map[int64]*rate.Limiter
}

// New returns a Hub.
func New(db *store.Store, clock clock.Clock, games *play.Service, speaker wire.Speaker, log *slog.Logger) *Hub {
	return &Hub{
		clock:   clock,
		games:   games,
		store:   db,
		speaker: speaker,
		log:     log,
		ranked:  map[game.Contest]game.LeagueTable{},
		paces:   map[int64]*rate.Limiter{},
	}
}

// today is in UTC, since the league is no more in the hub's zone than in another.
func (h *Hub) today() game.Day { return game.DayOf(h.clock.Now().UTC()) }

// runningMonth returns the earliest that has not ended in every zone.
func (h *Hub) runningMonth() game.Contest {
	month := game.LeagueMonth.On(h.today())
	if last := month.Previous(); !last.Over(h.clock.Now()) {
		return last
	}
	return month
}

// AnswerOwn answers the hub's own BBS, which needs no connection.
func (h *Hub) AnswerOwn(ctx context.Context, r wire.Request) (wire.Answer, error) {
	bbses, err := h.store.Hub.BBSes()
	if len(bbses) == 0 {
		return wire.Answer{}, errors.Join(err, store.ErrNoLeague)
	}
	return h.answer(ctx, bbses[0], h.speaker.Release, r)
}

func (h *Hub) answer(ctx context.Context, bbs store.HubBBS, release string, r wire.Request) (wire.Answer, error) {
	h.answering.Lock()
	defer h.answering.Unlock()
	var a wire.Answer
	if err := errors.Join(ctx.Err(), h.store.Hub.NoteHeard(bbs.ID, h.clock.Now(), release, "")); err != nil {
		return a, err
	}
	// A member's clock has agreed with the hub's. Alone, a wrong one would erase the league.
	if bbs.State != game.BBSHub {
		if err := h.forgetOldContests(); err != nil {
			return a, err
		}
	}
	dealer, err := h.newDealer()
	if err != nil {
		return a, err
	}
	switch {
	case r.Leaving:
		h.log.Info("a BBS left the league", "bbs", bbs.Name)
		err = h.store.Hub.Dismiss(bbs.ID, game.BBSLeft)
	case r.Upto != 0:
		a.Refusals, err = h.take(ctx, dealer, bbs, r)
	}
	if err != nil {
		return a, err
	}
	if err := h.introduce(&a, bbs.ID); err != nil {
		return a, err
	}
	if a.Deals, err = dealer.dealsAfter(ctx, r.Dealt, h.today()); err != nil {
		return a, err
	}
	if !r.More {
		if err := h.addTables(&a, bbs, r.Held); err != nil {
			return a, err
		}
	}
	a.Games, err = h.gamesToWatch(r.Wanted)
	return a, err
}

// describe tells an invited BBS what it would be joining, and changes nothing.
func (h *Hub) describe(ctx context.Context, invited store.HubBBS) (wire.Answer, error) {
	h.answering.Lock()
	defer h.answering.Unlock()
	var answer wire.Answer
	if err := h.introduce(&answer, invited.ID); err != nil {
		return answer, err
	}
	answer.Cursor = 0 // any other is that of the installation whose place it would take
	dealer, err := h.newDealer()
	if err != nil {
		return answer, err
	}
	answer.Deals, err = dealer.dealsAfter(ctx, "", h.today())
	return answer, err
}

func (h *Hub) forgetOldContests() error {
	calendar, err := h.store.Installation.CalendarOn(h.clock.Today())
	if err != nil {
		return err
	}
	earliest, _ := calendar.Bounds(h.clock.Now())
	return h.store.HubTables.Forget(game.LeagueKeepsFrom(earliest))
}

// introduce names the league, its address and its BBSes, and says where the one that asks stands.
func (h *Hub) introduce(a *wire.Answer, asker int64) (err error) {
	if a.League, err = h.store.League.Name(); err != nil {
		return err
	}
	if a.Address, err = h.store.Hub.Address(); err != nil {
		return err
	}
	bbses, err := h.store.Hub.BBSes()
	for _, b := range bbses {
		if b.ID == asker {
			a.BBS = b.Name
			a.Cursor = b.Cursor
		}
		if b.Plays() {
			heard := b.Heard.UTC().Truncate(time.Second)
			a.BBSes = append(a.BBSes, game.BBS{Name: b.Name, State: b.State, Heard: heard})
		}
	}
	return err
}

// take stores a request's changes, and says why it has refused any. If they do not
// follow on from those before, it takes none: the answer's cursor says where to start.
func (h *Hub) take(ctx context.Context, dealer *dealer, bbs store.HubBBS, r wire.Request) ([]string, error) {
	batch := batch{
		Stretch: store.Stretch{BBS: bbs.ID, After: r.After, Upto: r.Upto},
		names:   r.Names,
		running: h.runningMonth().First,
	}
	for _, key := range r.Withdrawn {
		batch.withdrawn = append(batch.withdrawn, gameID(bbs, key))
	}
	calendar, err := h.store.Installation.CalendarOn(h.clock.Today())
	if err != nil {
		return nil, err
	}
	earliest, latest := calendar.Bounds(h.clock.Now())
	var refusals []string
	for _, sent := range r.Results {
		if why := checkClaim(sent, earliest, latest); why != nil {
			refusals = append(refusals, wire.Refusal(sent.Name, sent.Contest, why))
			continue
		}
		deals, err := dealer.deals(ctx, sent.Contest)
		if err != nil {
			return nil, err
		}
		result, why := judge(sent, deals)
		if why != nil {
			refusals = append(refusals, wire.Refusal(sent.Name, sent.Contest, why))
			continue
		}
		result.Game = gameID(bbs, sent.Key)
		batch.results = append(batch.results, result)
	}
	refused, err := batch.save(h.store.HubTables)
	if errors.Is(err, store.ErrStale) {
		return nil, nil
	}
	for _, result := range batch.results {
		if why := refused[result.Game]; why != nil {
			refusals = append(refusals, wire.Refusal(result.Name, result.Contest, why))
		}
	}
	if err != nil || len(refusals) == 0 {
		return nil, err
	}
	return refusals, h.store.Hub.NoteRefusal(bbs.ID, refusals[len(refusals)-1])
}

// gamesToWatch leaves out those that could take the answer over its limit. They are
// asked for again if someone wants to watch.
func (h *Hub) gamesToWatch(wanted []game.LeagueGameID) (games []wire.Game, err error) {
	room := 1 << 20 // bytes
	results, err := h.store.HubTables.Games(wanted)
	for _, r := range results {
		room -= len(r.Moves)
		if room >= 0 {
			games = append(games, wire.Game{ID: r.Game, Deal: r.Deal, Moves: wire.Moves(r.Moves)})
		}
	}
	return games, err
}
