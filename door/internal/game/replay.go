package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"soldoor/engine"
)

// RulesVersion goes with each game, so that a release that changes a rule can
// still play back the games from before it.
const RulesVersion = 1

// A Replay is all that it takes to play a game again, saved or finished, and so
// to check its score.
type Replay struct {
	Board   Board
	Passes  int
	Version int
	Deal    engine.Deal
	Actions Actions
	Clock   time.Duration // it runs on after the last action, until the player leaves
	// RankedHints is how many hints the boards allow it. Earlier tries at a
	// daily challenge can have left it below zero.
	RankedHints int
}

// NewReplay returns a game in which no move has been made.
func NewReplay(board Board, passes int, deal engine.Deal) Replay {
	rules := board.Mode.Rules(board.Draw, passes)
	return Replay{Board: board, Passes: rules.Passes, Version: RulesVersion, Deal: deal}
}

// Until returns the game as it stood after so many actions.
func (r Replay) Until(actions int) Replay {
	r.Actions = r.Actions[:actions*actionSize]
	r.Clock = 0
	return r
}

// Rules returns the rules that the game was played by.
func (r Replay) Rules() engine.Rules { return r.Board.Mode.Rules(r.Board.Draw, r.Passes) }

// Play puts every action to the engine, and returns the game as they leave it.
// Its error is never an [engine.Refusal], lest it be shown as one.
func (r Replay) Play() (*engine.Game, error) {
	switch {
	case r.Version != RulesVersion:
		return nil, fmt.Errorf("its rules are of version %d, which this release does not know", r.Version)
	case !slices.Contains(r.Board.Mode.Draws, r.Board.Draw):
		return nil, fmt.Errorf("%s has no draw of %d", r.Board.Mode.Name, r.Board.Draw)
	case len(r.Actions)%actionSize != 0:
		return nil, errors.New("its last action is cut short")
	}
	g, err := engine.NewGame(r.Rules(), r.Deal)
	if err != nil {
		return nil, err
	}
	for i := range r.Actions.Len() {
		if err := g.Do(r.Actions.At(i)); err != nil {
			return nil, fmt.Errorf("action %d is refused: %s", i+1, err.Error())
		}
	}
	// Only a won game refuses, and its clock has stopped.
	_ = g.Do(engine.Action{Kind: engine.Wait, Clock: r.Clock})
	return g, nil
}

// Prove is Play for a finished game, which must come out as its result says.
func (r Replay) Prove(result Result) (*engine.Game, error) {
	g, err := r.Play()
	if err != nil {
		return nil, err
	}
	total := g.Score().Total()
	if total != result.Score || g.Won() != result.Won || g.Moves() != result.Moves {
		moves := UnitMoves.Of(g.Moves()).Phrase()
		return nil, fmt.Errorf("it plays back to %s in %s", r.Board.Mode.Points(total), moves)
	}
	if score, won, _ := r.RankedFigures(g); score != result.RankedScore || won != result.RankedWon {
		return nil, fmt.Errorf("for the boards it plays back to %s", r.Board.Mode.Points(score))
	}
	return g, nil
}

// Moves returns the moves that stand, without those that were undone.
func (r Replay) Moves() (moves []engine.Move) {
	for i := range r.Actions.Len() {
		switch a := r.Actions.At(i); a.Kind {
		case engine.Wait:
		case engine.Undo:
			moves = moves[:max(0, len(moves)-1)]
		default:
			moves = append(moves, a.Move)
		}
	}
	return moves
}
