package sysop

import (
	"fmt"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const longestSearch = 40

// A roll is a list of players that can be searched.
type roll struct {
	desk
	title  string
	search string
	except game.PlayerID
	back   func() screen.Step
	choose func(chosen game.PlayerID, back func() screen.Step) screen.Step
}

func (d desk) openPlayers() screen.Step {
	choose := func(id game.PlayerID, back func() screen.Step) screen.Step { return d.player(id, back).open() }
	return roll{desk: d, title: "Players", back: d.openMenu, choose: choose}.open()
}

func (r roll) open() screen.Step {
	return r.with(func(a *admin.Admin) (screen.Step, error) {
		players, err := a.Search(r.search)
		l := r.newList(r.title, r.back)
		l.offer("Search", "By a part of a name, a number or an address.", r.askSearch)
		for _, p := range players {
			if p.ID != r.except {
				help := fmt.Sprintf("Last call %s, by %s.", r.moment(p.Seen), p.WaysIn())
				l.Add(nameOf(p), standing(p), help, func() screen.Step { return r.choose(p.ID, l.again(r.open)) })
			}
		}
		if r.search != "" {
			found := game.Plural(l.Len()-1, "player", "players")
			return screen.Go(l).Saying(fmt.Sprintf(`Found %s for "%s".`, found, r.search)), err
		}
		return screen.Go(l), err
	})
}

func (r roll) askSearch() screen.Step {
	all := r
	all.search = ""
	f := form("Search", "Find", longestSearch, all.open, func(text string) screen.Step {
		r.search = text
		return r.open()
	})
	f.Intro = view.Lines{view.Plain("A part of a name, a player's number or an address.")}
	return screen.Go(f)
}

func nameOf(p *admin.PlayerFile) view.Text { return view.Text{view.Name(p.Name, p.ID)} }

func standing(p *admin.PlayerFile) view.Text {
	number := fmt.Sprintf("#%d", p.ID)
	switch {
	case p.Banned:
		return view.Alarm("banned ").In(view.AsideTone, number)
	case p.IsSysop:
		return view.Good("sysop ").In(view.AsideTone, number)
	}
	return view.Aside(number)
}
