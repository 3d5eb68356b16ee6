package solver

import (
	"context"

	"soldoor/engine"
)

const (
	// retryBudget is for positions no earlier than one where a long search failed.
	retryBudget = 15_000
)

// A Guide gives the hints of one game. It keeps the line that it is following,
// less than a kilobyte, so hints agree with each other and most cost no search.
// The zero Guide is ready to use, by one goroutine at a time.
type Guide struct {
	start engine.Position
	line  []engine.Move

	// gaveUpAt is the most unplayed cards with which a long search has failed.
	gaveUpAt int
}

// Hint returns the next move of a win, or the most useful move where no win is
// found. Following hints never goes in circles. Hint is false if no useful
// move is left, as when the position is won or [Stuck], or if ctx has ended.
//
// It searches only when the position is not on its line, which can take as
// long as [DefaultBudget] does.
func (g *Guide) Hint(ctx context.Context, p engine.Position) (engine.Move, bool) {
	if ctx.Err() != nil || p.Won() {
		return engine.Move{}, false
	}
	if m, ok := g.Kept(p); ok {
		return m, true
	}
	line := g.findLine(ctx, p)
	if len(line) == 0 || ctx.Err() != nil {
		return engine.Move{}, false
	}
	g.start, g.line = p, line
	return g.Kept(p)
}

// Kept returns the hint if it needs no search, the position being on the line.
func (g *Guide) Kept(p engine.Position) (move engine.Move, ok bool) {
	// If the line comes by twice, the later move is the one that leads on.
	at := g.start
	for _, m := range g.line {
		if at == p {
			move, ok = m, true
		}
		if at.Apply(m) != nil {
			break
		}
	}
	return move, ok
}

// findLine returns a line that wins, or else one that ends in an advance.
func (g *Guide) findLine(ctx context.Context, p engine.Position) []engine.Move {
	var l layout
	start := l.lay(&p)
	budget := DefaultBudget
	if start.unplayed() <= g.gaveUpAt {
		budget = retryBudget
	}
	result := Solve(ctx, p, budget)
	if result.Verdict == Winnable || ctx.Err() != nil {
		return result.Moves
	}
	if result.Positions > retryBudget {
		g.gaveUpAt = start.unplayed()
	}
	line, _ := l.trim(&start, l.salvage(ctx, &start))
	moves, _ := toMoves(p, line)
	return moves
}

// salvage returns the way to the best node within easy reach, if any is an advance.
func (l *layout) salvage(ctx context.Context, start *node) []step {
	s := l.newSearch(fixedSchedule)
	s.salvaging, s.bestWorth = true, start.worth()
	if s.run(ctx, start, salvageBudget) == Winnable {
		return s.line
	}
	if len(s.best) > 0 {
		return s.best
	}
	// The search leaves out moves that no win needs, but a player still has them.
	if line, result := l.rearrange(start, make([]step, rearrangeLimit)); result == found {
		return line
	}
	return nil
}

// worth rates a node for a player who cannot win. Stacked cards pay the most.
// A node that is worth more than an earlier one has advanced from it.
func (b *node) worth() int { return 4*b.stacked.count() - b.unplayed() }
