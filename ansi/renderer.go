package ansi

import "sync"

// A Profile is what a [Renderer] must know of a terminal.
type Profile struct {
	Charset Charset
	// Cols and Rows are the window's size. With 0, for unknown, the picture goes
	// in the top left corner and must be narrower than the window.
	Cols, Rows int
	// BrightCodes sends bright foregrounds as SGR 90 to 97 instead of bold,
	// which not every terminal brightens.
	BrightCodes bool
	// TopDown paints only in reading order, though colour by colour may be
	// shorter. It is for lines so slow that the caller watches the painting.
	TopDown bool
}

// A Renderer is to a [Canvas] what a [Display] is to a [Screen]. It holds the
// cells last sent, packed. Every byte that its methods return must
// reach the terminal; after anything else is written there, call Invalidate.
// The zero value is an ASCII terminal of unknown size. Do not copy one in use.
type Renderer struct {
	terminal terminal
	shown    Canvas // without its cells
	// Packed, a table takes 2 KB and not 8, which would be half of a server's heap.
	cells packed
}

// A scratch is room for one Update, kept out of each Renderer and off each stack.
type scratch struct {
	plans  [2 * maxRows]rowPlan
	cells  []cell
	packed packed
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Configure describes the terminal. A larger window has the picture in its
// middle, and a smaller one crops it. If anything but TopDown differs from before,
// the next Update redraws everything.
func (r *Renderer) Configure(p Profile) { r.terminal.configure(p) }

// Invalidate makes the next Update redraw everything.
func (r *Renderer) Invalidate() { r.terminal.valid = false }

// Update appends the bytes that bring the terminal to c, which are none if it
// shows c already. It keeps neither dst nor c, and uses dst's spare capacity to
// try other ways of drawing.
//
// Writing a window's last cell scrolls a BBS terminal, so except in UTF-8 that
// cell gets only its background.
func (r *Renderer) Update(dst []byte, c *Canvas) []byte {
	s, shown := scratches.Get().(*scratch), r.shown
	defer scratches.Put(s)
	s.cells = resized(s.cells, shown.cols*shown.rows)
	r.cells.unpack(s.cells)
	shown.cells = s.cells

	p := r.terminal.painter(dst, c)
	p.spareCorner = p.Charset != UTF8
	r.terminal.update(&p, &shown, s.plans[:])

	s.packed = s.packed[:0].append(c.cells)
	r.cells = append(r.cells[:0], s.packed...)
	shown.edges = append(shown.edges[:0], c.edges...)
	r.shown = *c
	r.shown.cells, r.shown.edges = nil, shown.edges
	return p.out
}

// SetMouse appends the bytes that switch reports of mouse clicks and drags on
// or off, unless they already are.
func (r *Renderer) SetMouse(dst []byte, on bool) []byte { return r.terminal.setMouse(dst, drags, on) }

// Locate turns the Col and Row of a mouse [Event] into coordinates on the last
// Canvas drawn. A click beside the picture gives coordinates outside it.
func (r *Renderer) Locate(col, row int) (x, y int) {
	return r.terminal.place(&r.shown).locate(col, row)
}

// Close appends the bytes that hand the terminal back: mouse off, colours
// reset, screen cleared and cursor shown. It undoes only what the Renderer has
// done, and the Renderer can be used again.
func (r *Renderer) Close(dst []byte) []byte { return r.terminal.close(r.SetMouse(dst, false)) }
