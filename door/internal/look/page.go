package look

import (
	"slices"

	"soldoor/ansi"
)

// Blocks stand abreast where each can have narrowestColumn.
const (
	narrowestColumn = 36
	widestMenu      = 49
	gutter          = 3
)

// A Page is the body of any screen but the table: blocks that flow to the window.
type Page struct {
	Banner Block // on a band of felt; may be nil
	Blocks Stack
}

// A Block is a part of a page.
type Block interface {
	// flow returns its rows at a width.
	flow(s Style, cols int) []row
}

type row []span

// A span is a stretch of one row. Plain mode has only its text.
type span struct {
	x, cols int
	text    string
	key     rune // what a click presses
	shaded  bool // it has the selection's background
	focused bool // its leaf is the one that shows
	paint   func(c *canvas, at Point)
}

func textRow(text string) row { return row{{text: text}} }

// picture returns blank rows on which something is painted.
func picture(rows int, paint func(*canvas, Point)) []row {
	blank := slices.Repeat([]row{{{}}}, rows)
	blank[0] = row{{paint: paint}}
	return blank
}

// A Stack is blocks one under another, with a gap between.
type Stack []Block

func (b Stack) flow(s Style, cols int) (rows []row) {
	for _, block := range b {
		more := block.flow(s, cols)
		if len(rows) > 0 && len(more) > 0 {
			rows = append(rows, nil)
		}
		rows = append(rows, more...)
	}
	return rows
}

// Abreast is blocks side by side, or a Stack where there is no room for that.
type Abreast []Block

func (b Abreast) flow(s Style, cols int) (rows []row) {
	pitch := (cols + gutter) / max(1, len(b))
	if pitch-gutter < narrowestColumn {
		return Stack(b).flow(s, cols)
	}
	for i, block := range b {
		rows = addColumn(rows, block.flow(s, pitch-gutter), i*pitch)
	}
	return rows
}

// A Sidebar is two blocks abreast on a bulletin, of which the first needs more room.
type Sidebar struct{ Main, Side Block }

func (b Sidebar) flow(s Style, cols int) []row {
	side := cols * 2 / 5
	return addColumn(b.Main.flow(s, cols-side-gutter), b.Side.flow(s, side), cols-side)
}

func addColumn(rows, column []row, x int) []row {
	for y, r := range column {
		if y == len(rows) {
			rows = append(rows, nil)
		}
		for _, sp := range r {
			sp.x += x
			rows[y] = append(rows[y], sp)
		}
	}
	return rows
}

func (c *canvas) rowsAt(at Point, rows []row) {
	for y, r := range rows {
		for _, sp := range r {
			c.span(Point{at.X + sp.x, at.Y + y}, sp)
		}
	}
}

func (c *canvas) span(at Point, sp span) {
	bg := c.paper
	if sp.shaded {
		bg = c.selection
		c.Fill(at.X, at.Y, sp.cols, 1, ' ', ansi.Style{BG: bg})
	}
	c.clickable(rect{at.X, at.Y, sp.cols, 1}, sp.key)
	c.write(at.X, at.Y, body, sp.text, bg)
	if sp.paint != nil {
		sp.paint(c, at)
	}
}

// bulletinRows leaves a 24-row screen room for the host's pause prompt.
const bulletinRows = 22

// DrawBulletin draws a page for a CP437 file, over a rule with words at each end.
func DrawBulletin(cells *ansi.Canvas, colored bool, p Page, left, right string) {
	// The suits stay symbols, so that a name with one is not given a letter.
	c := Style{Charset: ansi.CP437, Suits: true}.canvas(cells)
	defer c.release()
	c.bulletin = true
	rule, y := '─', bulletinRows-1
	if c.colorless = !colored; c.colorless {
		rule = '='
	}
	c.Clear(c.cols, bulletinRows, c.paper)
	c.page(p, rect{0, 0, c.cols, y}, 0)
	c.Fill(0, y, c.cols, 1, rule, ansi.Style{FG: c.felt})
	c.write(2, y, Strong, " "+left+" ", c.paper)
	c.write(c.cols-4-width(right), y, body, " "+right+" ", c.paper)
}
