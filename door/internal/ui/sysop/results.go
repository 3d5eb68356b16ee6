package sysop

import (
	"fmt"
	"strconv"
	"strings"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// resultsListed keeps a list to twenty pages. A player's own reaches further back.
const resultsListed = 500

var keepPrize = view.Command{Name: "keep-prize", Keys: "L", Label: "yes, but leave the prize"}

func (d desk) openResults() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		results, err := a.LatestResults(resultsListed)
		return d.listResults("Results", results, d.openResults, d.openMenu), err
	})
}

func (r record) openResults() screen.Step {
	return r.withFile(func(p *admin.PlayerFile) (screen.Step, error) {
		history, err := p.History(resultsListed)
		return r.listResults("Results of "+p.Name, history.Latest, r.openResults, r.open), err
	})
}

func (d desk) listResults(title string, results []game.Result, open, back func() screen.Step) screen.Step {
	if len(results) == 0 {
		return screen.Go(&sheet{title: title, about: view.Plain("No game has been finished yet."), back: back})
	}
	l := d.newList(title, back)
	again := l.again(open)
	for _, r := range results {
		points := view.Aside(r.Board.Name() + ": ").Plain(r.Board.Mode.Points(r.Score))
		help := fmt.Sprintf("%s: %s, in %s.", d.moment(r.Ended), r.Outcome(), game.Minutes(r.Seconds))
		name := view.Text{view.Name(r.Name, r.Player)}
		l.Add(name, points, help, func() screen.Step { return d.openResult(r, again) })
	}
	return screen.Go(l)
}

func (d desk) openResult(r game.Result, back func() screen.Step) screen.Step {
	s := &sheet{title: "Result " + strconv.FormatInt(r.ID, 10), status: sentence(r.Outcome()), back: back}
	s.about = facts(r.Name,
		view.NewPair("Game", r.Board.Name()),
		view.NewPair("Ended", d.moment(r.Ended)),
		view.NewPair("Score", r.Board.Mode.Points(r.Score)),
		view.NewPair("Time", game.Minutes(r.Seconds)),
		view.NewPair("Moves", game.Thousands(r.Moves)),
		view.NewPair("Hints", game.Thousands(r.Hints)),
	)
	s.offer('W', "Watch", "Play it back from the deal.", func() screen.Step { return d.watch(r, s) })
	s.offer('S', "Strike", "Remove it from the boards and the statistics.", func() screen.Step {
		return d.askStrike(r, back)
	})
	s.offer('P', "Player", "The record of "+r.Name+".", d.player(r.Player, back).open)
	return screen.Go(s)
}

// watch asks first if it would show the sysop a deal that they could still play.
func (d desk) watch(r game.Result, back screen.Screen) screen.Step {
	v := d.visit
	_, refusal := v.Player.Watch(r.ID)
	kept, err := v.Player.Kept(r.ID)
	if err != nil {
		return screen.Fail(refusal) // which has the words for a game that is not kept
	}
	show := func(a *admin.Admin) (screen.Step, error) {
		a.Log.Info("sysop watched a game", "result", r.ID, "player", r.Name)
		return replay.Watch(v, view.Text{view.Name(strings.ToUpper(r.Name), r.Player)}, kept, back), nil
	}
	if refusal != nil && !v.Caller.AtShell {
		return d.ask("This would show you a deal that you may yet play. Watch it?", show)
	}
	return d.with(show)
}

func (d desk) askStrike(r game.Result, back func() screen.Step) screen.Step {
	strike := func(takeBack bool) action {
		return func(a *admin.Admin) (screen.Step, error) {
			removal, err := a.RemoveResult(r.ID, func(string) bool { return takeBack })
			done := fmt.Sprintf("Struck result %d.", r.ID)
			if removal.Taken != (game.Prize{}) {
				done += fmt.Sprintf(" Took back %v.", removal.Taken)
			}
			return thenTo(back, done, err)
		}
	}
	question := fmt.Sprintf("Strike %s by %s for good", r.Board.Mode.Points(r.Score), r.Name)
	prize := d.visit.Games.PrizeOf(r)
	if prize == (game.Prize{}) {
		return d.ask(question+"?", strike(false))
	}
	return d.ask(fmt.Sprintf("%s, and take back %v?", question, prize), strike(true)).
		Or(keepPrize, func() screen.Step { return d.with(strike(false)) })
}
