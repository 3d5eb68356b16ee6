package play

import (
	"fmt"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A game is an engine game with its stored form and its standing on the boards.
type game struct {
	*engine.Game
	actions     store.Actions
	rankedHints int
	// unranked is set by the hint that goes over rankedHints, and cutOff is the
	// score just before it.
	unranked bool
	cutOff   int
}

// replay rebuilds a saved game from its deal and its actions.
func replay(saved store.Game) (*game, error) {
	rules := rulesFor(saved.Kind, saved.Draw, saved.Passes)
	dealt, err := engine.NewGame(rules, saved.Deal)
	if err != nil {
		return nil, damaged(saved, err)
	}
	g := &game{Game: dealt, actions: saved.Actions, rankedHints: saved.RankedHints, unranked: saved.RankedHints < 0}
	for i := range saved.Actions.Len() {
		if err := g.apply(saved.Actions.At(i)); err != nil {
			return nil, damaged(saved, err)
		}
	}
	if err := g.Do(engine.Action{Kind: engine.Wait, Clock: saved.Clock}); err != nil {
		return nil, damaged(saved, err)
	}
	return g, nil
}

// damaged does not wrap err, lest it be shown as the refusal of a player's move.
func damaged(saved store.Game, err error) error {
	return fmt.Errorf("saved game %d does not replay: %s", saved.ID, err.Error())
}

func (g *game) apply(a engine.Action) error {
	crosses := (a.Kind == engine.FreeHint || a.Kind == engine.PaidHint) && g.atLastRankedHint()
	before := 0
	if crosses {
		if err := g.Do(engine.Action{Kind: engine.Wait, Clock: a.Clock}); err != nil {
			return err
		}
		before = g.Score().Total()
	}
	err := g.Do(a)
	if crosses && err == nil {
		g.unranked, g.cutOff = true, before
	}
	return err
}

func (g *game) atLastRankedHint() bool { return g.Hints() == g.rankedHints }

// add performs a new action and appends it to the stored form.
func (g *game) add(a engine.Action) error {
	err := g.apply(a)
	if err == nil {
		g.actions = g.actions.With(a)
	}
	return err
}

// playSafeMoves plays up all that is safe, starting with an action like first.
func (g *game) playSafeMoves(first engine.Action) []engine.Move {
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
func (g *game) finishIfOffered() {
	if position := g.Position(); position.Finishable() {
		g.playSafeMoves(engine.Action{Kind: engine.Keyed, Clock: g.Clock()})
	}
}
