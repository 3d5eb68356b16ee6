package view

import (
	"slices"

	"soldoor/engine"
)

// A Table is the body of a screen with cards on it.
type Table struct {
	Piles
	// Legal is every move that can be made. A table that is only watched has none.
	Legal []engine.Move
	// WholeRuns means that a column's face-up cards go to another column only together.
	WholeRuns bool
	// MovesMade tells one position from the next, where the piles look alike.
	MovesMade int

	Cursor  *Spot         // nil on a table that is only watched
	Held    []engine.Card // picked up, deepest first
	Targets []engine.Pile // those that would take the held cards
	Marked  []engine.Card // moved just now, by something other than the player's hand
	// Motion is the same from one view to the next until the cards move again.
	Motion *Motion
	// Celebration counts the steps of the show after a win, up to CelebrationSteps.
	Celebration int
	Review      *Review // nil outside one
}

// CelebrationSteps is how many steps of the show have something new.
const CelebrationSteps = 27

// A Motion is the cards that have moved last, and the piles as they were.
type Motion struct {
	Cards []engine.Card
	From  Piles
}

// The commands by which a pointer works a table.
const (
	// Draw turns cards from the stock.
	Draw = "draw"
	// Hold picks up the Card at a Spot. With cards in hand it places them there.
	Hold = "hold"
	// Drop plays the held cards to the Spot, to which they have been carried.
	Drop = "drop"
	// TapHeld sends the held cards wherever they can go.
	TapHeld = "tap-held"
	// LetGo puts the held cards back.
	LetGo = "let-go"
	// Move plays the Card, with all that goes with it, to the Spot.
	Move = "move"
	// TapCard sends the Card wherever it can go.
	TapCard = "tap-card"
)

// A Spot is a place for the cursor: a column, the talon or one suit stack.
type Spot struct {
	Pile engine.Pile
	Suit engine.Suit // of a suit stack
}

// TalonSpot is the talon.
var TalonSpot = Spot{Pile: engine.Talon}

// StackSpot returns a suit's stack.
func StackSpot(suit engine.Suit) Spot { return Spot{Pile: engine.SuitStack, Suit: suit} }

// Spots has every spot.
var Spots = []Spot{
	TalonSpot,
	{Pile: 0}, {Pile: 1}, {Pile: 2}, {Pile: 3}, {Pile: 4}, {Pile: 5}, {Pile: 6},
	StackSpot(engine.Clubs), StackSpot(engine.Diamonds), StackSpot(engine.Hearts), StackSpot(engine.Spades),
}

// Piles are the cards that a player can see, and counts of those that they cannot.
type Piles struct {
	Columns [engine.Columns]Column
	Stacks  [4]engine.Rank // on top of each suit's; 0 while it is empty
	// Talon has the cards that show, the top one last.
	Talon    []engine.Card
	Stock    int
	DrawSize int
	LastPass bool // the talon cannot be turned over again
}

// A Column is face-up cards, deepest first, on some that are face down.
type Column struct {
	FaceDown int
	FaceUp   []engine.Card
}

// PilesOf returns what can be seen of a position. It is the only way from a game to
// a front, and it copies the cards, since a slice of them would hold the rest.
func PilesOf(p *engine.Position) Piles {
	piles := Piles{Stock: len(p.Stock()), DrawSize: p.Rules().Draw, LastPass: p.LastPass()}
	seen := make([]engine.Card, 0, len(engine.Deal{}))
	see := func(cards []engine.Card) []engine.Card {
		start := len(seen)
		seen = append(seen, cards...)
		return seen[start:len(seen):len(seen)]
	}
	for pile := range engine.Pile(engine.Columns) {
		down, up := p.Column(pile)
		piles.Columns[pile] = Column{FaceDown: len(down), FaceUp: see(up)}
	}
	for suit := range engine.Spades + 1 {
		piles.Stacks[suit] = p.Stack(suit)
	}
	talon := p.Talon()
	piles.Talon = see(talon[max(0, len(talon)-piles.DrawSize):])
	return piles
}

// Reachable returns the cards that can be picked up at a spot, deepest first.
func (p *Piles) Reachable(s Spot) []engine.Card {
	switch {
	case s.Pile.IsColumn():
		return p.Columns[s.Pile].FaceUp
	case s.Pile == engine.Talon:
		return p.Talon[max(0, len(p.Talon)-1):]
	case p.Stacks[s.Suit] > 0:
		top := engine.NewCard(p.Stacks[s.Suit], s.Suit)
		return everyCard[top : top+1 : top+1]
	}
	return nil
}

// Find returns the spot at which a card can be picked up, and how deep it lies there.
func (p *Piles) Find(card engine.Card) (s Spot, depth int, reachable bool) {
	for _, s := range Spots {
		if depth := slices.Index(p.Reachable(s), card); depth >= 0 {
			return s, depth, true
		}
	}
	return Spot{}, 0, false
}

// Run returns a card with all that lies on it.
func (p *Piles) Run(card engine.Card) []engine.Card {
	for _, column := range p.Columns {
		if i := slices.Index(column.FaceUp, card); i >= 0 {
			return column.FaceUp[i:]
		}
	}
	return []engine.Card{card}
}

// CardCount is one more than the highest card.
const CardCount = 4 * (int(engine.King) + 1)

// everyCard has each card at its own index, so that a slice of one costs nothing.
var everyCard = func() (cards [CardCount]engine.Card) {
	for i := range cards {
		cards[i] = engine.Card(i)
	}
	return cards
}()
