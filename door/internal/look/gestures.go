package look

import (
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// playableTable returns a view's table, unless it has none or that is only watched.
func playableTable(v *view.View) (*view.Table, bool) {
	table, isTable := v.Body.(*view.Table)
	return table, isTable && table.Cursor != nil
}

// doubles reports whether a click on a card is the second of two. The hand shakes a
// little between them.
func (m *mouse) doubles(c click) bool { return m.lastTap.followedBy(c, 1, 0) }

func (t *Terminal) pressOnTable(looks view.Looks, table *view.Table, c click) Intent {
	t.glide.framesLeft = 0
	l := t.Style().layout(&table.Piles)
	spot, card, onPile := l.hit(c.at)
	holding := len(table.Held) > 0
	switch {
	case holding && !looks.TapToMove && t.mouse.doubles(c):
		return command(view.TapHeld)
	case l.onStock(c.at):
		return command(view.Draw)
	case !onPile:
		return command(view.LetGo)
	case !holding && card != 0:
		t.mouse.drag = &drag{from: c.at, at: c.at}
	}
	return Intent{Input: view.Input{Command: view.Hold, Spot: spot, Card: card}}
}

// releaseOnTable takes a release away from where the press was for a drop.
func (t *Terminal) releaseOnTable(looks view.Looks, table *view.Table, from Point, c click) Intent {
	l := t.Style().layout(&table.Piles)
	if !l.samePlace(from, c.at) {
		pile, found := l.dropTarget(table, c.at)
		if !found {
			return command(view.LetGo)
		}
		return Intent{Input: view.Input{Command: view.Drop, Spot: view.Spot{Pile: pile}}}
	}
	if t.mouse.doubles(c) {
		return command(view.LetGo) // the first click has played its card
	}
	t.mouse.lastTap = c
	if looks.TapToMove {
		return command(view.TapHeld)
	}
	return Intent{}
}

func (l layout) samePlace(a, b Point) bool {
	spotA, cardA, _ := l.hit(a)
	spotB, cardB, _ := l.hit(b)
	return spotA == spotB && cardA == cardB
}

// dropTarget returns the nearest pile that takes the held cards, unless they are nearer
// home. Failing that it is the pile under them, so that the player is told why not.
func (l layout) dropTarget(table *view.Table, at Point) (pile engine.Pile, found bool) {
	home, _, _ := l.piles.Find(table.Held[0])
	nearest := l.area(home.Pile).distance(at)
	for _, target := range table.Targets {
		if distance := l.area(target).distance(at); distance <= l.pitch && distance < nearest {
			pile, found, nearest = target, true, distance
		}
	}
	if under, _, onPile := l.hit(at); !found && onPile && under.Pile != home.Pile {
		return under.Pile, true
	}
	return pile, found
}
