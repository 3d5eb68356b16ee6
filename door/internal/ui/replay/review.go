package replay

import (
	"context"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

var (
	watchWin  = view.Command{Name: "win", Keys: "W", Label: "watch the win"}
	watchGame = view.Command{Name: "game", Keys: "G", Label: "watch my game"}
)

// A review says where a game was lost, and why.
type review struct {
	visit *screen.Visit
	lost  play.Kept
	found solver.Finding
	back  screen.Screen
}

// Review goes over a game that was lost.
func Review(v *screen.Visit, lost play.Kept, back screen.Screen) screen.Step {
	return screen.Slowly("Going over the game...", func(ctx context.Context) screen.Step {
		found, err := v.Player.Review(ctx, lost)
		if err != nil {
			return screen.Fail(err)
		}
		return screen.Go(&review{visit: v, lost: lost, found: found, back: back})
	})
}

func (r *review) Commands() (commands []view.Command) {
	if r.found.Rescue != nil {
		commands = append(commands, practise.Labelled("practise from there"), watchWin)
	}
	return append(commands, watchGame, screen.BackCommand("result", view.Enter))
}

func (r *review) Do(in view.Input) screen.Step {
	moves, at := r.lost.Replay.Moves(), r.found.LastWinnable
	switch in.Command {
	case practise.Name:
		return table.Practise(r.visit, r.lost.With(moves), at)
	case watchWin.Name:
		return watchFrom(r.visit, TheWin, r.lost.With(append(moves[:at], r.found.Rescue...)), at, r)
	case watchGame.Name:
		return watchFrom(r.visit, YourGame, r.lost.With(moves), at, r)
	}
	return screen.Go(r.back)
}

var causes = map[solver.Cause]struct{ name, meaning string }{
	solver.NotSure: {name: "Not sure", meaning: "The search ran out before it could tell."},
	solver.BadDeal: {name: "It was the cards", meaning: "This deal could not be won, however it was played."},
	solver.GaveUp:  {name: "You stopped too soon", meaning: "The game could still be won when it was ended."},
	solver.Mistake: {name: "A mistake", meaning: "The house player, seeing only what you saw, does clearly better."},
	solver.BadLuck: {name: "Bad luck", meaning: "For all that you could see, your move was as good as any."},
}

func (r *review) View() view.View {
	cause := causes[r.found.Cause]
	ended, _ := r.lost.Replay.Play() // a kept game has been played through already
	page := view.NewPage(view.Plain(cause.meaning))
	page.Banner = view.NewVerdict(new(ended.Position()), view.Heading(cause.name))
	switch {
	case r.found.Rescue != nil:
		page.Blocks = append(page.Blocks, r.story())
	case r.found.Verdict == solver.Winnable:
		page.Blocks = append(page.Blocks, view.Plain("The deal could be won, but it is not known where that was lost."))
	}
	return view.View{Title: view.Plain("Review"), Body: page}
}

// story tells of the last point at which the game could be won.
func (r *review) story() view.Lines {
	moves, at := r.lost.Replay.Moves(), r.found.LastWinnable
	when := view.Plain("It could last be won at the ").Strong("deal")
	if at > 0 {
		when = view.Plain("It could last be won after move ").Strong(game.Thousands(at))
		when = when.Plain(" of " + game.Thousands(len(moves)))
	}
	story := view.Lines{when.Plain(".")}
	if at < len(moves) {
		played := view.MoveInWords(moves[at])
		story = append(story, view.Plain("You then played: ").In(view.AlarmTone, played).Plain("."))
	}
	better := firstCardInWords(r.found.Rescue)
	return append(story, view.Plain("To keep it alive: ").In(view.GoodTone, better).Plain("."))
}

// firstCardInWords names the first move of a card, with the draws before it.
func firstCardInWords(moves []engine.Move) string {
	at := slices.IndexFunc(moves, func(m engine.Move) bool { return !m.IsDraw() })
	if at < 0 {
		return ""
	}
	return view.DrawsAndMoveInWords(moves[:at+1])
}
