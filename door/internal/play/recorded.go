package play

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// A recorded game keeps its actions in their stored form as they are made.
type recorded struct {
	*engine.Game
	actions game.Actions
}

func resumeGame(r game.Replay) (*recorded, error) {
	g, err := r.Play()
	return &recorded{Game: g, actions: r.Actions}, err
}

// add makes moves by one key: the first is of the given kind, and the rest follow
// from it. Only the first can be refused.
func (g *recorded) add(kind engine.ActionKind, clock time.Duration, moves ...engine.Move) error {
	for _, m := range moves {
		a := engine.Action{Kind: kind, Move: m, Clock: clock}
		if err := g.Do(a); err != nil {
			return err
		}
		g.actions = g.actions.With(a)
		kind = engine.Auto
	}
	return nil
}

// safeMoves returns the moves that play up all that is safe.
func safeMoves(p engine.Position) (moves []engine.Move) {
	for {
		m, safe := p.SafeMove()
		if !safe {
			m, safe = p.SafeTalonMove()
		}
		if !safe || p.Apply(m) != nil {
			return moves
		}
		moves = append(moves, m)
	}
}

// finishIfOffered wins a game that has become mechanical, so that leaving at that
// point is never a loss. Its moves count as keyed, or the offer would buy time.
func (g *recorded) finishIfOffered() []engine.Move {
	moves := new(g.Position()).Finish()
	for _, m := range moves {
		_ = g.add(engine.Keyed, g.Clock(), m) // the engine has just chosen them
	}
	return moves
}
