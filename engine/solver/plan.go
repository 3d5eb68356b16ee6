package solver

import (
	"slices"

	"soldoor/engine"
)

// A plan is what the house does before it looks again: steps with cards that
// it has seen, as far as the next card that it has not. Nothing is learnt on
// the way, so the whole plan is one decision.
type plan struct {
	steps []step
	draw  bool // it ends with a draw, and not by turning a card up
}

// after returns the node that a plan leads to.
func (l *layout) after(b node, p plan) node {
	for _, s := range p.steps {
		l.play(&b, s)
	}
	if p.draw {
		l.turn(&b)
		b.menu = l.menu(&b)
	}
	return b
}

func (s *sight) toMoves(p plan) []engine.Move {
	moves, _ := toMoves(s.standIn, p.steps)
	if p.draw {
		moves = append(moves, engine.Move{})
	}
	return moves
}

// top returns the card on top of the talon, if there is one.
func (b *node) top() set {
	if b.turned == 0 {
		return 0
	}
	return b.pack[b.turned-1].set()
}

// known returns the node without the cards on its menu that would take a draw
// into the unseen to reach.
func (v *view) known(b node) node {
	if v.stockUnseen() {
		b.menu = b.top()
	}
	return b
}

func (v *view) turnsUp(b *node, s step) bool { return (b.placed &^ v.bottoms).has(s.card) }

// opening returns as much of a line as can be played without seeing more. The
// line may be from any guess. It is false if that much is not legal, or shows no card.
func (v *view) opening(line []step) (plan, bool) {
	b := v.start
	for i, s := range line {
		b = v.known(b)
		switch {
		case v.stockUnseen() && (b.packed() | v.unseen).has(s.card) && !b.menu.has(s.card):
			return plan{steps: slices.Clone(line[:i]), draw: true}, true
		case !v.legal(&b).has(s):
			return plan{}, false
		case v.turnsUp(&b, s):
			return plan{steps: slices.Clone(line[:i+1])}, true
		}
		v.play(&b, s)
	}
	return plan{}, false
}

// allows reports whether all of a plan's steps can be made.
func (v *view) allows(p plan) bool { return v.allowsFrom(v.start, p.steps) }

func (v *view) allowsFrom(b node, steps []step) bool {
	for _, s := range steps {
		if b = v.known(b); !v.legal(&b).has(s) {
			return false
		}
		v.play(&b, s)
	}
	return true
}

// shortestPlans searches so many nodes, breadth first, and returns the shortest
// way to move each head that hides a card. It also says if it met all the nodes.
func (v *view) shortestPlans(nodes int) (plans []plan, all bool) {
	type way struct {
		node
		last step
		from int
	}
	queue := []way{{node: v.start}}
	seen := newMemory()
	wanted := v.start.heads() &^ v.bottoms
	for i := 0; i < min(len(queue), nodes) && wanted != 0; i++ {
		b := v.known(queue[i].node)
		var moving set
		steps, _ := v.steps(&b)
		steps.toColumn &^= v.premature(&b, steps.toColumn)
		for !steps.empty() {
			s, next := steps.next(), b
			if !v.turnsUp(&b, s) {
				v.play(&next, s)
				if seen.visit(&v.layout, &next) {
					queue = append(queue, way{node: next, last: s, from: i})
				}
			} else if wanted.has(s.card) {
				line := []step{s}
				for at := i; at != 0; at = queue[at].from {
					line = append(line, queue[at].last)
				}
				slices.Reverse(line)
				plans = append(plans, plan{steps: line})
				moving |= s.card.set()
			}
		}
		wanted &^= moving
	}
	return plans, len(queue) <= nodes
}

// turnOvers returns how many passes a plan uses up, if they are limited.
func (v *view) turnOvers(p plan) int { return int(v.start.spare - v.after(v.start, p).spare) }
