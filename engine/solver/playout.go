package solver

import "math/rand/v2"

// A playout is a game played at a glance: each move is one that is on show, and
// nothing is searched. It takes a few microseconds.

// A habit picks one of the steps on show, or none to draw instead.
type habit func(b *node, steps choice) (step, bool)

// turn draws, or turns the talon over. It leaves the menu to the caller.
func (l *layout) turn(b *node) {
	if b.turned < b.size {
		b.turned = min(b.turned+l.draw, b.size)
		return
	}
	b.turned = 0
	if !l.endless {
		b.spare--
	}
}

// playOut plays until the game is won, the passes run out, or so many
// turn-overs in a row have come with no step between them.
func (l *layout) playOut(b *node, patience int, pick habit) {
	for idle := 0; ; {
		b.menu = b.top()
		steps := l.legal(b)
		steps.toColumn &^= b.stacked
		if !steps.empty() {
			if s, ok := pick(b, steps); ok {
				l.shift(b, s)
				idle = 0
				continue
			}
		}
		if b.turned == b.size {
			if idle++; b.size == 0 || b.spare == 0 || idle > patience {
				return
			}
		}
		l.turn(b)
	}
}

// casual returns the habit of one who makes the moves that they see, in any order.
// Some such players put cards up before all else, and some overlook a move now and then.
func casual(random *rand.Rand) habit {
	stacksFirst, overlooks := random.IntN(2) == 0, random.IntN(2) == 0
	return func(b *node, steps choice) (step, bool) {
		if overlooks && b.size > 0 && random.IntN(overlookOdds) == 0 {
			return step{}, false
		}
		if stacksFirst && steps.toStack != 0 {
			steps.toColumn = 0
		}
		for range random.IntN(steps.toStack.count() + steps.toColumn.count()) {
			steps.next()
		}
		return steps.next(), true
	}
}

const overlookOdds = 16
