package table

import (
	"slices"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// byPointer carries out the commands of a mouse or a finger, and reports whether this
// was one. They leave the marks alone, so that a double click shows what it played.
func (t *tableScreen) byPointer(in view.Input) (step screen.Step, done bool) {
	switch {
	case in.Key != 0 || !slices.Contains(view.Spots, in.Spot):
		return step, false
	case in.Command == view.Hold:
		return t.hold(in.Spot, in.Card), true
	case in.Command == view.Drop:
		return t.drop(in.Spot.Pile), true
	case in.Command == view.TapHeld:
		return t.tap(t.takeHand()), true
	case in.Command == view.LetGo:
		t.hand = hand{}
		return step, true
	}
	return step, false
}

func (t *tableScreen) hold(spot view.Spot, card engine.Card) (step screen.Step) {
	rules := t.game.Rules()
	outOfReach := spot.Pile == engine.SuitStack && !rules.TakeBack
	if t.hand.holding() {
		step = t.pickOrPlace(spot)
		if outOfReach {
			t.moveTo(view.Spot{Pile: t.lastColumn}) // that is no place for the cursor
		}
		return step
	}
	picked := t.handAt(spot)
	depth := slices.Index(picked.cards, card)
	if depth < 0 || outOfReach {
		return step
	}
	if rules.SplitRuns {
		picked.cards, picked.exact = picked.cards[depth:], true
	} else {
		// The run moves whole, but its last card may still go up alone.
		picked.exact = depth < len(picked.cards)-1
	}
	t.moveTo(spot)
	t.hand = picked
	return step
}

func (t *tableScreen) drop(to engine.Pile) screen.Step {
	held := t.takeHand()
	if !held.holding() {
		return screen.Step{}
	}
	step := t.place(held.moveTo(t.piles(), to))
	t.motion = nil // the cards have been carried there
	if goesOn(step) && to.IsColumn() {
		t.moveTo(view.Spot{Pile: to})
	}
	return step
}
