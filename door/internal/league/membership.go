package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/hub"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// The longest names, in characters. A BBS's shows beside each of its players'.
const (
	longestLeagueName = 30
	longestBBSName    = 20
)

func readName(whose, typed string, longest int) (string, error) {
	name, err := line.ReadWords(typed, longest)
	if err != nil {
		return "", fmt.Errorf("%s name: %w", whose, err)
	}
	return name, nil
}

// startsFrom leaves last month's table as it was before this BBS came.
func (s *Service) startsFrom() game.Day { return game.LeagueMonth.On(s.games.Today()).First }

// Create makes the installation the hub of a new league, which members will call at an
// address. With no name for its own BBS, that takes the game's. On the hub of a league
// of that name, it only changes the address.
func (s *Service) Create(ctx context.Context, name, bbs, address string) (moved bool, err error) {
	m := store.Membership{Address: address}
	if m.Name, err = readName("a league's", name, longestLeagueName); err != nil {
		return false, err
	}
	if m.BBS, err = readName("a BBS's", cmp.Or(bbs, fmt.Sprintf("%.*s", longestBBSName, s.games.Config().Name)), longestBBSName); err != nil {
		return false, err
	}
	if err := wire.CheckAddress(address); err != nil {
		return false, err
	}
	before, err := s.store.Membership()
	switch {
	case err != nil:
		return false, err
	case before.IsHub() && strings.EqualFold(before.Name, m.Name) && before.Address != address:
		return true, s.store.Rejoin(m)
	case before.Active():
		return false, alreadyIn(before)
	}
	secrets, err := hub.NewSecrets()
	if err != nil {
		return false, err
	}
	// Those who have played today's Daily here are in the league's.
	adopted, today := map[game.Contest][]uint64{}, s.games.Today()
	if daily, err := s.store.DailyDeal(today); err == nil && daily.Deal == engine.Numbered(daily.Number) {
		adopted[game.LeagueDaily.On(today)] = []uint64{daily.Number}
	}
	if err := s.store.Found(m, secrets, s.startsFrom(), adopted); err != nil {
		return false, err
	}
	s.log.Info("sysop created a league", "league", m.Name)
	_, err = s.sync(ctx, m)
	return false, err
}

func alreadyIn(m store.Membership) error {
	return fmt.Errorf(`this BBS is in the league %q already, as %q, and can be in only one: run "soldoor league leave" first`, m.Name, m.BBS)
}

func (s *Service) asHub() (store.Membership, error) {
	m, err := s.store.Membership()
	switch {
	case err != nil || m.IsHub():
		return m, err
	case m.Active():
		return m, fmt.Errorf("only the hub can do that, and this BBS is a member: ask the sysop at %s", m.Address)
	}
	return m, errNoLeague
}

// Invite returns an invitation for a BBS. One to a member moves its place to the
// installation that uses it.
func (s *Service) Invite(bbs string) (_ string, isMember bool, err error) {
	m, err := s.asHub()
	if err != nil {
		return "", false, err
	}
	if bbs, err = readName("a BBS's", bbs, longestBBSName); err != nil {
		return "", false, err
	}
	invitation, isMember, err := s.hub.Invite(bbs, m.Address)
	if err != nil {
		return "", false, err
	}
	s.log.Info("sysop invited a BBS", "bbs", bbs)
	return invitation.String(), isMember, nil
}

// Remove takes a BBS out of the league, and returns its name as the league spells it.
func (s *Service) Remove(ctx context.Context, bbs string) (string, error) {
	_, err := s.asHub()
	if err == nil {
		bbs, err = s.hub.Remove(line.DecodeWords(bbs))
	}
	if err != nil {
		return "", err
	}
	s.log.Info("sysop removed a BBS from the league", "bbs", bbs)
	return bbs, s.SyncOwn(ctx)
}

// Join takes up an invitation, and stores nothing unless the hub accepts it. A member
// may take a new one to the same league.
func (s *Service) Join(ctx context.Context, text string) error {
	invitation, err := wire.ParseInvitation(text)
	if err != nil {
		return err
	}
	before, err := s.store.Membership()
	if err != nil {
		return err
	}
	if held, _ := wire.ParseInvitation(before.Invitation); before.Active() && held.Fingerprint != invitation.Fingerprint {
		return alreadyIn(before)
	}
	m := store.Membership{Address: invitation.Address, Invitation: invitation.String()}
	answer, err := s.askOnce(ctx, m, wire.Request{More: true})
	switch m.Name, m.BBS = answer.League, answer.BBS; {
	case errors.Is(err, errOut):
		return errors.New("that invitation no longer holds: ask the hub's sysop for a new one")
	case err != nil:
		return err
	case !before.Active():
		err = s.store.Join(m, s.startsFrom())
	case before.BBS == m.BBS:
		err = s.store.Rejoin(m)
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

func (s *Service) askOnce(ctx context.Context, m store.Membership, r wire.Request) (wire.Answer, error) {
	ask, hangUp, err := s.connect(m)
	if err != nil {
		return wire.Answer{}, err
	}
	defer hangUp()
	r.Now = s.games.Now().UTC()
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
	m, err := s.store.Membership()
	d := Departure{League: m.Name, BBS: m.BBS, Ended: m.IsHub()}
	switch {
	case err != nil:
	case m.Name == "":
		err = errNoLeague
	case m.IsHub():
		err = confirm(m.Name)
	case !m.Removed:
		if _, d.Untold = s.askOnce(ctx, m, wire.Request{Leaving: true, More: true, Dealt: m.DealtUntil}); errors.Is(d.Untold, errOut) {
			d.Untold = nil
		}
	}
	if err != nil {
		return d, err
	}
	s.log.Info("sysop left a league", "league", m.Name)
	return d, s.store.Leave(s.games.Today())
}
