package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

const (
	// mostRequests ends a sync with a hub that always has more. The next goes on from there.
	mostRequests = 150
	// fetchedLines is how far down a running contest the games are fetched unasked.
	fetchedLines = 10
)

// Traffic is what a sync has moved.
type Traffic struct {
	Results, Tables int
	Refusals        []string
}

// An asker puts a request to the hub.
type asker func(context.Context, wire.Request) (wire.Answer, error)

// Sync sends the hub all that it lacks, and fetches all that is new.
func (s *Service) Sync(ctx context.Context) (Traffic, error) {
	m, err := s.store.Membership()
	switch {
	case err != nil:
		return Traffic{}, err
	case m.Removed:
		return Traffic{}, errOut
	case !m.Active():
		return Traffic{}, errNoLeague
	}
	return s.sync(ctx, m)
}

// sync also records how it went, unless it was cut short from outside.
func (s *Service) sync(ctx context.Context, m store.Membership) (Traffic, error) {
	moved, err := s.exchange(ctx, m)
	if n := len(moved.Refusals); n > 0 {
		s.log.Warn("league refused results", "count", n, "last", moved.Refusals[n-1])
	}
	if ctx.Err() != nil {
		return moved, err
	}
	var fault string
	var unsaved error
	changed := errors.Is(err, errOut)
	if changed {
		unsaved = s.store.NoteRemoval(m, s.games.Today())
	} else {
		// A contest can end, and so be news, while the hub is away.
		changed, unsaved = s.postNews(m)
	}
	if err != nil {
		fault = err.Error()
	}
	if fault != m.Fault && fault != "" {
		s.log.Warn("league sync failed", "cause", fault)
	} else if fault != m.Fault {
		s.log.Info("league sync works again")
	}
	if changed || moved.Tables > 0 {
		s.changed()
	}
	return moved, cmp.Or(err, unsaved, s.store.NoteSync(s.games.Now(), fault))
}

// connect returns the way to a membership's hub, and what hangs up.
func (s *Service) connect(m store.Membership) (_ asker, hangUp func(), err error) {
	if m.IsHub() {
		return s.hub.AnswerOwn, func() {}, nil
	}
	invitation, err := wire.ParseInvitation(m.Invitation)
	if err != nil {
		return nil, nil, err
	}
	secret, err := s.store.Secret()
	c := newClient(invitation, secret, s.speaker)
	return c.ask, c.close, err
}

// keptFrom is a day more patient than the hub, whose clock may be behind.
func (s *Service) keptFrom() (game.Day, error) {
	calendar, err := s.games.Calendar()
	earliest, _ := calendar.Bounds(s.games.Now())
	return game.LeagueKeepsFrom(earliest.Plus(-1)), err
}

// exchange asks until nothing is left to send or to fetch. Each answer is stored whole,
// so it can be cut anywhere.
func (s *Service) exchange(ctx context.Context, m store.Membership) (moved Traffic, err error) {
	ask, hangUp, err := s.connect(m)
	if err != nil {
		return moved, err
	}
	defer hangUp()
	for range mostRequests {
		request, tooLarge, err := s.nextRequest(m)
		if err != nil {
			return moved, err
		}
		answer, err := ask(ctx, request)
		if err != nil {
			return moved, err
		}
		answer.Refusals = append(tooLarge, answer.Refusals...)
		if err := s.deliver(m, request, answer); err != nil {
			return moved, err
		}
		if answer.Cursor == request.Upto {
			moved.Results += len(request.Results)
		}
		moved.Tables, moved.Refusals = moved.Tables+len(answer.Tables)+len(answer.Gone), append(moved.Refusals, answer.Refusals...)
		left, err := s.store.Membership()
		if m.DealtUntil = left.DealtUntil; err != nil || left.Unsent == 0 && !left.Behind && !answer.More && !request.More {
			return moved, err
		}
	}
	return moved, fmt.Errorf("the sync was not done after %d requests: if that lasts, tell the hub's sysop", mostRequests)
}

// nextRequest also returns the refusal of each result that is too large to send.
func (s *Service) nextRequest(m store.Membership) (r wire.Request, tooLarge []string, err error) {
	r = wire.Request{Now: s.games.Now().UTC(), Dealt: m.DealtUntil}
	if r.Held, err = s.store.LeagueStamps(); err != nil {
		return r, nil, err
	}
	if r.Wanted, err = s.store.WantedGames(wire.MostGames); err != nil {
		return r, nil, err
	}
	since, err := s.keptFrom()
	if err != nil {
		return r, nil, err
	}
	secret, err := s.store.Secret()
	if err == nil {
		tooLarge, err = outbox{s.store, secret, m.FirstBBS, since}.fill(&r)
	}
	return r, tooLarge, err
}

func (s *Service) deliver(m store.Membership, asked wire.Request, a wire.Answer) error {
	since, err := s.keptFrom()
	if err != nil {
		return err
	}
	d := store.Delivery{
		Cursor: a.Cursor, BBSes: a.BBSes, Tables: a.Tables, Gone: a.Gone, Asked: asked.Wanted, Since: since,
		Deals: map[game.Contest][]uint64{}, Wanted: map[game.LeagueGameID]game.Contest{},
	}
	if m.IsHub() {
		// No other clock has vouched for this one.
		kept, err := s.store.HubKeepsFrom()
		if d.Since = min(d.Since, kept); err != nil {
			return err
		}
	}
	if len(a.Refusals) > 0 {
		d.Refusal = a.Refusals[len(a.Refusals)-1]
	}
	for contest, deals := range a.Deals {
		for _, deal := range deals {
			d.Deals[contest] = append(d.Deals[contest], deal.Number)
		}
	}
	contests := slices.Collect(maps.Keys(a.Deals))
	for _, table := range a.Tables {
		contests = append(contests, table.Contest)
		for _, line := range table.Lines[:min(len(table.Lines), fetchedLines)] {
			for _, id := range line.Games {
				if !table.Contest.Over(s.games.Now()) {
					d.Wanted[id] = table.Contest
				}
			}
		}
	}
	// What is kept must run out in time, or a hub could fill the disk.
	const furthestAhead = 31
	if i := slices.IndexFunc(contests, func(c game.Contest) bool { return c.First > s.games.Today().Plus(furthestAhead) }); i >= 0 && !m.IsHub() {
		return unusable(fmt.Errorf("the %s is more than %d days ahead", contests[i].Title(), furthestAhead))
	}
	for _, g := range a.Games {
		actions, err := g.Moves.Actions()
		if err != nil {
			return unusable(err)
		}
		d.Games = append(d.Games, store.LeagueGame{ID: g.ID, Number: g.Deal, Actions: actions})
	}
	// The news goes first: once the tables are stored, nothing would show that it is owed.
	if err := s.correctNews(m, a.Tables, a.Gone); err != nil {
		return err
	}
	return s.store.Deliver(m, d)
}
