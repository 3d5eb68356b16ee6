package solver

import "context"

// An outcome is how the search of a node ended.
type outcome uint8

const (
	exhausted outcome = iota // every step was tried
	found
	interrupted
)

// A search is depth-first, in rounds. One bad early step can hide an easy win
// under millions of nodes, so each round starts again from the top with the
// steps in another order. What a round has proved lost stays in the memory, so
// starting again costs a proof next to nothing.
type search struct {
	*layout
	memory    memory
	bonuses   bonuses
	line      []step // the way to the node being searched
	positions int    // nodes searched so far
	stopAt    int    // the count at which this round ends
	schedule  schedule

	// With a precedent, the search ends as soon as it has joined that win.
	precedent *precedent

	// A salvaging search is for a game that cannot be won. It goes on into
	// deadlocks, and keeps the way to the best node that it comes across.
	salvaging bool
	best      []step
	bestWorth int
}

// A schedule says when a search starts again, and when it looks for deadlocks.
type schedule struct {
	firstRound int // in nodes
	// lazyRounds is the number of rounds that look for a deadlock only in a node
	// whose first step has failed. The way down to a win then costs no looking.
	lazyRounds int
}

var (
	// usualSchedule finds most wins in its first rounds, without a look for deadlocks.
	usualSchedule = schedule{firstRound: 100, lazyRounds: 2}
	// shortSchedule is for searches too short to prove much.
	shortSchedule = schedule{firstRound: 70, lazyRounds: forever}
)

// longestRound bounds how long a search takes to notice that it is cancelled.
const longestRound = 5000

func (l *layout) newSearch(schedule schedule) *search {
	return &search{layout: l, schedule: schedule, memory: newMemory(), line: make([]step, 0, 128)}
}

// run looks for a win within the budget, and leaves it in s.line.
func (s *search) run(ctx context.Context, start *node, budget int) Verdict {
	for length := s.schedule.firstRound; s.positions < budget && ctx.Err() == nil; length += length / 8 {
		length = min(length, longestRound, budget-s.positions)
		s.stopAt, s.line = s.positions+length, s.line[:0]
		b := *start
		switch s.explore(&b, true) {
		case found:
			return Winnable
		case exhausted:
			return Unwinnable
		}
		s.memory.nextRound()
		s.bonuses.randomize()
	}
	return Unknown
}

// explore searches from a node, which it may change.
//
// Committed says that the last step cannot be taken back. Only then is an exhausted
// search a proof by itself. Otherwise it may have come back round to a node
// further up the line, and left the win for that one to find.
func (s *search) explore(b *node, committed bool) outcome {
	steps := s.settle(b, committed)
	if b.won() || s.precedent != nil && s.precedent.joined(s.layout, b) {
		return found
	}
	if s.salvaging && b.worth() > s.bestWorth {
		s.bestWorth, s.best = b.worth(), append(s.best[:0], s.line...)
	}
	switch {
	case steps.empty():
		return exhausted
	case s.positions >= s.stopAt:
		return interrupted
	case !s.memory.visit(s.layout, b):
		return exhausted
	}
	s.positions++
	lazy := s.memory.round <= s.schedule.lazyRounds && b.spare > 0 && !s.salvaging
	if committed && !lazy && s.worthChecking(b) && s.deadlocked(b) {
		steps = choice{}
	}

	var buffer [16]ranked
	var next node
	depth := len(s.line)
	for i, r := range s.rank(b, steps, buffer[:0]) {
		if i == 1 && committed && lazy && s.deadlocked(b) {
			break
		}
		next = *b
		s.play(&next, r.step)
		s.line = append(s.line[:depth], r.step)
		reversible := s.takeBack && (b.moved() | b.stacked).has(r.card)
		if result := s.explore(&next, !reversible); result != exhausted {
			return result
		}
	}
	if committed {
		s.memory.markLost(s.layout, b)
	}
	return exhausted
}

// worthChecking reports whether to look for a deadlock first, which costs as
// much as several nodes. Most deals are won in the first round, sooner without,
// but in the last pass nearly every mistake is one.
func (s *search) worthChecking(b *node) bool {
	return !s.salvaging && (s.memory.round > 1 || b.spare == 0)
}

// settle makes the steps that need no choosing, and returns those that do.
func (s *search) settle(b *node, committed bool) choice {
	for {
		steps, forced := s.steps(b)
		// Where a moved card can come back down, it loses nothing by going up.
		// Doing so after each commitment makes many nodes into one.
		if up := steps.toStack & b.moved(); up != 0 && committed && s.takeBack && s.splitRuns {
			steps, forced = choice{toStack: up}, true
		}
		if !forced {
			steps.toColumn &^= s.premature(b, steps.toColumn)
			return steps
		}
		step := steps.next()
		s.play(b, step)
		s.line = append(s.line, step)
	}
}
