package look

import (
	"slices"

	"soldoor/engine"
)

// A Spot is a place for the cursor: a column, the talon or one suit stack.
type Spot struct {
	Pile engine.Pile
	Suit engine.Suit // of a suit stack
}

// TalonSpot is the talon.
var TalonSpot = Spot{Pile: engine.Talon}

// StackSpot returns a suit's stack.
func StackSpot(s engine.Suit) Spot { return Spot{engine.SuitStack, s} }

// Reachable returns the cards that can be picked up at a spot, deepest first.
func (s Spot) Reachable(p *engine.Position) []engine.Card {
	switch {
	case s.Pile.IsColumn():
		_, up := p.Column(s.Pile)
		return up
	case s.Pile == engine.Talon:
		talon := p.Talon()
		return talon[max(0, len(talon)-1):]
	case p.Stack(s.Suit) > 0:
		return []engine.Card{engine.NewCard(p.Stack(s.Suit), s.Suit)}
	}
	return nil
}

const (
	columnsTop = 2
	pitch      = cardWidth + 1
	stockTop   = 15
	fanStep    = 3
)

// A Layout says where each card of a position lies, for drawing and the mouse.
type Layout struct {
	position *engine.Position
	mirrored bool // the stock is on the right
	rows     int
}

// Layout returns where a position's cards lie in this style.
func (s Style) Layout(p *engine.Position) Layout {
	_, rows := s.size()
	return Layout{position: p, mirrored: s.Mirrored, rows: rows}
}

// side picks a left edge by which side the stock is on.
func (l Layout) side(stockLeft, stockRight int) int {
	if l.mirrored {
		return stockRight
	}
	return stockLeft
}

func (l Layout) stock() Point { return Point{l.side(2, 70), stockTop} }

func (l Layout) stack(s engine.Suit) Point {
	return Point{l.side(2, 62) + pitch*int(s%2), columnsTop + (cardHeight+1)*int(s/2)}
}

// fan returns the talon cards that show, the top one last.
func fan(p *engine.Position) []engine.Card {
	talon := p.Talon()
	return talon[max(0, len(talon)-p.Rules().Draw):]
}

// fanned returns where a card of the fan is. The top card's place is the same
// however many lie under it, so the cursor and the mouse need not chase it.
func (l Layout) fanned(i int) Point {
	under := len(fan(l.position)) - 1 - i
	return Point{l.side(10+fanStep*(l.position.Rules().Draw-1), 62) - fanStep*under, stockTop}
}

func (l Layout) column(pile engine.Pile) Point {
	return Point{l.side(24, 0) + pitch*int(pile), columnsTop}
}

// backRows returns the rows that a column's face-down cards get: one each, or
// one for all where the column would not fit with the cursor under it.
func (l Layout) backRows(pile engine.Pile) int {
	down, up := l.position.Column(pile)
	if room := l.rows - 3 - columnsTop; len(down)+len(up)-1+cardHeight > room {
		return 1
	}
	return len(down)
}

// top returns where a spot's uncovered card, or its empty slot, is.
func (l Layout) top(s Spot) Point {
	switch s.Pile {
	case engine.Talon:
		return l.fanned(len(fan(l.position)) - 1)
	case engine.SuitStack:
		return l.stack(s.Suit)
	}
	at := l.column(s.Pile)
	at.Y += l.backRows(s.Pile) + max(0, len(s.Reachable(l.position))-1)
	return at
}

func cardAt(p Point) rect { return rect{p.X, p.Y, cardWidth, cardHeight} }

// area returns where a card may be dropped to reach a pile. All four suit
// stacks are one target, since a card has only one that it can go to.
func (l Layout) area(pile engine.Pile) rect {
	switch pile {
	case engine.Talon:
		spread := fanStep * (l.position.Rules().Draw - 1)
		return rect{l.top(TalonSpot).X - spread, stockTop, spread + cardWidth, cardHeight}
	case engine.SuitStack:
		return rect{l.stack(0).X, columnsTop, pitch + cardWidth, 2*cardHeight + 1}
	}
	return rect{l.column(pile).X, columnsTop - 1, cardWidth, l.rows - 1 - columnsTop}
}

// Place returns the top left corner of a card that can be picked up, and for any
// other card that of the stock.
func (l Layout) Place(card engine.Card) Point {
	for _, s := range spots {
		cards := s.Reachable(l.position)
		if i := slices.Index(cards, card); i >= 0 {
			return Point{l.top(s).X, l.top(s).Y - (len(cards) - 1 - i)}
		}
	}
	return l.stock()
}

var spots = []Spot{TalonSpot, {Pile: 0}, {Pile: 1}, {Pile: 2}, {Pile: 3}, {Pile: 4}, {Pile: 5}, {Pile: 6},
	StackSpot(engine.Clubs), StackSpot(engine.Diamonds), StackSpot(engine.Hearts), StackSpot(engine.Spades)}

// OnStock reports whether a point is on the stock.
func (l Layout) OnStock(p Point) bool { return cardAt(l.stock()).contains(p) }

// Reach returns how far a card dropped at a point is from a pile, and whether
// that is near enough to find it.
func (l Layout) Reach(pile engine.Pile, p Point) (distance int, near bool) {
	distance = l.area(pile).distance(p)
	return distance, distance <= pitch
}

// Hit returns the spot under a point, and the reachable card there if any.
func (l Layout) Hit(p Point) (s Spot, card engine.Card, ok bool) {
	for _, s := range spots {
		if !l.area(s.Pile).contains(p) || s.Pile == engine.SuitStack && !cardAt(l.top(s)).contains(p) {
			continue
		}
		cards := s.Reachable(l.position)
		fromLast := max(0, l.top(s).Y-p.Y)
		if fromLast < len(cards) && p.Y < l.top(s).Y+cardHeight {
			card = cards[len(cards)-1-fromLast]
		}
		return s, card, true
	}
	return Spot{}, 0, false
}
