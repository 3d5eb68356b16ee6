package admin

import (
	"cmp"
	"context"
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
)

// A LeagueStatus has its times in the sysop's zone.
type LeagueStatus struct {
	league.Status
	Zone *time.Location
	Data string // the folder, which tells a mistaken installation from the right one
}

// LeagueStatus says how the installation stands with its league.
func (a *Admin) LeagueStatus() (LeagueStatus, error) {
	status, err := a.League.Status()
	cfg := a.Settings.Config()
	return LeagueStatus{Status: status, Zone: cfg.Location, Data: cfg.Data}, err
}

// CreateLeague makes the installation a hub, or gives the hub that it is a new address or name.
func (a *Admin) CreateLeague(ctx context.Context, plan league.Plan) (LeagueStatus, league.Change, error) {
	change, err := a.League.Create(ctx, plan)
	if err != nil {
		return LeagueStatus{}, change, err
	}
	status, err := a.LeagueStatus()
	return status, change, errors.Join(err, a.republish())
}

// JoinLeague takes up an invitation and syncs. A fault in that sync is in the status.
func (a *Admin) JoinLeague(ctx context.Context, invitation string) (_ LeagueStatus, ownDaily bool, err error) {
	if err := a.League.Join(ctx, invitation); err != nil {
		return LeagueStatus{}, false, err
	}
	_, _ = a.League.Sync(ctx)
	if ownDaily, err = a.League.IsOwnDaily(a.Clock.Today()); err != nil {
		return LeagueStatus{}, false, err
	}
	status, err := a.LeagueStatus()
	return status, ownDaily, errors.Join(err, a.republish())
}

// SyncLeague also rewrites the bulletins, which a failed sync may have changed too.
func (a *Admin) SyncLeague(ctx context.Context) (league.Traffic, error) {
	moved, err := a.League.Sync(ctx)
	return moved, cmp.Or(err, a.republish())
}

// RemoveFromLeague returns the BBS's name, even if the bulletins then fail.
func (a *Admin) RemoveFromLeague(ctx context.Context, bbs string) (string, error) {
	name, err := a.League.Remove(ctx, bbs)
	if err != nil {
		return name, err
	}
	return name, a.republish()
}

// HideInLeague takes a BBS's player off every member's tables, or puts them back. It returns
// the names as the league spells them, even if the bulletins then fail.
func (a *Admin) HideInLeague(ctx context.Context, player game.LeaguePlayer, hidden bool) (game.LeaguePlayer, error) {
	player, err := a.League.SetHidden(ctx, player, hidden)
	if err != nil {
		return player, err
	}
	return player, a.republish()
}

// RenameInLeague returns a BBS's two names, even if the bulletins then fail.
func (a *Admin) RenameInLeague(ctx context.Context, bbs, name string) (league.Renaming, error) {
	renaming, err := a.League.Rename(ctx, bbs, name)
	if err != nil {
		return renaming, err
	}
	return renaming, a.republish()
}

// SetLeagueAddress says where the hub now is, there or on a member, and syncs. A fault in
// that sync is in the status.
func (a *Admin) SetLeagueAddress(ctx context.Context, address string) (LeagueStatus, error) {
	if err := a.League.SetAddress(ctx, address); err != nil {
		return LeagueStatus{}, err
	}
	_, _ = a.League.Sync(ctx)
	status, err := a.LeagueStatus()
	return status, errors.Join(err, a.republish())
}

// LeaveLeague calls confirm first if that would end the league.
func (a *Admin) LeaveLeague(ctx context.Context, confirm func(league string) error) (league.Departure, error) {
	left, err := a.League.Leave(ctx, confirm)
	if err != nil {
		return league.Departure{}, err
	}
	a.Bulletins.WithdrawLeague()
	return left, a.republish()
}
