package engine

import "time"

// An ActionKind says what an Action does, and who chose its move.
type ActionKind uint8

// The kinds of action. Their numbers are stored with saved games.
const (
	Keyed    ActionKind = iota // a move that the player chose
	Auto                       // a further move made by the same key
	FreeHint                   // a hinted move, paid for with something other than points
	PaidHint                   // a hinted move, paid for with points
	Undo                       // the last move that stands is taken back
	Wait                       // only the clock moves
)

// An Action is one entry in a game's record.
type Action struct {
	Kind  ActionKind
	Move  Move          // unused by Undo and Wait
	Clock time.Duration // the game's clock at that moment
}

// A Game is a position with its score and the way back to the deal.
type Game struct {
	position Position
	steps    []step // the moves that stand

	// Undo gives none of these back.
	clock                                 time.Duration
	moves, keyed, undos, hints, paidHints int
}

// NewGame deals a game. It fails if the rules or the deal are not valid.
func NewGame(rules Rules, deal Deal) (*Game, error) {
	position, err := NewPosition(rules, deal)
	if err != nil {
		return nil, err
	}
	return &Game{position: position}, nil
}

// Do performs an action. An illegal one returns a [Refusal] and changes
// nothing. The clock never runs backwards, and stops at the win.
func (g *Game) Do(a Action) error {
	hinted := a.Kind == FreeHint || a.Kind == PaidHint
	switch {
	case g.position.Won():
		return errWon
	case a.Kind > Wait:
		return Refusal("There is no such action.")
	case (hinted || a.Kind == Undo) && !g.position.rules.Aids:
		return errNoAids
	case a.Kind == Wait:
	case a.Kind == Undo:
		if len(g.steps) == 0 {
			return errNothingToUndo
		}
		last := len(g.steps) - 1
		g.position.revert(g.steps[last])
		g.steps = g.steps[:last]
		g.undos++
	default:
		if err := g.position.Check(a.Move); err != nil {
			return err
		}
		g.steps = append(g.steps, g.position.apply(a.Move))
		g.moves++
		if a.Kind != Auto {
			g.keyed++
		}
		if hinted {
			g.hints++
		}
		if a.Kind == PaidHint {
			g.paidHints++
		}
	}
	g.clock = max(g.clock, a.Clock)
	return nil
}

// Position returns a copy of the position.
func (g *Game) Position() Position { return g.position }

// Rules returns the rules in force.
func (g *Game) Rules() Rules { return g.position.rules }

// Won reports whether the suit stacks are full.
func (g *Game) Won() bool { return g.position.Won() }

// Clock returns the time on the clock at the latest action.
func (g *Game) Clock() time.Duration { return g.clock }

// Moves returns how many moves have been made, undone ones included.
func (g *Game) Moves() int { return g.moves }

// Hints returns how many of the moves were hinted.
func (g *Game) Hints() int { return g.hints }

// CanUndo reports whether an Undo would be accepted.
func (g *Game) CanUndo() bool {
	return g.position.rules.Aids && len(g.steps) > 0 && !g.position.Won()
}
