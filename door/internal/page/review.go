package page

import (
	"fmt"
	"strings"

	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A graph is a review as its template needs it. It is one unit wide for each move, and 100 high.
type graph struct {
	*view.Review
	Width       int
	Curve, Area string // paths
	Dots        []dot  // the mistakes
	Here        *dot
}

type dot struct{ X, Y int }

// Graph returns nil outside a review.
func (s scope) Graph() *graph {
	if s.Table() == nil || s.Table().Review == nil {
		return nil
	}
	review := s.Table().Review
	g := &graph{Review: review, Width: max(1, review.Moves)}
	dotAt := func(move int) dot { return dot{X: move, Y: 100 - review.Chances[move]} }
	var points strings.Builder
	for move := range review.Chances {
		fmt.Fprintf(&points, " %d %d", move, dotAt(move).Y)
	}
	if points.Len() > 0 {
		g.Curve = "M" + points.String()
		g.Area = g.Curve + "V100H0z"
	}
	for _, move := range review.Mistakes {
		g.Dots = append(g.Dots, dotAt(move))
	}
	if review.At < len(review.Chances) {
		g.Here = new(dotAt(review.At))
	}
	return g
}

// endsOf returns the id of a move's card, or of the stock, and then that of the pile that it goes to.
func endsOf(m *engine.Move, table *view.Table) []string {
	if m == nil {
		return nil
	}
	ends := []string{"stock"}
	if _, _, reachable := table.Find(m.Card); reachable {
		ends[0] = m.Card.String()
	}
	if m.IsDraw() {
		return ends
	}
	return append(ends, pileID(view.Destination(*m)))
}
