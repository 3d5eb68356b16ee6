package look

import (
	"cmp"

	"soldoor/ansi"
)

// The compact table needs one of two windows: narrow and tall, or wide and low.
const (
	fewestCols       = 40
	rowsAtFewestCols = 24
	fewestRows       = 20
	colsAtFewestRows = 53
)

// A cardSize is a card's width and height in cells.
type cardSize struct{ w, h int }

var (
	compactCard = cardSize{w: 4, h: 3}
	mediumCard  = cardSize{w: 7, h: 5}
	largeCard   = cardSize{w: 13, h: 9}
	hugeCard    = cardSize{w: 15, h: 11}
)

func (s cardSize) large() bool { return s.w >= largeCard.w }

// A plan says where the piles lie in windows of a certain size, with the stock on
// the left.
type plan struct {
	cols, rows int // of the smallest window that it suits
	card       cardSize
	width      int   // across which it is centred and mirrored
	pitch      int   // from one pile to the next
	step       int   // rows of a covered face-up card, while the column has room
	fan        Point // from one card of the talon to the next
	columns    Point
	stacks     Point
	stock      Point
	upright    bool // stock, talon and suit stacks are in a row above the columns
}

// plans has the roomiest first.
var plans = [...]plan{
	{
		cols: 158, rows: 46, card: hugeCard, width: 157, pitch: 17, step: 2,
		fan: point(0, 2), columns: point(39, 3), stacks: point(1, 3), stock: point(1, 28),
	},
	{
		cols: 132, rows: 40, card: largeCard, width: 131, pitch: 14, step: 2,
		fan: point(0, 2), columns: point(33, 3), stacks: point(2, 3), stock: point(2, 24),
	},
	{
		cols: 80, rows: 22, card: mediumCard, width: 79, pitch: 8, step: 1,
		fan: point(3, 0), columns: point(24, 2), stacks: point(2, 2), stock: point(2, 15),
	},
	{
		cols: 79, rows: 22, card: mediumCard, width: 78, pitch: 8, step: 1,
		fan: point(3, 0), columns: point(23, 2), stacks: point(1, 2), stock: point(1, 15),
	},
	{
		cols: 58, rows: 30, card: mediumCard, width: 57, pitch: 8, step: 1,
		fan: point(3, 0), columns: point(1, 9), stacks: point(25, 2), stock: point(1, 2), upright: true,
	},
	{
		cols: colsAtFewestRows, rows: fewestRows, card: compactCard, width: 52, pitch: 5, step: 1,
		fan: point(3, 0), columns: point(18, 2), stacks: point(1, 2), stock: point(1, 12),
	},
	{
		cols: fewestCols, rows: 28, card: compactCard, width: 39, pitch: 5, step: 2,
		fan: point(3, 0), columns: point(3, 8), stacks: point(18, 3), stock: point(3, 3), upright: true,
	},
	{
		cols: fewestCols, rows: rowsAtFewestCols, card: compactCard, width: 39, pitch: 5, step: 1,
		fan: point(3, 0), columns: point(3, 6), stacks: point(18, 2), stock: point(3, 2), upright: true,
	},
}

// window takes an unknown size to be a BBS terminal's.
func (s Style) window() (cols, rows int) {
	return cmp.Or(s.Cols, ansi.Width+1), cmp.Or(s.Rows, ansi.Height)
}

// plan returns the last one for a window that suits none.
func (s Style) plan() (p *plan, fits bool) {
	cols, rows := s.window()
	for i := range plans {
		p = &plans[i]
		if cols >= p.cols && rows >= p.rows && (!s.SmallCards || !p.card.large()) {
			return p, true
		}
	}
	return p, false
}

// fits reports whether the window has room for the cards.
func (s Style) fits() bool {
	_, fits := s.plan()
	return fits
}

// large reports whether the window gets the large cards, and pages to match.
func (s Style) large() bool {
	p, _ := s.plan()
	return p.card.large() && !s.Plain
}

// size is that of the picture. It leaves out the window's last column, where a
// BBS terminal would wrap.
func (s Style) size() (cols, rows int) {
	const mostRows = 100 // a claim of more is not worth the memory
	p, _ := s.plan()
	cols, rows = s.window()
	return min(cols-1, max(p.width, ansi.Width)), min(rows, mostRows)
}

// barRows returns the rows that the table leaves for the top line and the keys.
func barRows(cols int) (top, keys int) {
	switch {
	case cols < colsAtFewestRows-1:
		return 2, 2
	case cols < ansi.Width-1:
		return 1, 2
	}
	return 1, 1
}
