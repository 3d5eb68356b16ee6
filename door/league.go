package door

import (
	"context"
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/league"
)

// A LeaguePlan describes a new league.
type LeaguePlan struct {
	Name    string
	Address string // the host and port at which members will call this installation
	BBS     string // what the tables call this one
}

// CreateLeague makes the installation the hub of a league, whose members [Server.Serve]
// answers, and tells w. On the hub of a league of that name it changes the address and the BBS's name.
func (d *Door) CreateLeague(ctx context.Context, w io.Writer, plan LeaguePlan) error {
	status, change, err := d.admin.CreateLeague(ctx, league.Plan(plan))
	if status.League != "" {
		status.PrintCreated(w, change)
	}
	return err
}

// InviteToLeague returns, on a hub, the secret word with which one installation can join
// as that BBS, and tells w what to do with it. It replaces any earlier invitation to it.
func (d *Door) InviteToLeague(w io.Writer, bbs string) (invitation string, err error) {
	invitation, isMember, err := d.league.Invite(bbs)
	if err == nil {
		admin.PrintInvited(w, isMember)
	}
	return invitation, err
}

// RemoveFromLeague takes a BBS out of the hub's league and off its tables, and tells w.
func (d *Door) RemoveFromLeague(ctx context.Context, w io.Writer, bbs string) error {
	name, err := d.admin.RemoveFromLeague(ctx, bbs)
	if name != "" {
		fmt.Fprintf(w, "Removed %s. Its players go from each member's tables at the next sync.\n", name)
	}
	return err
}

// JoinLeague takes up an invitation, syncs, and tells w.
func (d *Door) JoinLeague(ctx context.Context, w io.Writer, invitation string) error {
	status, ownDaily, err := d.admin.JoinLeague(ctx, invitation)
	if status.League != "" {
		status.PrintJoined(w, ownDaily)
	}
	return err
}

// SyncLeague does now what is otherwise done during calls, and tells w.
func (d *Door) SyncLeague(ctx context.Context, w io.Writer) error {
	moved, err := d.admin.SyncLeague(ctx)
	if err == nil {
		admin.PrintTraffic(w, moved)
	}
	return err
}

// LeagueStatus prints when each BBS was last heard, the last fault, and any trouble
// with its cure. It asks nothing of the hub.
func (d *Door) LeagueStatus(w io.Writer, format Format) error {
	return format.printer(w)(d.admin.LeagueStatus())
}

// LeaveLeague forgets the league and nothing else, and tells w. On the hub that ends the
// league, so there it first calls confirm; an error from confirm is returned, with
// nothing changed.
func (d *Door) LeaveLeague(ctx context.Context, w io.Writer, confirm func(league string) error) error {
	left, err := d.admin.LeaveLeague(ctx, confirm)
	if left.League != "" {
		admin.PrintDeparture(w, left)
	}
	return err
}
