package table

import (
	"context"
	"fmt"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine/solver"
)

// hintCost is the points that a hint takes when there is none in hand.
const hintCost = 5

func (t *tableScreen) hint() screen.Step {
	find := func() screen.Step { return screen.Slowly("Thinking...", t.playHint) }
	if t.game.Rules().Aids && t.game.OutOfHints() {
		return screen.Step{} // its key is dimmed
	}
	if t.game.Rules().Aids && t.game.HintUnranks() {
		return screen.Ask("One hint too many: the boards keep your score so far, and no win. Go on?", find)
	}
	return find()
}

func (t *tableScreen) playHint(ctx context.Context) screen.Step {
	var given solver.Hint
	before := t.piles()
	step := t.act(func() (err error) {
		given, err = t.game.Hint(ctx)
		return err
	})
	if !goesOn(step) {
		return step
	}
	t.putOffLesson()
	t.visit.Taught["hint"] = true
	words := hintInWords(given, before, t.hintPrice())
	if t.game.CanFinish() || t.game.Stuck() || t.game.ActionsLeft() <= actionsWarning {
		return screen.Step{Announce: words} // the game's own news needs the line
	}
	return screen.Step{Say: words}
}

// hintPrice has words only once hints cost points.
func (t *tableScreen) hintPrice() string {
	if inHand, charged := t.game.HintsInHand(); !charged || inHand > 0 {
		return ""
	}
	return fmt.Sprintf(" Hints now cost %d points.", hintCost)
}

// hintInWords keeps the move short, so that its reason has room on the same line.
func hintInWords(h solver.Hint, before *view.Piles, price string) view.Text {
	words := view.Good("Hint: " + before.ShortMove(h.Moves...) + ".").Plain(" " + h.Reason.String() + "." + price)
	if h.Close {
		return words.In(view.AsideTone, " A close call with "+before.ShortMove(h.Rival)+".")
	}
	return words
}
