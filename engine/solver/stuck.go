package solver

import (
	"slices"

	"soldoor/engine"
)

// shuffleLimit bounds the boards that a search for progress looks at.
const shuffleLimit = 256

// Stuck reports whether it is proved that no card can be turned up, leave the
// talon or raise the suit stacks' total again. It is never true of a position
// that is won or can be won. It takes microseconds and allocates nothing.
func Stuck(p engine.Position) bool {
	if p.Won() {
		return false
	}
	var l layout
	start := l.lay(&p)
	s := shuffle{layout: &l, start: &start}
	return s.explore(&start) == dry
}

// A shuffle searches the steps that only rearrange face-up cards, for one
// that leads to progress.
type shuffle struct {
	*layout
	start *board
	seen  [shuffleLimit]entry
	count int
	line  [shuffleLimit]step // the way to progress, last step first
	steps int
}

// advances reports whether b has made progress since start. Progress is
// finite: cards are never turned down or put back in the pack, and between
// those events the stacks can only rise so far.
func advances(start, b *board) bool {
	return b.hidden() != start.hidden() || b.size < start.size || b.stacked.count() > start.stacked.count()
}

func (s *shuffle) explore(b *board) outcome {
	e := newEntry(b, 1)
	switch {
	case advances(s.start, b):
		return found
	case slices.Contains(s.seen[:s.count], e):
		return dry
	case s.count == shuffleLimit:
		return interrupted
	}
	s.seen[s.count] = e
	s.count++
	for steps := s.layout.steps(b, false); !steps.empty(); {
		step, next := steps.next(), *b
		s.play(&next, step)
		result := s.explore(&next)
		if result == found {
			s.line[s.steps] = step
			s.steps++
		}
		if result != dry {
			return result
		}
	}
	return dry
}
