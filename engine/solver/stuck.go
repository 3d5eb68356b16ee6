package solver

import (
	"slices"
	"sync"

	"soldoor/engine"
)

// Stuck reports whether it is proved that no card can be turned up, leave the
// talon or raise the suit stacks' total again. It is never true of a position
// that is won or can be won. It takes microseconds and allocates nothing.
func Stuck(p engine.Position) bool {
	var l layout
	start := l.lay(&p)
	steps := l.legal(&start)
	if start.won() || steps.toStack != 0 || steps.toColumn&(start.menu|start.heads()&^l.bottoms) != 0 {
		return false
	}
	s := rearrangements.Get().(*rearrangement)
	defer rearrangements.Put(s)
	s.start, s.count = start, 0
	return s.explore(&l, start) == exhausted
}

// rearrangements keeps 8 KB off the stack, which a server would pay twice over for each caller.
var rearrangements = sync.Pool{New: func() any { return new(rearrangement) }}

// rearrangeLimit bounds the nodes that a rearrangement looks at.
const rearrangeLimit = 256

// A rearrangement searches the steps that only shift face-up cards.
type rearrangement struct {
	start node
	seen  [rearrangeLimit]entry
	count int
}

// advanced reports whether the node has got anywhere since start. That can
// happen only so often: cards are never turned down or put back in the pack,
// and in between the stacks can only rise so far.
func (b *node) advanced(start *node) bool {
	return b.unplayed() < start.unplayed() || b.stacked.count() > start.stacked.count()
}

func (s *rearrangement) explore(l *layout, b node) outcome {
	e := newEntry(&b, 1)
	switch {
	case b.advanced(&s.start):
		return found
	case slices.Contains(s.seen[:s.count], e):
		return exhausted
	case s.count == rearrangeLimit:
		return interrupted
	}
	s.seen[s.count] = e
	s.count++
	steps, _ := l.steps(&b)
	for !steps.empty() {
		step, next := steps.next(), b
		l.play(&next, step)
		if result := s.explore(l, next); result != exhausted {
			return result
		}
	}
	return exhausted
}
