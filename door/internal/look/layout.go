package look

import (
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A layout says where each card lies, for drawing and the mouse.
type layout struct {
	*plan
	piles    *view.Piles
	mirrored bool // the stock is on the right
	left     int
	floor    int // the first row below the felt
	// columnsFloor is higher where a graph lies under the columns.
	columnsFloor int
}

func (s Style) layout(piles *view.Piles) layout {
	plan, _ := s.plan()
	cols, rows := s.size()
	_, keyRows := barRows(cols)
	return layout{
		plan:         plan,
		piles:        piles,
		mirrored:     s.Mirrored,
		left:         max(0, cols+1-plan.width) / 2,
		floor:        rows - keyRows - 1,
		columnsFloor: rows - keyRows - 1,
	}
}

// leftEdge returns that of something of width w, which the plan has at x.
func (l layout) leftEdge(x, w int) int {
	if l.mirrored {
		x = l.width - x - w
	}
	return l.left + x
}

// across returns the width of piles side by side.
func (l layout) across(piles int) int { return (piles-1)*l.pitch + l.card.w }

func (l layout) cardAt(p Point) rect { return rectangle(p.X, p.Y, l.card.w, l.card.h) }

// fanRoom is how much more room the talon's fan takes than one card.
func (l layout) fanRoom() Point {
	under := l.piles.DrawSize - 1
	return point(l.fan.X*under, l.fan.Y*under)
}

// countRoom is the cells beside the stock that its count takes.
const countRoom = 2

// pack returns where the plan has the stock. It gives way where the talon would
// touch the suit stacks, or its cursor be under the floor.
func (l layout) pack() Point {
	at := point(l.stock.X, min(l.stock.Y, l.floor-l.card.h-1))
	if l.upright {
		at.X = min(at.X, l.stacks.X-2-l.fanRoom().X-l.across(2))
	}
	at.X = max(at.X, countRoom)
	return at
}

func (l layout) stockAt() Point { return point(l.leftEdge(l.pack().X, l.card.w), l.pack().Y) }

func (l layout) talonArea() rect {
	at, more := l.pack(), l.fanRoom()
	w, h := l.card.w+more.X, l.card.h+more.Y
	return rectangle(l.leftEdge(at.X+l.pitch, w), at.Y, w, h)
}

func (l layout) stacksArea() rect {
	w, h := l.across(2), 2*l.card.h+1
	if l.upright {
		w, h = l.across(4), l.card.h
	}
	return rectangle(l.leftEdge(l.stacks.X, w), l.stacks.Y, w, h)
}

func (l layout) stack(suit engine.Suit) Point {
	area := l.stacksArea()
	if l.upright {
		return point(area.x+l.pitch*int(suit), area.y)
	}
	return point(area.x+l.pitch*int(suit%2), area.y+(l.card.h+1)*int(suit/2))
}

// fanned returns where the talon's card is that lies under so many. The top
// card's place never changes, so the cursor and the mouse need not chase it.
func (l layout) fanned(under int) Point {
	area, over := l.talonArea(), l.piles.DrawSize-1-under
	return point(area.x+l.fan.X*over, area.y+l.fan.Y*over)
}

func (l layout) column(pile engine.Pile) Point {
	return point(l.leftEdge(l.columns.X, l.across(engine.Columns))+l.pitch*int(pile), l.columns.Y)
}

// spacing returns the rows of a column's face-down cards together, and of each
// covered face-up card. They close up to leave the cursor room under the last.
func (l layout) spacing(pile engine.Pile) (backs, step int) {
	column := l.piles.Columns[pile]
	room := l.columnsFloor - 1 - l.columns.Y - l.card.h
	covered := max(0, len(column.FaceUp)-1)
	switch {
	case column.FaceDown+covered*l.step <= room:
		return column.FaceDown, l.step
	case column.FaceDown+covered <= room:
		return column.FaceDown, 1
	}
	return min(1, column.FaceDown), 1
}

// cardIn returns where one of a spot's reachable cards is, counting from the deepest.
func (l layout) cardIn(s view.Spot, i int) Point {
	switch s.Pile {
	case engine.Talon:
		return l.fanned(0)
	case engine.SuitStack:
		return l.stack(s.Suit)
	}
	backs, step := l.spacing(s.Pile)
	return l.column(s.Pile).plus(0, backs+i*step)
}

// top returns where a spot's uncovered card, or its empty slot, is.
func (l layout) top(s view.Spot) Point { return l.cardIn(s, max(0, len(l.piles.Reachable(s))-1)) }

// under returns where the cursor goes at a spot.
func (l layout) under(s view.Spot) Point {
	top := l.top(s)
	if s.Pile.IsColumn() {
		return point(top.X, min(top.Y+l.card.h, l.columnsFloor-1))
	}
	return point(top.X, min(top.Y+l.card.h, l.floor-1))
}

// area returns where a card may be dropped to reach a pile. All four suit
// stacks are one target, since a card has only one that it can go to.
func (l layout) area(pile engine.Pile) rect {
	switch pile {
	case engine.Talon:
		return l.talonArea()
	case engine.SuitStack:
		return l.stacksArea()
	}
	return rectangle(l.column(pile).X, l.columns.Y-1, l.card.w, l.floor-l.columns.Y+1)
}

// place returns the top left corner of a card that can be picked up, and for any
// other card that of the stock.
func (l layout) place(card engine.Card) Point {
	if s, i, reachable := l.piles.Find(card); reachable {
		return l.cardIn(s, i)
	}
	return l.stockAt()
}

func (l layout) onStock(p Point) bool { return l.cardAt(l.stockAt()).contains(p) }

// hit returns the spot under a point, and the reachable card there if any.
func (l layout) hit(p Point) (s view.Spot, card engine.Card, onPile bool) {
	for _, s := range view.Spots {
		area := l.area(s.Pile)
		if s.Pile == engine.SuitStack {
			area = l.cardAt(l.top(s))
		}
		if !area.contains(p) {
			continue
		}
		for i, c := range l.piles.Reachable(s) {
			if !s.Pile.IsColumn() || l.cardAt(l.cardIn(s, i)).contains(p) {
				card = c
			}
		}
		return s, card, true
	}
	return view.Spot{}, 0, false
}
