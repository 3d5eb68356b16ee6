package ansi

// The size of a Screen. Column 80 is left out because BBS terminals wrap as
// soon as it is written, and scroll if that happens on the last row.
const (
	Width  = 79
	Height = 24
)

// A Color is one of the eight ANSI colours, one of those plus [Bright], or,
// for a terminal known to have it, 16 to 255 from xterm's palette.
type Color uint8

// The colours that every ANSI terminal has.
const (
	Black Color = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White

	// Bright is added to a foreground, and sent as bold. A background ignores it.
	Bright
)

const firstPaletteColor Color = 16

func (c Color) bright() bool { return c >= Bright && c < firstPaletteColor }

func (c Color) dimmed() Color {
	if c.bright() {
		return c - Bright
	}
	return c
}

// A Style is a foreground and a background.
type Style struct{ FG, BG Color }

// A cell that shows a space has neither rune nor foreground, so that cells
// that look the same are equal.
type cell struct {
	r uint16
	Style
}

func blank(bg Color) cell { return cell{Style: Style{BG: bg}} }

func (c cell) isBlank() bool { return c.r == 0 }

type row struct {
	cells [Width]cell
	edge  Color // the window's background on either side of the cells
}

func blankRow(bg Color) row {
	r := row{edge: bg}
	for x := range r.cells {
		r.cells[x] = blank(bg)
	}
	return r
}

// A Screen is the picture that a terminal should show. Coordinates count from
// 0, and whatever falls outside is clipped. The zero value is 24 black rows.
type Screen struct {
	rows             [Height]row
	unusedRows       uint8
	backdrop         Color
	cursorShown      bool
	cursorX, cursorY uint8
}

// Clear blanks the screen, hides the cursor and sets the number of rows, at
// most Height. The backdrop also fills the rest of a larger window.
func (s *Screen) Clear(rows int, backdrop Color) {
	s.unusedRows = uint8(Height - min(max(rows, 1), Height))
	s.backdrop = backdrop.dimmed()
	s.cursorShown = false
	empty := blankRow(s.backdrop)
	for y := range s.rows {
		s.rows[y] = empty
	}
}

// Rows returns the number of rows that Clear set.
func (s *Screen) Rows() int { return Height - int(s.unusedRows) }

func (s *Screen) holds(x, y int) bool {
	return x >= 0 && x < Width && y >= 0 && y < s.Rows()
}

// FillRow blanks a row with a background that reaches both edges of the
// terminal's window, however wide that is.
func (s *Screen) FillRow(y int, bg Color) {
	if s.holds(0, y) {
		s.rows[y] = blankRow(bg.dimmed())
	}
}

// Put sets one cell. A rune that would not fill exactly one cell (a control
// code, a wide or combining character, anything beyond U+FFFF) becomes '?'.
func (s *Screen) Put(x, y int, r rune, st Style) {
	if !s.holds(x, y) {
		return
	}
	st.BG = st.BG.dimmed()
	switch {
	case r == ' ':
		r, st.FG = 0, 0
	case !fillsOneCell(r):
		r = '?'
	}
	s.rows[y].cells[x] = cell{uint16(r), st}
}

// Text puts each rune of text in a cell, and returns the x after the last.
func (s *Screen) Text(x, y int, text string, st Style) (nextX int) {
	for _, r := range text {
		s.Put(x, y, r, st)
		x++
	}
	return x
}

// ShowCursor shows the terminal's cursor at a cell, or hides it if there is no
// such cell.
func (s *Screen) ShowCursor(x, y int) {
	s.cursorShown, s.cursorX, s.cursorY = s.holds(x, y), uint8(x), uint8(y)
}
