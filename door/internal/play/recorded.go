package play

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A recorded game keeps its actions in their stored form as they are made. It times
// none of them earlier than the clock's floor.
type recorded struct {
	*engine.Game
	mode    *game.Mode
	actions game.Actions
	keyed   int
	misses  int // tries that played nothing
}

func resumeGame(saved store.SavedGame) (*recorded, error) {
	g, err := saved.Play()
	return &recorded{
		Game:    g,
		mode:    saved.Board.Mode,
		actions: saved.Actions,
		keyed:   saved.Actions.Keyed(),
		misses:  saved.Misses,
	}, err
}

// floor returns the least that the clock may read.
func (g *recorded) floor() time.Duration { return g.mode.LeastTime(g.keyed, g.misses) }

// add makes moves by one key: the first is of the given kind, and the rest follow
// from it. Only the first can be refused.
func (g *recorded) add(kind engine.ActionKind, clock time.Duration, moves ...engine.Move) error {
	for _, m := range moves {
		keyed := g.keyed
		if game.TakesKey(kind) {
			keyed++
		}
		floor := g.mode.LeastTime(keyed, g.misses)
		if g.wouldWin(m) {
			// A win is scored and shown in whole seconds, which must not fall short either.
			floor = (floor + time.Second - 1).Truncate(time.Second)
		}
		a := engine.Action{Kind: kind, Move: m, Clock: max(clock, floor)}
		if err := g.Do(a); err != nil {
			return err
		}
		g.actions, g.keyed = g.actions.With(a), keyed
		kind = engine.Auto
	}
	return nil
}

func (g *recorded) wouldWin(m engine.Move) bool {
	const allButOne = len(engine.Deal{}) - 1
	return !m.IsDraw() && m.To == engine.SuitStack && game.CardsUp(new(g.Position())) == allButOne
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
