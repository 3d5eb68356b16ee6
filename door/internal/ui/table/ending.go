package table

import (
	"context"

	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

var endAndDeal = view.Command{Name: "end-and-deal", Keys: "D", Label: "end and deal", Primary: true}

func (t *tableScreen) end() screen.Step { return t.act(t.game.End) }

func (t *tableScreen) askToEnd() screen.Step {
	if t.attempt != nil {
		return screen.Ask("End your one attempt as it stands?", t.end)
	}
	question := screen.Ask("End this game?", t.end)
	question.Ask.KeysTip = "D ends it and deals at once."
	if t.game.IsPractice() {
		question.Ask.KeysTip = "D ends it and deals a real one."
	}
	dealNext := func(v *screen.Visit, ended *play.Outcome) screen.Step { return Open(v, ended.Board.Mode) }
	return question.Or(endAndDeal, func() screen.Step { return t.endAnd(dealNext) })
}

func (t *tableScreen) askToReplay() screen.Step {
	question := "End this game and replay the deal?"
	switch {
	case t.attempt != nil:
		return screen.Say("There is one attempt at this deal, and no replay.")
	case t.game.Overtime():
		question = "End this last try at yesterday's deal, and start today's?"
	case t.game.Mode().Daily && t.game.Moves() > 0:
		question = "Start the deal again? The moves of every try count on the board."
	}
	return screen.Ask(question, func() screen.Step { return t.endAnd(DealAgain) })
}

// endAnd ends the game and, unless that has won it, deals at once.
func (t *tableScreen) endAnd(deal func(*screen.Visit, *play.Outcome) screen.Step) screen.Step {
	ended := t.end()
	v, outcome := t.visit, t.game.Outcome()
	if outcome == nil || outcome.Won {
		return ended
	}
	return signin.AfterResult(v, outcome, func() screen.Step {
		// The result is there to fall back on, should the deal fail.
		step, dealing := v.Routes.Result(v, outcome).With(ended.Err), deal(v, outcome)
		fillInResult := step.Work
		step.Waiting = dealing.Waiting
		step.Work = func(ctx context.Context) screen.Step {
			dealt := dealing.Work(ctx)
			if dealt.To == nil && fillInResult != nil {
				fillInResult(ctx)
			}
			return dealt
		}
		return step
	})
}

func (t *tableScreen) askToLeave() screen.Step {
	switch {
	case t.game.CanFinish():
		return t.leave()
	case t.racing():
		walkOut := func() screen.Step { return t.act(t.game.WalkOut) }
		return screen.Ask("Walking out is a loss; you could end the race as it stands. Walk out?", walkOut)
	case t.game.IsPractice() && t.game.Moves() > 0:
		return screen.Ask("Practice is not saved. Throw this game away?", t.leave)
	}
	return t.leave()
}

func (t *tableScreen) leave() screen.Step {
	step := t.act(t.game.Leave)
	if step.To == nil && step.Work == nil {
		// Every move is saved already, so even a fault need not keep the player here.
		return t.visit.ToMenu().With(step.Err)
	}
	return step
}

// finish leaves the table after the game's last moves, made from a position.
func (t *tableScreen) finish(from engine.Position) screen.Step {
	v, outcome := t.visit, t.game.Outcome()
	v.InPlay = nil
	result := func() screen.Step {
		if t.attempt != nil {
			return t.attempt.Ended(outcome)
		}
		return v.Routes.Result(v, outcome)
	}
	toResult := func() screen.Step { return signin.AfterResult(v, outcome, result) }
	switch {
	case outcome.Won && v.Abilities().Redraws:
		return t.celebrate(from, toResult)
	case !outcome.Won && t.game.Late():
		return result().Saying("That challenge closed 30 minutes after midnight, so your try has ended.")
	}
	return toResult()
}
