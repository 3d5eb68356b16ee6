package sysop

import (
	"cmp"
	"fmt"
	"time"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// How often the list of calls is read again, for a sysop who is active or sits idle.
const (
	rereadActive = 2 * time.Second
	rereadIdle   = 5 * time.Second
)

// A callList follows the calls as they come and go, since a sysop waits here for the lines to clear.
type callList struct{ *list }

var _ screen.Timed = (*callList)(nil)

func (d desk) openCallers() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		l, err := d.listCalls(a)
		return screen.Go(&callList{l}), err
	})
}

func (d desk) listCalls(a *admin.Admin) (*list, error) {
	callers, err := a.Who()
	l := d.newList("Who is on", d.openMenu)
	l.offer("Say something to all", "A line on every caller's screen.", d.askLine)
	for _, c := range callers.Calls {
		help := fmt.Sprintf("By %s %s, since %s.", c.Way, whence(c), d.moment(c.Begun))
		l.Add(callersName(c), view.Plain(c.Doing), help, func() screen.Step { return d.openCall(c) })
	}
	return l, err
}

func (l *callList) Pace(active bool) screen.Pace {
	if active {
		return screen.Pace{After: rereadActive}
	}
	return screen.Pace{After: rereadIdle}
}

func (l *callList) Tick() screen.Step {
	return l.desk.with(func(a *admin.Admin) (screen.Step, error) {
		fresh, err := l.desk.listCalls(a)
		fresh.Resume(&l.Picker)
		l.list = fresh
		return screen.Step{}, err
	})
}

func callersName(c admin.Call) view.Text {
	return view.Text{view.Name(cmp.Or(c.Name, "Not signed in"), c.Player)}
}

func whence(c admin.Call) string {
	switch {
	case c.Address != "":
		return "from " + c.Address
	case c.Node != "":
		return "on node " + c.Node
	}
	return "on this machine"
}

func (d desk) askLine() screen.Step {
	f := form("Say something to all", "Words", admin.LongestLine, d.openCallers, func(words string) screen.Step {
		return d.with(func(a *admin.Admin) (screen.Step, error) {
			calls, err := a.Say(words)
			return thenTo(d.openCallers, "Sent to "+game.Plural(calls, "call", "calls")+".", err)
		})
	})
	f.Counted = true
	return screen.Go(f)
}

func (d desk) openCall(c admin.Call) screen.Step {
	name := callersName(c).String()
	s := &sheet{title: "A call", back: d.openCallers}
	s.about = facts(name,
		view.NewPair("Way in", c.Way),
		view.NewPair("Node", c.Node),
		view.NewPair("Address", c.Address),
		view.NewPair("Since", d.moment(c.Begun)),
		view.NewPair("Doing", c.Doing),
	)
	s.offer('K', "Kick", "End this call. The game is saved, and they can call again.", func() screen.Step {
		return d.ask("End the call of "+name+"?", func(a *admin.Admin) (screen.Step, error) {
			return thenTo(d.openMenu, "The call of "+name+" is ending.", a.KickCall(c))
		})
	})
	if c.Player != 0 {
		s.offer('P', "Player", "Their record, to ban them for instance.", d.player(c.Player, d.openCallers).open)
	}
	return screen.Go(s)
}
