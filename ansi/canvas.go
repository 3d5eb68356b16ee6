package ansi

// The size of a picture for a BBS terminal. Column 80 is left out because those
// wrap as soon as it is written, and scroll if that happens on the last row.
const (
	Width  = 79
	Height = 24
)

// The largest Canvas.
const (
	maxCols = 500
	maxRows = 200
)

// A Cell is what one place on a [Canvas] shows. A blank is a space with a
// Black foreground, so that Cells that look the same are equal.
type Cell struct {
	Rune rune
	Style
}

// A cell is a Cell in four bytes. A blank has neither rune nor foreground.
type cell struct {
	r uint16
	Style
}

func blank(bg Color) cell { return cell{Style: Style{BG: bg}} }

func newCell(r rune, st Style) cell {
	st.BG = st.BG.dimmed()
	switch {
	case r == ' ':
		return blank(st.BG)
	case !fillsOneCell(r):
		r = '?'
	}
	return cell{r: uint16(r), Style: st}
}

func (c cell) isBlank() bool { return c.r == 0 }

func (c cell) rune() rune { return max(rune(c.r), ' ') }

type cursor struct {
	shown bool
	x, y  uint16
}

// A Canvas is a picture of any size up to 500 by 200, in four bytes a cell.
// Coordinates count from 0, and whatever falls outside is clipped. The zero
// value has no cells until Clear. A copy shares its cells with the original.
type Canvas struct {
	cells      []cell
	edges      []Color // each row's background on either side of its cells
	cols, rows int
	backdrop   Color
	cursor     cursor
}

// Clear sets the size, blanks every cell and hides the cursor. It allocates
// only to grow. The backdrop also fills the rest of a larger window.
func (c *Canvas) Clear(cols, rows int, backdrop Color) {
	c.cols, c.rows = min(max(cols, 0), maxCols), min(max(rows, 0), maxRows)
	c.cells, c.edges = resized(c.cells, c.cols*c.rows), resized(c.edges, c.rows)
	c.backdrop, c.cursor = backdrop.dimmed(), cursor{}
	fill(c.cells, blank(c.backdrop))
	fill(c.edges, c.backdrop)
}

func resized[T cell | Color](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n)
	}
	return s[:n]
}

// fill doubles what it has written. Side by side at 79x24, that clears a Canvas
// several times as fast as a loop over the cells.
func fill[T cell | Color](s []T, v T) {
	const short = 16
	for i := range s[:min(short, len(s))] {
		s[i] = v
	}
	for n := short; n < len(s); n *= 2 {
		copy(s[n:], s[:n])
	}
}

// Size returns the size that Clear set.
func (c *Canvas) Size() (cols, rows int) { return c.cols, c.rows }

func (c *Canvas) holds(x, y int) bool { return uint(x) < uint(c.cols) && uint(y) < uint(c.rows) }

func (c *Canvas) row(y int) []cell { return c.cells[y*c.cols:][:c.cols] }

// At returns a cell. Outside the Canvas, that is a blank in the backdrop.
func (c *Canvas) At(x, y int) Cell {
	at := blank(c.backdrop)
	if c.holds(x, y) {
		at = c.cells[y*c.cols+x]
	}
	return Cell{Rune: at.rune(), Style: at.Style}
}

// Put sets one cell. A rune that would not fill exactly one cell (a control
// code, a wide or combining character, anything beyond U+FFFF) becomes '?'.
func (c *Canvas) Put(x, y int, r rune, st Style) {
	if c.holds(x, y) {
		c.cells[y*c.cols+x] = newCell(r, st)
	}
}

// Text puts each rune of text in a cell, and returns the x after the last.
func (c *Canvas) Text(x, y int, text string, st Style) (nextX int) {
	var row []cell
	if c.holds(0, y) {
		row = c.row(y)
	}
	for _, r := range text {
		if uint(x) < uint(len(row)) {
			row[x] = newCell(r, st)
		}
		x++
	}
	return x
}

// Fill puts r in each cell of the rectangle whose top left corner is x, y.
func (c *Canvas) Fill(x, y, cols, rows int, r rune, st Style) {
	left, right := max(x, 0), min(x+cols, c.cols)
	if left >= right {
		return
	}
	with := newCell(r, st)
	for at := max(y, 0); at < min(y+rows, c.rows); at++ {
		fill(c.row(at)[left:right], with)
	}
}

// FillRow blanks a row with a background that reaches both edges of the
// terminal's window, however wide that is.
func (c *Canvas) FillRow(y int, bg Color) {
	if c.holds(0, y) {
		c.edges[y] = bg.dimmed()
		fill(c.row(y), blank(bg.dimmed()))
	}
}

// ShowCursor shows the terminal's cursor at a cell, or hides it if there is no
// such cell.
func (c *Canvas) ShowCursor(x, y int) {
	c.cursor = cursor{shown: c.holds(x, y), x: uint16(x), y: uint16(y)}
}

// Paste copies the first rows of src, with its top left corner at x, y.
func (c *Canvas) Paste(x, y int, src *Canvas, rows int) {
	left, right := max(x, 0), min(x+src.cols, c.cols)
	for at := max(y, 0); left < right && at < min(y+rows, y+src.rows, c.rows); at++ {
		copy(c.row(at)[left:right], src.row(at - y)[left-x:])
	}
}
