package sysop

import (
	"context"
	"fmt"
	"strconv"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/event"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const leadersShown = 5

func (d desk) openTournaments() screen.Step { return d.listTournaments("") }

// listTournaments may have to deal the week's first. It then says what has been done, if anything.
func (d desk) listTournaments(done string) screen.Step {
	return d.slowly("Dealing...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
		tournaments, err := a.Tournaments(ctx)
		l := d.newList("Tournaments", d.openMenu)
		l.offer("Create a tournament", "With its own name, game and days.", d.newDraft)
		for _, t := range tournaments {
			state := view.Aside(string(t.State))
			if t.IsOpen() {
				state = view.Good(d.stateOf(t))
			}
			help := fmt.Sprintf("%s, from %s to %s.", t.Board.Mode.Base.Name, t.First, t.Last)
			l.Add(view.Plain(t.Name), state, help, func() screen.Step { return d.openTournament(t) })
		}
		return screen.Go(l).Saying(done), err
	})
}

func (d desk) stateOf(t event.Tournament) string {
	if t.IsOpen() && t.First > d.visit.Today() {
		return "not begun"
	}
	return string(t.State)
}

func (d desk) openTournament(t event.Tournament) screen.Step {
	s := &sheet{title: "Tournament", back: d.openTournaments}
	about := facts(t.Name,
		view.NewPair("Game", fmt.Sprintf("%s, draw %d", t.Board.Mode.Base.Name, t.Board.Draw)),
		view.NewPair("Deals", strconv.Itoa(len(t.Deals))),
		view.NewPair("First day", string(t.First)),
		view.NewPair("Last day", string(t.Last)),
		view.NewPair("Entrants", strconv.Itoa(len(t.Standings.Rows))),
		view.NewPair("State", d.stateOf(t)),
	)
	s.about = about
	if len(t.Standings.Rows) > 0 {
		s.about = view.Beside{about, view.Ranking{Ranking: t.Standings.Top(leadersShown)}}
	}
	if !t.IsOpen() {
		return screen.Go(s)
	}
	s.offer('E', "End it now", "Score the games under way, and name the winner.", func() screen.Step {
		return d.askToStop("End "+t.Name+" now, for good?", t, (*admin.Admin).EndTournament)
	})
	s.offer('C', "Cancel it", "End it with no winner.", func() screen.Step {
		return d.askToStop("Cancel "+t.Name+" for good, with no winner?", t, (*admin.Admin).CancelTournament)
	})
	return screen.Go(s)
}

// A stopper ends or cancels the tournament that has a name.
type stopper func(*admin.Admin, context.Context, string) (event.Tournament, error)

func (d desk) askToStop(question string, t event.Tournament, stop stopper) screen.Step {
	return screen.Ask(question, func() screen.Step {
		return d.slowly("Scoring...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
			stopped, err := stop(a, ctx, admin.TournamentReference(t))
			if err != nil {
				return screen.Step{}, err
			}
			return d.listTournaments(fmt.Sprintf("%s is %s.", stopped.Name, stopped.State)), nil
		})
	})
}
