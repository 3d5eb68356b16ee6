package solver

import "context"

// An outcome is how the search of a board ended.
type outcome uint8

const (
	dry outcome = iota // every step was tried
	found
	interrupted
)

// A search is depth-first, in rounds. One bad early step can hide an easy win
// under millions of boards, so each round starts again from the top with the
// steps in another order. What a round has proved lost stays in the table, so
// starting again costs a proof next to nothing.
type search struct {
	*layout
	table     table
	whims     whims
	line      []step // the way to the board being searched
	positions int    // boards searched so far
	stopAt    int    // the count at which this round ends

	// A consoling search is for a game that cannot be won. It goes on into
	// deadlocks, and keeps the way to the best board that it comes across.
	consoling bool
	best      []step
	bestWorth int
}

// These are counted in boards.
const (
	firstRound = 180
	// longestRound bounds how long a search takes to notice that it is cancelled.
	longestRound = 5000
)

func (l *layout) newSearch() *search {
	return &search{layout: l, table: newTable(), line: make([]step, 0, 128)}
}

// run looks for a win within the budget, and leaves it in s.line.
func (s *search) run(ctx context.Context, start *board, budget int) Verdict {
	for length := firstRound; s.positions < budget && ctx.Err() == nil; length += length / 8 {
		length = min(length, longestRound, budget-s.positions)
		s.stopAt, s.line = s.positions+length, s.line[:0]
		b := *start
		switch s.explore(&b, true) {
		case found:
			return Winnable
		case dry:
			return Unwinnable
		}
		s.table.nextRound()
		s.whims.change()
	}
	return Unknown
}

// explore searches from a board, which it may change.
//
// Committed says that the last step cannot be taken back. Only then is a dry
// search a proof by itself. Otherwise it may have come back round to a board
// further up the line, and left the win for that one to find.
func (s *search) explore(b *board, committed bool) outcome {
	steps := s.settle(b, committed)
	if b.won() {
		return found
	}
	if s.consoling && b.worth() > s.bestWorth {
		s.bestWorth, s.best = b.worth(), append(s.best[:0], s.line...)
	}
	switch {
	case steps.empty():
		return dry
	case s.positions >= s.stopAt:
		return interrupted
	case !s.table.visit(s.layout, b):
		return dry
	}
	s.positions++
	if committed && s.worthChecking(b) && s.deadlocked(b) {
		steps = choice{}
	}

	var buffer [16]ranked
	var next board
	depth := len(s.line)
	for _, r := range s.rank(b, steps, buffer[:0]) {
		next = *b
		s.play(&next, r.step)
		s.line = append(s.line[:depth], r.step)
		reversible := s.takeBack && (b.moved() | b.stacked).has(r.card)
		if result := s.explore(&next, !reversible); result != dry {
			return result
		}
	}
	if committed {
		s.table.markLost(s.layout, b)
	}
	return dry
}

// worthChecking reports whether to look for a deadlock, which costs as much as
// several boards. Most deals are won in the first round, sooner without, but in
// the last pass nearly every mistake is one.
func (s *search) worthChecking(b *board) bool {
	return !s.consoling && (s.table.round > 1 || b.spare == 0)
}

// settle makes the steps that need no choosing, and returns those that do.
func (s *search) settle(b *board, committed bool) choice {
	for {
		steps, forced := s.steps(b)
		// Where a moved card can come back down, it loses nothing by going up.
		// Doing so after each commitment makes many boards into one.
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
