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
	case in.Command == view.Move:
		return t.withCard(in.Card, func(h hand) screen.Step { return t.place(h.moveTo(t.piles(), in.Spot.Pile)) }), true
	case in.Command == view.TapCard:
		return t.withCard(in.Card, t.tap), true
	case in.Command == view.LetGo:
		t.hand = hand{}
		return step, true
	}
	return step, false
}

func (t *tableScreen) hold(spot view.Spot, card engine.Card) (step screen.Step) {
	outOfReach := spot.Pile == engine.SuitStack && !t.game.Rules().TakeBack
	if t.hand.holding() {
		step = t.pickOrPlace(spot)
		if outOfReach {
			t.moveTo(view.Spot{Pile: t.lastColumn}) // that is no place for the cursor
		}
		return step
	}
	if picked := t.handOn(card); picked.holding() && !outOfReach {
		t.moveTo(picked.from)
		t.hand = picked
	}
	return step
}

// handOn returns what goes with a card, which is nothing if that is out of reach.
func (t *tableScreen) handOn(card engine.Card) hand {
	spot, depth, reachable := t.piles().Find(card)
	if !reachable {
		return hand{}
	}
	picked := t.handAt(spot)
	if t.game.Rules().SplitRuns {
		picked.cards, picked.exact = picked.cards[depth:], true
	} else {
		// The run moves whole, but its last card may still go up alone.
		picked.exact = depth < len(picked.cards)-1
	}
	return picked
}

// withCard plays a card that the front has held by itself.
func (t *tableScreen) withCard(card engine.Card, play func(hand) screen.Step) screen.Step {
	t.hand = hand{}
	if picked := t.handOn(card); picked.holding() {
		return play(picked)
	}
	return t.miss("That card cannot be reached.")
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
