package play

import (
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
	return &recorded{g, r.Actions}, err
}

func (g *recorded) add(a engine.Action) error {
	err := g.Do(a)
	if err == nil {
		g.actions = g.actions.With(a)
	}
	return err
}

// playSafeMoves plays up all that is safe, starting with an action like first.
func (g *recorded) playSafeMoves(first engine.Action) []engine.Move {
	var moves []engine.Move
	for a := first; ; a.Kind = engine.Auto {
		position := g.Position()
		var safe bool
		if a.Move, safe = position.SafeMove(); !safe || g.add(a) != nil {
			return moves
		}
		moves = append(moves, a.Move)
	}
}

// finishIfOffered wins a game that has only its formalities left, so that
// leaving at that point is never a loss.
func (g *recorded) finishIfOffered() {
	if position := g.Position(); position.Finishable() {
		g.playSafeMoves(engine.Action{Kind: engine.Keyed, Clock: g.Clock()})
	}
}
