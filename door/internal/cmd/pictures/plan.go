package main

import (
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// A plan is a game and the moves that win it from here.
type plan struct {
	doortest.Game
	moves []engine.Move
}

func newPlan(rules engine.Rules, deal engine.Deal) *plan {
	g := doortest.NewGame(script{}, rules, deal)
	return &plan{Game: *g, moves: g.Win()}
}

// playing reports whether the plan has more to do than the game's own finish.
func (p *plan) playing() bool { return len(p.moves) > 0 && !p.Position.Finishable() }

// next takes a move off the plan, and returns its keys.
func (p *plan) next() string {
	m := p.moves[0]
	p.moves = p.moves[1:]
	return p.Keys(m)
}

// fullest returns after how many moves the table has the most to look at.
func (p *plan) fullest() (moves int) {
	most := 0
	for ahead, made := *p, 0; ahead.playing(); made++ {
		if n := sights(&ahead.Position); n > most {
			most, moves = n, made
		}
		ahead.next()
	}
	return moves
}

// sights favours a full fan, started suit stacks, backs, court cards and runs.
func sights(p *engine.Position) int {
	n := 4 * min(3, len(p.Talon()), 3*len(p.Stock()))
	for suit := range engine.Spades + 1 {
		n += 6 * min(1, int(p.Stack(suit)))
	}
	for column := range engine.Pile(engine.Columns) {
		down, up := p.Column(column)
		n += 2*min(1, len(down)) + len(down) + 2*min(5, len(up))
		if len(up) > 0 && up[len(up)-1].Rank() >= engine.Jack {
			n += 5
		}
	}
	return n
}

// longestRun returns the key of the column with the most cards face up.
func (p *plan) longestRun() (key string) {
	most := 0
	for column := range engine.Pile(engine.Columns) {
		if _, up := p.Position.Column(column); len(up) > most {
			most, key = len(up), string('A'+rune(column))
		}
	}
	return key
}
