package solver

import (
	"slices"

	"soldoor/engine"
)

// A moveMaker turns steps into moves by making them on the engine's position, so
// that no line leaves this package without the engine's consent.
type moveMaker struct {
	position engine.Position
	moves    []engine.Move
}

// toMoves returns the moves of a line and the position after them. There are
// none if the engine refuses one, which would be a fault in this package.
func toMoves(p engine.Position, line []step) ([]engine.Move, engine.Position) {
	maker := moveMaker{position: p, moves: make([]engine.Move, 0, 2*len(line))}
	for i, s := range line {
		c := s.card.engine()
		ok := maker.drawTo(c)
		if s.toStack {
			ok = ok && maker.uncover(c) && maker.try(c, engine.SuitStack)
		} else {
			ok = ok && (maker.moveOnto(c, bestParent(s.card, line[i+1:])) || maker.moveToColumn(c))
		}
		if !ok {
			return nil, p
		}
	}
	return maker.moves, maker.position
}

func (maker *moveMaker) try(c engine.Card, to engine.Pile) bool {
	m := engine.Move{Card: c, To: to}
	if maker.position.Apply(m) != nil {
		return false
	}
	maker.moves = append(maker.moves, m)
	return true
}

// drawTo draws until the card tops the talon, if it is in the pack at all.
func (maker *moveMaker) drawTo(c engine.Card) bool {
	p := &maker.position
	if !slices.Contains(p.Talon(), c) && !slices.Contains(p.Stock(), c) {
		return true
	}
	for range 2 * (packLimit + 1) {
		if talon := p.Talon(); len(talon) > 0 && talon[len(talon)-1] == c {
			return true
		}
		if !maker.try(0, 0) {
			break
		}
	}
	return false
}

// uncover slides whatever lies on the card across to its twin.
func (maker *moveMaker) uncover(c engine.Card) bool {
	for pile := range engine.Pile(engine.Columns) {
		_, up := maker.position.Column(pile)
		if i := slices.Index(up, c); i >= 0 && i+1 < len(up) {
			return maker.moveToColumn(up[i+1])
		}
	}
	return true
}

func (maker *moveMaker) moveOnto(c, parent engine.Card) bool {
	for pile := range engine.Pile(engine.Columns) {
		if _, up := maker.position.Column(pile); len(up) > 0 && up[len(up)-1] == parent {
			return maker.try(c, pile)
		}
	}
	return false
}

func (maker *moveMaker) moveToColumn(c engine.Card) bool {
	for pile := range engine.Pile(engine.Columns) {
		if maker.try(c, pile) {
			return true
		}
	}
	return false
}

// bestParent makes the choice that the node left open, by looking ahead to
// the first parent that goes to its stack. If the child is still in a column
// then, it must be on the other one. If not, it leaves the other to its twin.
func bestParent(child card, later []step) engine.Card {
	parents, inColumn := child.set().parents().either(), true
	for _, s := range later {
		switch {
		case s.card == child:
			inColumn = !s.toStack
		case s.toStack && parents.has(s.card) && inColumn:
			return (s.card ^ 1).engine()
		case s.toStack && parents.has(s.card):
			return s.card.engine()
		}
	}
	return 0
}
