// Package engine holds the rules of Klondike: cards, deals, legal moves, scores
// and undo. It opens no files, and has no clock or randomness of its own.
//
// A [Position] is where the cards lie. A [Game] adds the score and undo, and
// is fully described by its [Rules], its [Deal] and its list of [Action]s.
package engine

import "fmt"

// Rules is one kind of Klondike. Start from Classic, Standard or Vegas.
type Rules struct {
	Draw      int  // cards turned by a draw: 1 or 3
	Passes    int  // passes through the stock; 0 for any number
	SplitRuns bool // part of a run may move between columns
	TakeBack  bool // a card may leave its suit stack
	Aids      bool // undo and hints are allowed
	Scoring   Scoring
}

// Scoring names a table of points.
type Scoring uint8

// The tables of points.
const (
	ClassicScoring Scoring = iota
	StandardScoring
	VegasScoring
)

// Classic returns the rules of the 1994 door, which allowed five passes.
func Classic(passes int) Rules {
	return Rules{Draw: 3, Passes: passes, Scoring: ClassicScoring}
}

// Standard returns the rules of today's solitaire apps, at draw 1 or 3.
func Standard(draw int) Rules {
	return Rules{Draw: draw, SplitRuns: true, TakeBack: true, Aids: true, Scoring: StandardScoring}
}

// Vegas returns the casino's rules: one pass at draw 1, three at draw 3.
func Vegas(draw int) Rules {
	return Rules{Draw: draw, Passes: draw, SplitRuns: true, TakeBack: true, Aids: true, Scoring: VegasScoring}
}

func (r Rules) validate() error {
	switch {
	case r.Draw != 1 && r.Draw != 3:
		return fmt.Errorf("a draw is 1 or 3 cards, not %d", r.Draw)
	case r.Passes < 0:
		return fmt.Errorf("passes must be 0 or more, not %d", r.Passes)
	case int(r.Scoring) >= len(pointTables):
		return fmt.Errorf("there is no scoring %d", r.Scoring)
	}
	return nil
}
