package league

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/hub"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
	"soldoor/engine"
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

// A Plan is what a sysop asks of a league and its hub.
type Plan struct {
	Name    string
	Address string // at which members will call the hub
	BBS     string // what the tables call the hub's own, if the sysop has said
}

// A Change is what Create has done to a league that was there already.
type Change struct{ Moved, Renamed bool }

// Create makes the installation the hub of a new league. On the hub of a league of
// that name, it changes the address and the name of its own BBS.
func (s *Service) Create(ctx context.Context, plan Plan) (Change, error) {
	before, err := s.store.League.Membership()
	if err != nil {
		return Change{}, err
	}
	m := store.Membership{Address: plan.Address}
	if m.Name, err = readName("a league's", plan.Name, longestLeagueName); err != nil {
		return Change{}, err
	}
	if err := wire.CheckAddress(plan.Address); err != nil {
		return Change{}, err
	}
	bbs := cmp.Or(plan.BBS, s.defaultBBSName(plan.Address))
	if plan.BBS == "" && before.IsHub() {
		bbs = before.BBS
	}
	if m.BBS, err = readName("a BBS's", bbs, longestBBSName); err != nil {
		return Change{}, err
	}
	change := Change{Moved: m.Address != before.Address, Renamed: m.BBS != before.BBS}
	switch {
	case !before.Active():
		change, err = Change{}, s.found(m)
	case before.IsHub() && strings.EqualFold(before.Name, m.Name) && change != Change{}:
		err = s.changeHub(before, m)
	default:
		err = alreadyIn(before)
	}
	if err != nil {
		return Change{}, err
	}
	_, err = s.Sync(ctx)
	return change, err
}

// defaultBBSName is never the game's own name, which would tell no BBS from another.
func (s *Service) defaultBBSName(address string) string {
	if name := s.settings.Config().Name; name != config.Default().Name {
		return fmt.Sprintf("%.*s", longestBBSName, name)
	}
	host, _, _ := net.SplitHostPort(address) // it has been checked
	if net.ParseIP(host) == nil && strings.Contains(host, ".") && len(host) <= longestBBSName {
		return host
	}
	return "The Hub"
}

func (s *Service) found(m store.Membership) error {
	secrets, err := hub.NewSecrets()
	if err != nil {
		return err
	}
	// Those who have played today's Daily here are in the league's.
	adopted, today := map[game.Contest][]uint64{}, s.clock.Today()
	if daily, err := s.store.Dailies.Deal(today); err == nil && daily.Deal == engine.Numbered(daily.Number) {
		adopted[game.LeagueDaily.On(today)] = []uint64{daily.Number}
	}
	if err := s.store.Hub.Found(m, secrets, s.startsFrom(), adopted); err != nil {
		return err
	}
	s.log.Info("sysop created a league", "league", m.Name)
	return nil
}

func (s *Service) changeHub(from, to store.Membership) error {
	if to.BBS != from.BBS {
		if _, err := s.hub.Rename(from.BBS, to.BBS); err != nil {
			return err
		}
	}
	return s.moveHub(to.Address)
}

func alreadyIn(m store.Membership) error {
	return fmt.Errorf(`this BBS is in the league %q already, as %q, and can be in only one: `+
		`run "soldoor league leave" first`, m.Name, m.BBS)
}

func (s *Service) asHub() (store.Membership, error) {
	m, err := s.store.League.Membership()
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
		bbs, err = s.hub.Remove(clean.Words(bbs))
	}
	if err != nil {
		return "", err
	}
	s.log.Info("sysop removed a BBS from the league", "bbs", bbs)
	return bbs, s.SyncOwn(ctx)
}

// A Renaming is of a BBS.
type Renaming struct{ From, To string }

// Rename changes what every table calls a BBS, which may be the hub's own.
func (s *Service) Rename(ctx context.Context, bbs, name string) (r Renaming, err error) {
	if _, err := s.asHub(); err != nil {
		return Renaming{}, err
	}
	if r.To, err = readName("a BBS's", name, longestBBSName); err != nil {
		return Renaming{}, err
	}
	if r.From, err = s.hub.Rename(clean.Words(bbs), r.To); err != nil {
		return Renaming{}, err
	}
	s.log.Info("sysop renamed a BBS in the league", "bbs", r.From, "to", r.To)
	return r, s.SyncOwn(ctx)
}

// SetHidden takes one player off the league's tables, or puts them back with all their results.
// It returns the names as the league spells them.
func (s *Service) SetHidden(ctx context.Context, player game.LeaguePlayer, hidden bool) (game.LeaguePlayer, error) {
	_, err := s.asHub()
	if err == nil {
		player = game.LeaguePlayer{Name: clean.Words(player.Name), BBS: clean.Words(player.BBS)}
		player, err = s.hub.SetHidden(player, hidden)
	}
	if err != nil {
		return game.LeaguePlayer{}, err
	}
	s.log.Info("sysop changed who is hidden in the league", "player", player.Name, "bbs", player.BBS, "hidden", hidden)
	return player, s.SyncOwn(ctx)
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
