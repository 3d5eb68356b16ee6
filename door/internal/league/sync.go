package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

const (
	// mostRequests ends a sync with a hub that always has more. The next goes on from there.
	mostRequests = 150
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
	m, err := s.store.League.Membership()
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
	moved, err := atEitherAddress(m, func(m store.Membership) (Traffic, error) { return s.exchange(ctx, m) })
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
		unsaved = s.store.League.NoteRemoval(m, s.clock.Today())
	} else {
		// A contest can end, and so be news, while the hub is away.
		changed, unsaved = s.postNews(m)
	}
	if err != nil {
		fault = err.Error()
	}
	switch fault {
	case m.Fault: // the log has it
	case "":
		s.log.Info("league sync works again")
	default:
		s.log.Warn("league sync failed", "cause", fault)
	}
	if changed || moved.Tables > 0 {
		s.changed()
	}
	return moved, cmp.Or(err, unsaved, s.store.League.NoteSync(s.clock.Now(), fault))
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
	secret, err := s.store.Installation.Secret()
	c := newClient(m.Address, invitation, secret, s.speaker)
	return c.ask, c.close, err
}

// keptFrom is a day more patient than the hub, whose clock may be behind.
func (s *Service) keptFrom() (game.Day, error) {
	calendar, err := s.store.Installation.CalendarOn(s.clock.Today())
	earliest, _ := calendar.Bounds(s.clock.Now())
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
		moved.Tables += len(answer.Tables) + len(answer.Gone)
		moved.Refusals = append(moved.Refusals, answer.Refusals...)
		left, err := s.store.League.Membership()
		if err != nil {
			return moved, err
		}
		if left.Unsent == 0 && !left.Behind && !answer.More && !request.More {
			return moved, nil
		}
		m.DealtUntil = left.DealtUntil
	}
	return moved, fmt.Errorf("the sync was not done after %d requests: if that lasts, tell the hub's sysop",
		mostRequests)
}

// nextRequest also returns the refusal of each result that is too large to send.
func (s *Service) nextRequest(m store.Membership) (r wire.Request, tooLarge []string, err error) {
	r = wire.Request{Now: s.clock.Now().UTC(), Dealt: m.DealtUntil}
	if r.Held, err = s.store.LeagueCopy.Stamps(); err != nil {
		return r, nil, err
	}
	if r.Wanted, err = s.store.LeagueCopy.WantedGames(wire.MostGames); err != nil {
		return r, nil, err
	}
	since, err := s.keptFrom()
	if err != nil {
		return r, nil, err
	}
	secret, err := s.store.Installation.Secret()
	if err == nil {
		tooLarge, err = outbox{store: s.store, secret: secret, bbs: m.FirstBBS, since: since}.fill(&r)
	}
	return r, tooLarge, err
}
