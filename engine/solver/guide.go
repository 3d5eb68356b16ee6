package solver

import (
	"context"
	"slices"

	"soldoor/engine"
)

// A Guide gives the hints of one game. It keeps the line that it is following,
// so hints agree with each other and most cost no search. The zero Guide is
// ready to use, by one goroutine at a time.
type Guide struct {
	start engine.Position
	line  []engine.Move
}

// Hint returns the next move of a win, or the most useful move where no win is
// found. It is false if no useful move is left or ctx has ended.
func (g *Guide) Hint(ctx context.Context, p engine.Position) (engine.Move, bool) {
	if ctx.Err() != nil {
		return engine.Move{}, false
	}
	at := g.start
	for _, m := range g.line {
		if at == p {
			return m, true
		}
		_ = at.Apply(m)
	}
	line := Solve(ctx, p, DefaultBudget).Moves
	if len(line) == 0 && !p.Won() {
		var l layout
		start := l.lay(&p)
		s := shuffle{layout: &l, start: &start}
		s.explore(&start)
		slices.Reverse(s.line[:s.steps])
		line, _, _ = spell(p, s.line[:s.steps])
	}
	if len(line) == 0 || ctx.Err() != nil {
		return engine.Move{}, false
	}
	g.start, g.line = p, line
	return line[0], true
}
