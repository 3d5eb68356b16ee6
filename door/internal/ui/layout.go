package ui

import "soldoor/engine"

// A spot is a place for the cursor: a column, the talon or one suit stack.
type spot struct {
	pile engine.Pile
	suit engine.Suit // of a suit stack
}

var talonSpot = spot{pile: engine.Talon}

func stackSpot(s engine.Suit) spot { return spot{engine.SuitStack, s} }

// reachable returns the cards that can be picked up at a spot, deepest first.
func (s spot) reachable(p *engine.Position) []engine.Card {
	switch {
	case s.pile.IsColumn():
		_, up := p.Column(s.pile)
		return up
	case s.pile == engine.Talon:
		talon := p.Talon()
		return talon[max(0, len(talon)-1):]
	case p.Stack(s.suit) > 0:
		return []engine.Card{engine.NewCard(p.Stack(s.suit), s.suit)}
	}
	return nil
}

const (
	columnsTop = 2
	pitch      = cardWidth + 1
	stockTop   = 15
	fanStep    = 3
)

// A layout says where each card of a position lies, for drawing and the mouse.
type layout struct {
	position *engine.Position
	mirrored bool // the stock is on the right
	rows     int
}

func (u *UI) layout(p *engine.Position) layout {
	return layout{position: p, mirrored: !u.options().LeftHanded, rows: u.rows()}
}

// side picks a left edge by which side the stock is on.
func (l layout) side(stockLeft, stockRight int) int {
	if l.mirrored {
		return stockRight
	}
	return stockLeft
}

func (l layout) stock() point { return point{l.side(2, 70), stockTop} }

func (l layout) stack(s engine.Suit) point {
	return point{l.side(2, 62) + pitch*int(s%2), columnsTop + (cardHeight+1)*int(s/2)}
}

// fan returns the talon cards that show, the top one last.
func (l layout) fan() []engine.Card {
	talon := l.position.Talon()
	return talon[max(0, len(talon)-l.position.Rules().Draw):]
}

// fanned returns where a card of the fan is. The top card's place is the same
// however many lie under it, so the cursor and the mouse need not chase it.
func (l layout) fanned(i int) point {
	under := len(l.fan()) - 1 - i
	return point{l.side(10+fanStep*(l.position.Rules().Draw-1), 62) - fanStep*under, stockTop}
}

func (l layout) column(pile engine.Pile) point {
	return point{l.side(24, 0) + pitch*int(pile), columnsTop}
}

// backRows returns the rows that a column's face-down cards get: one each, or
// one for all where the column would not fit with the cursor under it.
func (l layout) backRows(pile engine.Pile) int {
	down, up := l.position.Column(pile)
	if room := l.rows - 3 - columnsTop; len(down)+len(up)-1+cardHeight > room {
		return 1
	}
	return len(down)
}

// top returns where a spot's uncovered card, or its empty slot, is.
func (l layout) top(s spot) point {
	switch s.pile {
	case engine.Talon:
		return l.fanned(len(l.fan()) - 1)
	case engine.SuitStack:
		return l.stack(s.suit)
	}
	at := l.column(s.pile)
	at.y += l.backRows(s.pile) + max(0, len(s.reachable(l.position))-1)
	return at
}

func cardAt(p point) rect { return rect{p.x, p.y, cardWidth, cardHeight} }

// area returns where a card may be dropped to reach a pile. All four suit
// stacks are one target, since a card has only one that it can go to.
func (l layout) area(pile engine.Pile) rect {
	switch pile {
	case engine.Talon:
		spread := fanStep * (l.position.Rules().Draw - 1)
		return rect{l.top(talonSpot).x - spread, stockTop, spread + cardWidth, cardHeight}
	case engine.SuitStack:
		return rect{l.stack(0).x, columnsTop, pitch + cardWidth, 2*cardHeight + 1}
	}
	return rect{l.column(pile).x, columnsTop - 1, cardWidth, l.rows - 1 - columnsTop}
}

// hit returns the spot under a point, and the reachable card there if any.
func (l layout) hit(p point) (s spot, card engine.Card, ok bool) {
	spots := []spot{talonSpot, stackSpot(engine.Clubs), stackSpot(engine.Diamonds), stackSpot(engine.Hearts), stackSpot(engine.Spades)}
	for pile := range engine.Pile(engine.Columns) {
		spots = append(spots, spot{pile: pile})
	}
	for _, s := range spots {
		if !l.area(s.pile).contains(p) || s.pile == engine.SuitStack && !cardAt(l.top(s)).contains(p) {
			continue
		}
		cards := s.reachable(l.position)
		fromLast := max(0, l.top(s).y-p.y)
		if fromLast < len(cards) && p.y < l.top(s).y+cardHeight {
			card = cards[len(cards)-1-fromLast]
		}
		return s, card, true
	}
	return spot{}, 0, false
}
