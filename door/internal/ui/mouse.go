package ui

import (
	"slices"

	"soldoor/door/internal/look"
	"soldoor/engine"
)

// mouse takes the button going down or up. Terminals report no movement in
// between, so a drag is a release away from where the press was.
func (t *tableScreen) mouse(at look.Point, pressed bool) step {
	l := t.visit.style().Layout(new(t.table.Position()))
	from := t.pressedAt
	t.pressedAt = nil
	switch {
	case pressed:
		return t.grab(l, at)
	case from == nil || !t.hand.holding():
	case !samePlace(l, *from, at):
		return t.drop(l, at)
	case t.visit.options().TapToMove:
		held := t.hand
		t.hand = hand{}
		return t.tap(held)
	}
	return step{}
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
		t.pressedAt = &at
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
	s := t.after(t.table.Play(best))
	if s.goesOn() && best.To.IsColumn() {
		t.moveTo(look.Spot{Pile: best.To})
	}
	return s
}
