// Package results is the screens that follow a game: its result, and the Daily's recap.
package results

import (
	"context"
	"fmt"

	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/boards"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine/solver"
)

var (
	newGame    = view.Command{Name: "new-game", Keys: "N", Label: "new game", Primary: true}
	sameDeal   = view.Command{Name: "replay", Keys: "R", Label: "replay"}
	shareCard  = view.Command{Name: "share", Keys: "S", Label: "share", Primary: true}
	watchWin   = view.Command{Name: "win", Keys: "W", Label: "the win"}
	watchGame  = view.Command{Name: "game", Keys: "G", Label: "my game"}
	showBoards = view.Command{Name: "boards", Keys: "B", Label: "boards"}
	toMenu     = screen.BackCommand("menu", view.Enter)
)

type resultScreen struct {
	visit   *screen.Visit
	outcome *play.Outcome
	place   int
	link    string
	recap   play.Recap     // of a daily challenge
	solved  *solver.Result // of a lost game, once the solver has answered
	rating  solver.Rating  // of a daily challenge

	mayReview bool
}

var _ screen.Timed = (*resultScreen)(nil)

// Open goes to the result of a game.
func Open(v *screen.Visit, outcome *play.Outcome) screen.Step {
	r := &resultScreen{visit: v, outcome: outcome}
	r.mayReview = outcome.Moves > 0 && v.Player.MayReview(r.kept()) == nil
	step := screen.Go(r).DroppingKeys()
	switch {
	case outcome.Board.Mode.Daily:
		r.rating = v.Games.DailyRating(outcome.Day)
		r.recap, step.Err = v.Player.Recap(outcome.Day)
	case !outcome.Practice && !v.Player.IsGuest():
		r.place, step.Err = v.Player.Place(outcome.Board)
	}
	if v.Abilities().Browser {
		r.link = linkTo(v, outcome)
	}
	if !outcome.Won && !outcome.Secret() {
		step.Work = func(ctx context.Context) screen.Step {
			r.solved = new(v.Player.Solve(ctx, r.kept()))
			return screen.Step{}
		}
	}
	return step
}

// linkTo returns the game itself if it is kept, and otherwise its deal.
func linkTo(v *screen.Visit, outcome *play.Outcome) string {
	if outcome.Board.Mode.Daily {
		return view.DailyBookmark
	}
	if outcome.Secret() {
		return ""
	}
	if !outcome.Practice && outcome.Moves > 0 {
		if kept, err := v.Player.LatestOutcome(outcome.Board); err == nil {
			return fmt.Sprintf("%s/%d", view.GameBookmark, kept.ID)
		}
	}
	return fmt.Sprintf("%s/%d", view.DealBookmark, outcome.Number)
}

func (r *resultScreen) kept() play.Kept { return play.Kept(r.outcome.FinishedGame) }

func (r *resultScreen) winnable() bool { return r.solved != nil && r.solved.Verdict == solver.Winnable }

func (r *resultScreen) Commands() []view.Command {
	o := r.outcome
	commands := r.waysToPlayOn()
	if r.winnable() {
		commands = append(commands, watchWin)
	}
	commands = append(commands, replay.ReviewCommand.ListedIf(r.mayReview))
	return append(commands, watchGame.ListedIf(o.Moves > 0), showBoards, toMenu)
}

func (r *resultScreen) waysToPlayOn() []view.Command {
	o, mode, player := r.outcome, r.outcome.Board.Mode, r.visit.Player
	if mode.Daily {
		commands := []view.Command{newGame.ListedIf(false), sameDeal.Labelled("try again").ListedIf(!o.Won)}
		if o.Won {
			commands = append(commands, shareCard)
		}
		return commands
	}
	left, limited := player.GamesLeft(mode)
	next := newGame.OffIf(limited && left == 0)
	switch {
	case player.HasSaved(mode):
		next = newGame.Labelled("your saved game")
	case o.Practice:
		next.Label = "a real game"
	}
	return []view.Command{next, sameDeal}
}

func (r *resultScreen) Do(in view.Input) screen.Step {
	v, o := r.visit, r.outcome
	switch in.Command {
	case newGame.Name:
		return table.Open(v, o.Board.Mode)
	case sameDeal.Name:
		return table.DealAgain(v, o)
	case watchWin.Name:
		return replay.WatchWin(v, r.kept(), r.solved.Moves, r)
	case replay.ReviewCommand.Name:
		return replay.Review(v, r.kept(), r)
	case watchGame.Name:
		return replay.Watch(v, replay.YourGame, r.kept(), r)
	case shareCard.Name:
		return share(v, r.recap.Finish)
	case showBoards.Name:
		return boards.Open(v, o.Board)
	}
	return v.ToMenu()
}

func (r *resultScreen) Pace(bool) screen.Pace {
	if r.outcome.Board.Mode.Daily {
		return countdownPace(r.visit)
	}
	return screen.Pace{}
}

func (r *resultScreen) Tick() screen.Step { return screen.Step{} }
