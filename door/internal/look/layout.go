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
		top := engine.NewCard(p.Stack(s.Suit), s.Suit)
		return everyCard[top : top+1 : top+1]
	}
	return nil
}

// everyCard has each card at its own index, so that a slice of one costs nothing.
var everyCard = func() (cards [cardCount]engine.Card) {
	for i := range cards {
		cards[i] = engine.Card(i)
	}
	return cards
}()

// A Layout says where each card of a position lies, for drawing and the mouse.
type Layout struct {
	*plan
	position *engine.Position
	mirrored bool // the stock is on the right
	left     int
	floor    int // the first row below the felt
}

// Layout returns where a position's cards lie in this style.
func (s Style) Layout(p *engine.Position) Layout {
	plan, _ := s.plan()
	cols, rows := s.size()
	_, keys := barRows(cols)
	return Layout{plan, p, s.Mirrored, max(0, cols+1-plan.width) / 2, rows - keys - 1}
}

// leftEdge returns that of something of width w, which the plan has at x.
func (l Layout) leftEdge(x, w int) int {
	if l.mirrored {
		x = l.width - x - w
	}
	return l.left + x
}

// across returns the width of piles side by side.
func (l Layout) across(piles int) int { return (piles-1)*l.pitch + l.card.w }

func (l Layout) cardAt(p Point) rect { return rect{p.X, p.Y, l.card.w, l.card.h} }

// fanRoom is how much more room the talon's fan takes than one card.
func (l Layout) fanRoom() Point {
	under := l.position.Rules().Draw - 1
	return Point{l.fan.X * under, l.fan.Y * under}
}

// pack returns where the plan has the stock. It gives way where the talon would
// touch the suit stacks, or its cursor be under the floor.
func (l Layout) pack() Point {
	at := Point{l.stock.X, min(l.stock.Y, l.floor-l.card.h-1)}
	if l.upright {
		at.X = min(at.X, l.stacks.X-2-l.fanRoom().X-l.across(2))
	}
	return at
}

func (l Layout) stockAt() Point { return Point{l.leftEdge(l.pack().X, l.card.w), l.pack().Y} }

func (l Layout) talonArea() rect {
	at, more := l.pack(), l.fanRoom()
	return rect{l.leftEdge(at.X+l.pitch, l.card.w+more.X), at.Y, l.card.w + more.X, l.card.h + more.Y}
}

func (l Layout) stacksArea() rect {
	if l.upright {
		return rect{l.leftEdge(l.stacks.X, l.across(4)), l.stacks.Y, l.across(4), l.card.h}
	}
	return rect{l.leftEdge(l.stacks.X, l.across(2)), l.stacks.Y, l.across(2), 2*l.card.h + 1}
}

func (l Layout) stack(s engine.Suit) Point {
	area := l.stacksArea()
	if l.upright {
		return Point{area.x + l.pitch*int(s), area.y}
	}
	return Point{area.x + l.pitch*int(s%2), area.y + (l.card.h+1)*int(s/2)}
}

// fan returns the talon cards that show, the top one last.
func fan(p *engine.Position) []engine.Card {
	talon := p.Talon()
	return talon[max(0, len(talon)-p.Rules().Draw):]
}

// fanned returns where the talon's card is that lies under so many. The top
// card's place never changes, so the cursor and the mouse need not chase it.
func (l Layout) fanned(under int) Point {
	area, over := l.talonArea(), l.position.Rules().Draw-1-under
	return Point{area.x + l.fan.X*over, area.y + l.fan.Y*over}
}

func (l Layout) column(pile engine.Pile) Point {
	return Point{l.leftEdge(l.columns.X, l.across(engine.Columns)) + l.pitch*int(pile), l.columns.Y}
}

// spacing returns the rows of a column's face-down cards together, and of each
// covered face-up card. They close up to leave the cursor room under the last.
func (l Layout) spacing(pile engine.Pile) (backs, step int) {
	down, up := l.position.Column(pile)
	room, covered := l.floor-1-l.columns.Y-l.card.h, max(0, len(up)-1)
	switch {
	case len(down)+covered*l.step <= room:
		return len(down), l.step
	case len(down)+covered <= room:
		return len(down), 1
	}
	return min(1, len(down)), 1
}

// cardIn returns where one of a spot's reachable cards is, counting from the deepest.
func (l Layout) cardIn(s Spot, i int) Point {
	switch s.Pile {
	case engine.Talon:
		return l.fanned(0)
	case engine.SuitStack:
		return l.stack(s.Suit)
	}
	at := l.column(s.Pile)
	backs, step := l.spacing(s.Pile)
	return Point{at.X, at.Y + backs + i*step}
}

// top returns where a spot's uncovered card, or its empty slot, is.
func (l Layout) top(s Spot) Point { return l.cardIn(s, max(0, len(s.Reachable(l.position))-1)) }

// area returns where a card may be dropped to reach a pile. All four suit
// stacks are one target, since a card has only one that it can go to.
func (l Layout) area(pile engine.Pile) rect {
	switch pile {
	case engine.Talon:
		return l.talonArea()
	case engine.SuitStack:
		return l.stacksArea()
	}
	return rect{l.column(pile).X, l.columns.Y - 1, l.card.w, l.floor - l.columns.Y + 1}
}

// Place returns the top left corner of a card that can be picked up, and for any
// other card that of the stock.
func (l Layout) Place(card engine.Card) Point {
	for _, s := range spots {
		if i := slices.Index(s.Reachable(l.position), card); i >= 0 {
			return l.cardIn(s, i)
		}
	}
	return l.stockAt()
}

var spots = []Spot{TalonSpot, {Pile: 0}, {Pile: 1}, {Pile: 2}, {Pile: 3}, {Pile: 4}, {Pile: 5}, {Pile: 6},
	StackSpot(engine.Clubs), StackSpot(engine.Diamonds), StackSpot(engine.Hearts), StackSpot(engine.Spades)}

// OnStock reports whether a point is on the stock.
func (l Layout) OnStock(p Point) bool { return l.cardAt(l.stockAt()).contains(p) }

// Reach returns how far a card dropped at a point is from a pile, and whether
// that is near enough to find it.
func (l Layout) Reach(pile engine.Pile, p Point) (distance int, near bool) {
	distance = l.area(pile).distance(p)
	return distance, distance <= l.pitch
}

// Hit returns the spot under a point, and the reachable card there if any.
func (l Layout) Hit(p Point) (s Spot, card engine.Card, ok bool) {
	for _, s := range spots {
		if !l.area(s.Pile).contains(p) || s.Pile == engine.SuitStack && !l.cardAt(l.top(s)).contains(p) {
			continue
		}
		for i, c := range s.Reachable(l.position) {
			if !s.Pile.IsColumn() || l.cardAt(l.cardIn(s, i)).contains(p) {
				card = c
			}
		}
		return s, card, true
	}
	return Spot{}, 0, false
}
