package league

import (
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

// The longest names, in characters. A BBS's shows beside each of its players'.
const (
	longestLeagueName = 30
	longestBBSName    = 20
)

func readName(whose, typed string, longest int) (string, error) {
	name, err := clean.Argument(typed, longest)
	if err != nil {
		return "", fmt.Errorf("%s name: %w", whose, err)
	}
	return name, nil
}

// startsFrom leaves last month's table as it was before this BBS came.
func (s *Service) startsFrom() game.Day { return game.LeagueMonth.On(s.clock.Today()).First }

func alreadyIn(m store.Membership) error {
	return fmt.Errorf(`this BBS is in the league %q already, as %q, and can be in only one: `+
		`run "soldoor league leave" first`, m.Name, m.BBS)
}

// Join stores an invitation, which the next sync takes up. One that either end refuses
// changes nothing at either. A member may take a new one to the same league.
func (s *Service) Join(ctx context.Context, text string) error {
	invitation, err := wire.ParseInvitation(text)
	if err != nil {
		return err
	}
	before, err := s.store.League.Membership()
	if err != nil {
		return err
	}
	held, _ := wire.ParseInvitation(before.Invitation) // a hub has none
	if before.Active() && held.Fingerprint != invitation.Fingerprint {
		return alreadyIn(before)
	}
	m := store.Membership{Address: invitation.Address, Invitation: invitation.String()}
	answer, err := s.askOnce(ctx, m, wire.Enquiry())
	m.Name = answer.League
	m.BBS = answer.BBS
	switch {
	case errors.Is(err, errOut):
		return errors.New("that invitation no longer holds: ask the hub's sysop for a new one")
	case err != nil:
		return err
	case !before.Active():
		err = s.store.League.Join(m, s.startsFrom())
	case s.presentName(ctx, before, m.Address) == m.BBS:
		err = s.store.League.Rejoin(m)
	default:
		return fmt.Errorf("that invitation is for %q: %w", m.BBS, alreadyIn(before))
	}
	if err != nil {
		return err
	}
	s.log.Info("sysop joined a league", "league", m.Name, "bbs", m.BBS)
	// Without the deals, a BBS that comes back would not know which of its games count.
	return s.deliver(m, wire.Request{}, answer)
}

// presentName asks the hub at an address, since it may have renamed the BBS since their last sync.
func (s *Service) presentName(ctx context.Context, m store.Membership, address string) string {
	m.Address = address
	answer, err := s.askOnce(ctx, m, wire.Enquiry())
	if err != nil {
		return m.BBS
	}
	return answer.BBS
}

func (s *Service) askOnce(ctx context.Context, m store.Membership, r wire.Request) (wire.Answer, error) {
	ask, hangUp, err := s.connect(m)
	if err != nil {
		return wire.Answer{}, err
	}
	defer hangUp()
	r.Now = s.clock.Now().UTC()
	return ask(ctx, r)
}

// A Departure is from a league.
type Departure struct {
	League, BBS string
	Ended       bool  // this was its hub
	Untold      error // why the hub does not know
}

// Leave forgets the league and nothing else. On its hub that ends it, so there it first
// calls confirm, and returns any error from that with nothing changed.
func (s *Service) Leave(ctx context.Context, confirm func(league string) error) (Departure, error) {
	m, err := s.store.League.Membership()
	d := Departure{League: m.Name, BBS: m.BBS, Ended: m.IsHub()}
	switch {
	case err != nil:
	case m.Name == "":
		err = errNoLeague
	case m.IsHub():
		err = confirm(m.Name)
	case !m.Removed:
		d.Untold = s.sayGoodbye(ctx, m)
	}
	if err != nil {
		return d, err
	}
	s.log.Info("sysop left a league", "league", m.Name)
	return d, s.store.League.Leave(s.clock.Today())
}

func (s *Service) sayGoodbye(ctx context.Context, m store.Membership) error {
	_, err := atEitherAddress(m, func(m store.Membership) (wire.Answer, error) {
		return s.askOnce(ctx, m, wire.Request{Leaving: true, More: true, Dealt: m.DealtUntil})
	})
	if errors.Is(err, errOut) {
		return nil
	}
	return err
}
