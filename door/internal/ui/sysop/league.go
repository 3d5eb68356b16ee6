package sysop

import (
	"context"
	"fmt"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func (d desk) openLeague() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		status, err := a.LeagueStatus()
		if err != nil {
			return screen.Step{}, err
		}
		troubles := notes("To put right", status.Troubles)
		s := &sheet{title: "League", back: d.openMenu}
		if status.League == "" {
			const how = `This BBS is in no league. ` +
				`"soldoor league create" starts one, and "soldoor league join" joins one.`
			s.about = view.Stack{view.Plain(how), troubles}
			return screen.Go(s), nil
		}
		s.about = d.membership(status)
		s.below = view.Stack{troubles, d.lastHeard(status)}
		s.offer('S', "Sync now", "Send the results that wait, and fetch the tables.", d.sync)
		return screen.Go(s), nil
	})
}

func (d desk) membership(status admin.LeagueStatus) view.Facts {
	hub := status.Address
	if status.Listen != "" {
		hub = "here, " + hub
	}
	return facts(status.League,
		view.NewPair("This BBS", status.BBS),
		view.NewPair("Hub", hub),
		view.NewPair("Last sync", d.moment(status.Synced)),
		view.NewPair("Waiting to go", game.Plural(status.Unsent, "change", "changes")),
		view.NewPair("Deals until", string(status.DealtUntil)),
	)
}

func (d desk) lastHeard(status admin.LeagueStatus) view.Facts {
	heard := view.Facts{Title: "Last heard"}
	for _, bbs := range status.BBSes {
		when := d.moment(bbs.Heard)
		if bbs.State != game.BBSMember {
			when = string(bbs.State)
		}
		heard.Rows = append(heard.Rows, view.NewPair(bbs.Name, when))
	}
	return heard
}

func (d desk) sync() screen.Step {
	return d.slowly("Calling the hub...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
		a.Log.Info("sysop asked for a sync")
		moved, err := a.SyncLeague(ctx)
		sent, fetched := game.Plural(moved.Results, "result", "results"), game.Plural(moved.Tables, "table", "tables")
		return thenTo(d.openLeague, fmt.Sprintf("Sent %s, and fetched %s.", sent, fetched), err)
	})
}
