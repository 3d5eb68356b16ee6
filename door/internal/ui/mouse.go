package ui

import (
	"slices"
	"time"

	"soldoor/door/internal/look"
	"soldoor/engine"
)

// doubleClickTime is the longest from one click to the next of a double click.
const doubleClickTime = 400 * time.Millisecond

// A drag is where the mouse button went down, and where the mouse is now.
type drag struct{ from, at look.Point }

type click struct {
	at   look.Point
	when time.Time
}

// Drag takes a report of the mouse moving with its button down, which not every
// terminal gives.
func (u *UI) Drag(at look.Point) {
	if s, ok := u.screen.(interface{ dragTo(look.Point) }); ok {
		s.dragTo(at)
	}
}

func (t *tableScreen) dragTo(at look.Point) {
	if t.drag != nil {
		t.drag.at = at
	}
}

// mouse takes the button going down or up. A drag is a release away from where
// the press was.
func (t *tableScreen) mouse(at look.Point, pressed bool) step {
	l, ended := t.visit.style().Layout(new(t.table.Position())), t.drag
	t.drag, t.motion.frames = nil, 0
	now, tapToMove := t.visit.Games.Now(), t.visit.options().TapToMove
	// The hand shakes a little between the two clicks.
	double := now.Sub(t.lastClick.when) < doubleClickTime && at.Y == t.lastClick.at.Y && max(at.X-t.lastClick.at.X, t.lastClick.at.X-at.X) <= 1
	switch {
	case pressed && double && !tapToMove && t.hand.holding():
		return t.tapHeld()
	case pressed:
		return t.grab(l, at)
	case ended == nil || !t.hand.holding():
	case !samePlace(l, ended.from, at):
		return t.drop(l, at)
	case double:
		t.hand = hand{} // the first click has played its card
	default:
		if t.lastClick = (click{at, now}); tapToMove {
			return t.tapHeld()
		}
	}
	return step{}
}

func (t *tableScreen) tapHeld() step {
	held := t.hand
	t.hand = hand{}
	return t.tap(held)
}

func samePlace(l look.Layout, a, b look.Point) bool {
	spotA, cardA, _ := l.Hit(a)
	spotB, cardB, _ := l.Hit(b)
	return spotA == spotB && cardA == cardB
}

func (t *tableScreen) grab(l look.Layout, at look.Point) (next step) {
	s, card, onPile := l.Hit(at)
	rules := t.table.Rules()
	switch {
	case l.OnStock(at):
		next = t.key(enter)
	case !onPile:
		t.hand = hand{}
	case t.hand.holding():
		next = t.pickOrPlace(s)
	case card == 0, s.Pile == engine.SuitStack && !rules.TakeBack:
	default:
		t.moveTo(s)
		t.hand = t.handAt(s)
		if i := slices.Index(t.hand.cards, card); rules.SplitRuns {
			t.hand.cards, t.hand.exact = t.hand.cards[i:], true
		} else {
			// The run moves whole, but its last card may still go up alone.
			t.hand.exact = i < len(t.hand.cards)-1
		}
		t.drag = &drag{at, at}
	}
	// A suit stack is no place for the cursor unless a card can leave it.
	if t.cursor.Pile == engine.SuitStack && !rules.TakeBack {
		t.moveTo(look.Spot{Pile: t.lastColumn})
	}
	return next
}

// drop plays the hand to the nearest legal place, unless it is nearer home.
func (t *tableScreen) drop(l look.Layout, at look.Point) step {
	held, position := t.hand, t.table.Position()
	t.hand = hand{}
	nearest, _ := l.Reach(held.from.Pile, at)
	var best engine.Move
	for to := range engine.SuitStack + 1 {
		m := held.moveTo(&position, to)
		if d, near := l.Reach(to, at); near && d < nearest && position.Check(m) == nil {
			best, nearest = m, d
		}
	}
	if s, _, onPile := l.Hit(at); best.IsDraw() && onPile && s.Pile != held.from.Pile {
		// Playing it anyway gets the reason why it does not go there.
		best = held.moveTo(&position, s.Pile)
	}
	if best.IsDraw() {
		return step{}
	}
	s := t.place(best)
	t.motion.frames = 0 // it has been carried there
	if s.goesOn() && best.To.IsColumn() {
		t.moveTo(look.Spot{Pile: best.To})
	}
	return s
}
