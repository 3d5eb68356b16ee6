package league

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strings"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/hub"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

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
