package engine

import "slices"

const (
	stockSize = 24
	// longestColumn is six face-down cards under a run from king to ace.
	longestColumn = 19
)

// A Position is where every card lies, under given rules. It is a plain value:
// assignment copies it, and == compares it.
//
// The slices that its methods return are views, to be read before the next move.
type Position struct {
	rules   Rules
	columns [Columns]column
	// pack is the talon, bottom card first, and then the stock, top card
	// first. A draw or a turn-over only moves the boundary, turned.
	pack     [stockSize]Card
	packSize uint8
	turned   uint8
	stacks   [4]Rank
	pass     int
}

type column struct {
	cards      [longestColumn]Card
	size, down uint8
}

// last returns the column's uncovered card, or no card.
func (c *column) last() Card {
	if c.size == 0 {
		return 0
	}
	return c.cards[c.size-1]
}

// NewPosition lays out a deal. It fails if the rules or the deal are not valid.
func NewPosition(rules Rules, deal Deal) (Position, error) {
	if err := rules.validate(); err != nil {
		return Position{}, err
	}
	if err := deal.validate(); err != nil {
		return Position{}, err
	}
	p := Position{rules: rules, packSize: stockSize, pass: 1}
	rest := deal[:]
	for i := range p.columns {
		c := &p.columns[i]
		c.size, c.down = uint8(i+1), uint8(i)
		rest = rest[copy(c.cards[:c.size], rest):]
	}
	copy(p.pack[:], rest)
	return p, nil
}

// Rules returns the rules in force.
func (p *Position) Rules() Rules { return p.rules }

// Column returns a column's face-down and face-up cards, deepest first.
// It panics if pile is not a column.
func (p *Position) Column(pile Pile) (down, up []Card) {
	c := &p.columns[pile]
	return c.cards[:c.down:c.down], c.cards[c.down:c.size:c.size]
}

// Stock returns the cards still to be turned in this pass, the next one first.
func (p *Position) Stock() []Card { return p.pack[p.turned:p.packSize:p.packSize] }

// Talon returns the turned cards. Only the last one plays.
func (p *Position) Talon() []Card { return p.pack[:p.turned:p.turned] }

// Stack returns the rank on top of a suit's stack, which is 0 while it is empty.
func (p *Position) Stack(s Suit) Rank { return p.stacks[s] }

// Pass returns the number of this pass through the stock, from 1.
func (p *Position) Pass() int { return p.pass }

// LastPass reports whether no turn-over is left.
func (p *Position) LastPass() bool { return p.rules.Passes != 0 && p.pass >= p.rules.Passes }

// Won reports whether the suit stacks are full.
func (p *Position) Won() bool { return p.stacks == [4]Rank{King, King, King, King} }

// Finishable reports whether the game has only its formalities left: no card
// is face down, and the stock and talon are empty. SafeMove then plays it out.
func (p *Position) Finishable() bool {
	for i := range p.columns {
		if p.columns[i].down > 0 {
			return false
		}
	}
	return p.packSize == 0 && !p.Won()
}

// SafeMove returns a move of a column's card to its suit stack that cannot
// lose the game, lowest rank first. It never plays from the talon, where a
// missing card changes what later draws turn up.
func (p *Position) SafeMove() (Move, bool) {
	var best Card
	for i := range p.columns {
		c := p.columns[i].last()
		if c != 0 && p.stacks[c.Suit()]+1 == c.Rank() && p.unneeded(c) && (best == 0 || c < best) {
			best = c
		}
	}
	return Move{Card: best, To: SuitStack}, best != 0
}

// unneeded reports whether no card will have to lie on c in a column: those
// that could, and those that could lie on them, can go up instead.
func (p *Position) unneeded(c Card) bool {
	otherColour, sameColour := King, King
	for s, rank := range p.stacks {
		if Suit(s).Red() != c.Suit().Red() {
			otherColour = min(otherColour, rank)
		} else {
			sameColour = min(sameColour, rank)
		}
	}
	if !p.rules.TakeBack && otherColour+1 >= c.Rank() {
		return true
	}
	return c.Rank() <= 2 || otherColour+2 >= c.Rank() && sameColour+3 >= c.Rank()
}

// find returns the pile from which a card could be picked up, and how many
// cards would come with it, itself included: 0 if it is out of reach.
func (p *Position) find(card Card) (from Pile, count uint8) {
	switch {
	case !card.valid():
		return 0, 0
	case p.turned > 0 && p.pack[p.turned-1] == card:
		return Talon, 1
	case p.stacks[card.Suit()] == card.Rank():
		return SuitStack, 1
	}
	for pile := range Pile(Columns) {
		_, up := p.Column(pile)
		if i := slices.Index(up, card); i >= 0 {
			return pile, uint8(len(up) - i)
		}
	}
	return 0, 0
}
