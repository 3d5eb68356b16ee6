package league

import (
	"context"
	"fmt"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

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
