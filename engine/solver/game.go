package solver

import (
	"fmt"
	"iter"
	"slices"

	"soldoor/engine"
)

// A game is a deal and the legal moves made so far.
type game struct {
	rules engine.Rules
	deal  engine.Deal
	moves []engine.Move
}

func newGame(rules engine.Rules, deal engine.Deal, moves []engine.Move) (game, error) {
	p, err := engine.NewPosition(rules, deal)
	if err != nil {
		return game{}, err
	}
	for i, m := range moves {
		if err := p.Apply(m); err != nil {
			return game{}, fmt.Errorf("move %d, %v: %w", i+1, m, err)
		}
	}
	return game{rules: rules, deal: deal, moves: moves}, nil
}

// then returns the game with more moves, which the engine has already allowed.
func (g game) then(moves ...engine.Move) game {
	g.moves = slices.Concat(g.moves, moves)
	return g
}

// upTo returns the game as it was after so many moves.
func (g game) upTo(moves int) game {
	g.moves = g.moves[:moves]
	return g
}

// positions yields the position as dealt and after each move.
func (g game) positions() iter.Seq[*engine.Position] {
	return func(yield func(*engine.Position) bool) {
		p, err := engine.NewPosition(g.rules, g.deal)
		for i := 0; err == nil && yield(&p) && i < len(g.moves); i++ {
			err = p.Apply(g.moves[i])
		}
	}
}

func (g game) position() engine.Position {
	var last *engine.Position
	for last = range g.positions() { //nolint:revive // Only the last is wanted.
	}
	return *last
}

// redealt returns the game with some cards, which no move has touched, dealt
// to their places in this order.
func (g game) redealt(cards []card) game {
	var these set
	for _, c := range cards {
		these |= c.set()
	}
	for i, c := range g.deal {
		if these.has(fromEngine(c)) {
			g.deal[i], cards = cards[0].engine(), cards[1:]
		}
	}
	return g
}
