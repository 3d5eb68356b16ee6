package sysop

import (
	"fmt"
	"strconv"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const (
	longestName  = 30
	longestCount = 5
)

// A record is the screens of one player, who is read again for each action.
type record struct {
	desk
	id   game.PlayerID
	back func() screen.Step
}

func (d desk) player(id game.PlayerID, back func() screen.Step) record {
	return record{desk: d, id: id, back: back}
}

func (r record) withFile(do func(*admin.PlayerFile) (screen.Step, error)) screen.Step {
	return r.with(func(a *admin.Admin) (screen.Step, error) {
		p, err := a.PlayerNumbered(r.id)
		if err != nil {
			return screen.Step{}, err
		}
		return do(p)
	})
}

// change leaves the screen as it is if it fails, so that a form can be tried again.
func (r record) change(done string, do func(*admin.PlayerFile) error) screen.Step {
	return r.withFile(func(p *admin.PlayerFile) (screen.Step, error) {
		if err := do(p); err != nil {
			return screen.Step{}, err
		}
		return thenTo(r.open, done, nil)
	})
}

func (r record) open() screen.Step {
	return r.withFile(func(p *admin.PlayerFile) (screen.Step, error) {
		history, err := p.History(0)
		if err != nil {
			return screen.Step{}, err
		}
		s := &sheet{title: "Player", about: r.describe(history), back: r.back}
		s.offer('R', "Results", "Their latest games, to watch or to strike.", r.openResults)
		s.offer('G', "Grant games", "Free games of Classic.", func() screen.Step {
			return r.askGrant(p.Name, freeGames)
		})
		s.offer('H', "Grant hints", "More hints in hand.", func() screen.Step { return r.askGrant(p.Name, hints) })
		s.offer('N', "Rename", "The name that others see.", func() screen.Step { return r.askName(p) })
		if p.HasPassword() {
			s.offer('P', "Password", "Set a new one, which ends their calls.", r.unlessOwn(r.askPassword))
		}
		if p.Banned {
			s.offer('U', "Unban", "Let them in, and put them back on the boards.", r.unban)
		} else {
			s.offer('B', "Ban", "Shut them out, and take them off the boards.", r.unlessOwn(r.askBan))
		}
		s.offer('M', "Merge", "Give this record to another player.", r.unlessOwn(r.askHeir))
		s.offer('D', "Delete", "Remove them for good, with every result.", r.unlessOwn(r.askDelete))
		return screen.Go(s), nil
	})
}

// unlessOwn guards what would end the sysop's own call.
func (r record) unlessOwn(do func(*admin.PlayerFile) screen.Step) func() screen.Step {
	return func() screen.Step {
		return r.withFile(func(p *admin.PlayerFile) (screen.Step, error) {
			if p.ID == r.visit.Player.ID {
				return screen.Step{}, errOwnRecord
			}
			return do(p), nil
		})
	}
}

func (r record) describe(h admin.History) view.Facts {
	p := h.Player
	played, won := 0, 0
	for _, figures := range h.Statistics {
		played += figures.Played
		won += figures.Won
	}
	return facts(p.Name,
		view.Pair{Name: view.Plain("Number"), Value: standing(p)},
		view.NewPair("Private name", account.PrivateName(p.Profile)),
		view.NewPair("Way in", p.WaysIn()),
		view.NewPair("Joined", r.moment(p.Joined)),
		view.NewPair("Last call", r.moment(p.Seen)),
		view.NewPair("From", h.Address),
		view.NewPair("Games", fmt.Sprintf("%s, %s won", game.Thousands(played), game.Thousands(won))),
		view.NewPair("Free games", game.Thousands(h.Record.FreeGames)),
		view.NewPair("Hints", game.Thousands(h.Record.Hints)),
	)
}

// A gift is something that can be granted.
type gift struct {
	one, many string
	grant     func(p *admin.PlayerFile, count int) error
}

var (
	freeGames = gift{
		one:   "free game",
		many:  "free games",
		grant: func(p *admin.PlayerFile, count int) error { return p.Grant(count, 0) },
	}
	hints = gift{
		one:   "hint",
		many:  "hints",
		grant: func(p *admin.PlayerFile, count int) error { return p.Grant(0, count) },
	}
)

func (r record) askGrant(name string, g gift) screen.Step {
	f := form("Grant "+g.many, "How many", longestCount, r.open, func(text string) screen.Step {
		count, _ := strconv.Atoi(strings.TrimSpace(text)) // 0 is refused, with the range
		done := fmt.Sprintf("Gave %s to %s.", game.Plural(count, g.one, g.many), name)
		return r.change(done, func(p *admin.PlayerFile) error { return g.grant(p, count) })
	})
	f.Intro = view.Lines{view.Plain("More " + g.many + " for ").Strong(name).Plain(".")}
	return screen.Go(f)
}

func (r record) askName(p *admin.PlayerFile) screen.Step {
	f := form("Rename", "New name", longestName, r.open, func(name string) screen.Step {
		return r.change("Renamed "+p.Name+".", func(p *admin.PlayerFile) error { return p.Rename(name) })
	})
	f.Intro = view.Lines{view.Plain("A new name for ").Strong(p.Name).Plain(".")}
	if p.Realm == "" {
		f.Intro = append(f.Intro, view.Plain("They will sign in with it, so let them know."))
	}
	return screen.Go(f)
}

func (r record) askBan(p *admin.PlayerFile) screen.Step {
	return screen.Ask("Ban "+p.Name+", and end their calls?", func() screen.Step {
		return r.change("Banned "+p.Name+".", func(p *admin.PlayerFile) error { return p.SetBanned(true) })
	})
}

func (r record) unban() screen.Step {
	return r.change("The ban is lifted.", func(p *admin.PlayerFile) error { return p.SetBanned(false) })
}

func (r record) askDelete(p *admin.PlayerFile) screen.Step {
	return screen.Ask(fmt.Sprintf("Delete %v for good, with every game and result?", p), func() screen.Step {
		return r.withFile(func(p *admin.PlayerFile) (screen.Step, error) {
			return thenTo(r.openPlayers, "Deleted "+p.Name+".", p.Delete())
		})
	})
}
