package ui

import (
	"slices"

	"soldoor/engine"
)

// dropReach is how far from a legal place, in columns, a dragged card still
// finds it.
const dropReach = pitch

// mouse takes the button going down or up. Terminals report no movement in
// between, so a drag is a release away from where the press was.
func (t *table) mouse(at point, pressed bool) {
	position := t.game.Position()
	l := t.layout(&position)
	from := t.pressedAt
	t.pressedAt = nil
	switch {
	case pressed:
		t.grab(l, at)
	case from == nil || !t.hand.holding():
	case !samePlace(l, *from, at):
		t.drop(l, at)
	case t.options().TapToMove:
		held := t.hand
		t.hand = hand{}
		t.tap(held)
	}
}

func samePlace(l layout, a, b point) bool {
	spotA, cardA, _ := l.hit(a)
	spotB, cardB, _ := l.hit(b)
	return spotA == spotB && cardA == cardB
}

func (t *table) grab(l layout, at point) {
	s, card, onPile := l.hit(at)
	switch {
	case cardAt(l.stock()).contains(at):
		t.key(enter)
	case !onPile:
		t.hand = hand{}
	case t.hand.holding():
		t.pickOrPlace(s)
	case card == 0, s.pile == engine.SuitStack && !l.position.Rules().TakeBack:
	default:
		t.moveTo(s)
		t.hand = hand{from: s, cards: s.reachable(l.position), exact: true}
		if i := slices.Index(t.hand.cards, card); l.position.Rules().SplitRuns {
			t.hand.cards = t.hand.cards[i:]
		} else {
			// The run moves whole, but its last card may still go up alone.
			t.hand.exact = i < len(t.hand.cards)-1
		}
		t.pressedAt = &at
	}
	// A suit stack is no place for the cursor unless a card can leave it.
	if t.cursor.pile == engine.SuitStack && !l.position.Rules().TakeBack {
		t.moveTo(spot{pile: t.lastColumn})
	}
}

// drop plays the hand to the nearest legal place, unless it is nearer home.
func (t *table) drop(l layout, at point) {
	held := t.hand
	t.hand = hand{}
	nearest := min(dropReach+1, l.area(held.from.pile).distance(at))
	var best engine.Move
	for to := range engine.SuitStack + 1 {
		m := held.moveTo(l.position, to)
		if d := l.area(to).distance(at); d < nearest && l.position.Check(m) == nil {
			best, nearest = m, d
		}
	}
	if s, _, onPile := l.hit(at); best.IsDraw() && onPile && s.pile != held.from.pile {
		// Playing it anyway gets the reason why it does not go there.
		best = held.moveTo(l.position, s.pile)
	}
	if !best.IsDraw() && t.acted(t.game.Play(best)) && best.To.IsColumn() {
		t.moveTo(spot{pile: best.To})
	}
}
