package ansi

// The size of a Screen. Column 80 is left out because BBS terminals wrap as
// soon as it is written, and scroll if that happens on the last row.
const (
	Width  = 79
	Height = 24
)

// A Screen is the picture that a terminal should show. Coordinates count from
// 0, and whatever falls outside is clipped. The zero value is 24 black rows.
// For other sizes, see [Canvas].
type Screen struct {
	cells      [Height * Width]cell
	edges      [Height]Color
	unusedRows uint8
	backdrop   Color
	cursor     cursor
}

// canvas shares the Screen's cells and edges.
func (s *Screen) canvas() *Canvas {
	return &Canvas{cells: s.cells[:], edges: s.edges[:], cols: Width, rows: s.Rows(), backdrop: s.backdrop, cursor: s.cursor}
}

// Clear blanks the screen, hides the cursor and sets the number of rows, at
// most Height. The backdrop also fills the rest of a larger window.
func (s *Screen) Clear(rows int, backdrop Color) {
	s.unusedRows = uint8(Height - min(max(rows, 1), Height))
	s.backdrop = backdrop.dimmed()
	s.cursor.shown = false
	fill(s.cells[:], blank(s.backdrop))
	fill(s.edges[:], s.backdrop)
}

// Rows returns the number of rows that Clear set.
func (s *Screen) Rows() int { return Height - int(s.unusedRows) }

// FillRow blanks a row with a background that reaches both edges of the
// terminal's window, however wide that is.
func (s *Screen) FillRow(y int, bg Color) { s.canvas().FillRow(y, bg) }

// Put sets one cell. A rune that would not fill exactly one cell (a control
// code, a wide or combining character, anything beyond U+FFFF) becomes '?'.
func (s *Screen) Put(x, y int, r rune, st Style) { s.canvas().Put(x, y, r, st) }

// Text puts each rune of text in a cell, and returns the x after the last.
func (s *Screen) Text(x, y int, text string, st Style) (nextX int) {
	return s.canvas().Text(x, y, text, st)
}

// ShowCursor shows the terminal's cursor at a cell, or hides it if there is no
// such cell.
func (s *Screen) ShowCursor(x, y int) { s.cursor = s.canvas().cursorAt(x, y) }
