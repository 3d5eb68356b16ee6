package ui

import (
	"context"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A reviewScreen says where a game was lost, and why.
type reviewScreen struct {
	visit *visit
	lost  play.Kept
	found solver.Finding
	back  screen
}

func toReview(v *visit, lost play.Kept, back screen) step {
	return step{say: "Going over the game...", work: func(ctx context.Context) step {
		found, err := v.player.Review(ctx, lost)
		if err != nil {
			return step{err: err}
		}
		return step{to: &reviewScreen{v, lost, found, back}}
	}}
}

func (r *reviewScreen) key(key rune) step {
	v, moves, at := r.visit, r.lost.Replay.Moves(), r.found.LastWinnable
	switch rescued := r.found.Rescue != nil; {
	case key == 'P' && rescued:
		return practise(v, r.lost.With(moves), at)
	case key == 'W' && rescued:
		return toViewer(v, "THE WIN", r.lost.With(append(moves[:at], r.found.Rescue...)), at, r)
	case key == 'G':
		return toViewer(v, "YOUR GAME", r.lost.With(moves), at, r)
	case key == 'Q' || key == escape || key == enter:
		return step{to: r.back}
	}
	return step{}
}

// firstCardInWords names the first move of a card, with the draws before it.
func firstCardInWords(moves []engine.Move) string {
	at := slices.IndexFunc(moves, func(m engine.Move) bool { return !m.IsDraw() })
	if at < 0 {
		return ""
	}
	return drawsAndMoveInWords(moves[:at+1])
}

var causes = map[solver.Cause][2]string{
	solver.NotSure: {"Not sure", "The search ran out before it could tell."},
	solver.BadDeal: {"It was the cards", "This deal could not be won, however it was played."},
	solver.GaveUp:  {"You stopped too soon", "The game could still be won when it was ended."},
	solver.Mistake: {"A mistake", "The house player, seeing only what you saw, does clearly better."},
	solver.BadLuck: {"Bad luck", "For all that you could see, your move was as good as any."},
}

func (r *reviewScreen) frame() *look.Frame {
	found, moves := r.found, r.lost.Replay.Moves()
	ended, _ := r.lost.Replay.Play() // a kept game has been played through already
	verdict := look.Verdict{Position: new(ended.Position()), Lines: look.Text{look.Heading.On(causes[found.Cause][0])}}
	page := look.Stack{look.Text{causes[found.Cause][1]}}
	f := &look.Frame{Title: "Review", Keys: []look.Legend{look.Letter('G', "watch my game"), look.Letter('Q', "result")}}
	if at := found.LastWinnable; found.Rescue != nil {
		when := "after move " + look.Strong.On(game.Thousands(at)) + " of " + game.Thousands(len(moves))
		if at == 0 {
			when = "at the " + look.Strong.On("deal")
		}
		story := look.Text{"It could last be won " + when + "."}
		if at < len(moves) {
			story = append(story, "You then played: "+look.Alarm.On(look.MoveInWords(moves[at]))+".")
		}
		page = append(page, append(story, "To keep it alive: "+look.Good.On(firstCardInWords(found.Rescue))+"."))
		f.Keys = append([]look.Legend{look.Letter('P', "practise from there"), look.Letter('W', "watch the win")}, f.Keys...)
	} else if found.Verdict == solver.Winnable {
		page = append(page, look.Text{"The deal could be won, but it is not known where that was lost."})
	}
	f.Body = look.Page{Banner: verdict, Blocks: page}
	return f
}
