package ansi

import (
	"slices"
	"sync"
)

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

// A Renderer turns each [Canvas] into the bytes that change what a terminal shows.
// Every byte that its methods return must reach the terminal; after anything else
// is written there, call Invalidate. The zero value is an ASCII terminal of unknown
// size. Do not copy one in use.
type Renderer struct {
	profile Profile
	head    head
	shown   Canvas // without its cells
	// Packed, a table takes 2 KB and not 8, which would be half of a server's heap.
	cells packed
	valid bool // head, shown and cells are true of the terminal
	drawn bool // Close has something to undo
	mouse bool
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
func (r *Renderer) Configure(p Profile) {
	r.profile.TopDown = p.TopDown // the order of painting changes nothing that is shown
	if p != r.profile {
		r.profile = p
		r.valid = false
	}
}

// Invalidate makes the next Update redraw everything.
func (r *Renderer) Invalidate() { r.valid = false }

// Update appends the bytes that bring the terminal to c, which are none if it
// shows c already. It keeps neither dst nor c, and uses dst's spare capacity to
// try other ways of drawing.
//
// Writing a window's last cell scrolls a BBS terminal, so except in UTF-8 that
// cell gets only its background.
func (r *Renderer) Update(dst []byte, c *Canvas) []byte {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)

	if !r.valid {
		r.head = head{}
	}
	p := painter{out: dst, head: r.head, Profile: r.profile, canvas: *c, area: r.place(c)}
	switchCursor := !r.valid || c.cursor.shown != r.shown.cursor.shown
	if switchCursor && !c.cursor.shown {
		p.out = append(p.out, hideCursor...)
	}
	var before *Canvas
	if r.canBuildOn(c) {
		before = new(r.unpack(s, c.rows))
	}
	p.change(before, s.plans[:])
	p.placeCursor()
	if switchCursor && c.cursor.shown {
		p.out = append(p.out, showCursor...)
	}

	r.head = p.head
	r.remember(c, before, s)
	return p.out
}

// UpdateTop is Update for a picture of which only the first rows have changed,
// and c has only those. It reports false, and does
// nothing, if the terminal needs the whole picture.
func (r *Renderer) UpdateTop(dst []byte, c *Canvas) (out []byte, done bool) {
	shown := r.shown
	if !r.valid || shown.cursor.shown || c.cols != shown.cols || c.rows > shown.rows {
		return dst, false
	}
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	top := r.unpack(s, c.rows)

	p := painter{out: dst, head: r.head, Profile: r.profile, canvas: *c, area: r.place(&shown)}
	p.area.rows = min(p.area.rows, c.rows)
	p.try(&shortest{start: len(dst), before: p.head}, planChange(s.plans[:], &top, c, p.area))
	r.head = p.head

	var rest packed
	s.packed, rest = s.packed[:0].appendChanged(c, &top, r.cells)
	r.cells = slices.Replace(r.cells, 0, len(r.cells)-len(rest), s.packed...)
	copy(shown.edges, c.edges)
	return p.out, true
}

// canBuildOn reports whether c can be drawn as a change to what is shown.
func (r *Renderer) canBuildOn(c *Canvas) bool {
	return r.valid && c.backdrop == r.shown.backdrop && c.cols == r.shown.cols && c.rows == r.shown.rows
}

// unpack returns the first rows of what is shown, with their cells in the scratch.
func (r *Renderer) unpack(s *scratch, rows int) Canvas {
	s.cells = resized(s.cells, r.shown.cols*rows)
	shown := r.shown
	shown.cells, shown.rows = s.cells, rows
	r.cells.unpack(&shown)
	return shown
}

// remember takes what was shown before, or nil. It packs in the scratch, so that what
// is kept is no larger than it must be.
func (r *Renderer) remember(c, before *Canvas, s *scratch) {
	s.packed = s.packed[:0]
	if before != nil {
		s.packed, _ = s.packed.appendChanged(c, before, r.cells)
	} else {
		for y := range c.rows {
			s.packed = s.packed.appendRow(c.row(y))
		}
	}
	r.cells = append(r.cells[:0], s.packed...)
	r.shown = Canvas{
		edges: append(r.shown.edges[:0], c.edges...),
		cols:  c.cols, rows: c.rows, backdrop: c.backdrop, cursor: c.cursor,
	}
	r.valid, r.drawn = true, true
}

// An area is the part of a window that a picture takes.
type area struct {
	left, top, cols, rows int
}

func (r *Renderer) place(c *Canvas) area {
	a := area{cols: c.cols, rows: c.rows}
	if window := r.profile.Cols; window > 0 {
		a.cols = min(a.cols, window)
		a.left = (window - a.cols) / 2
	}
	if window := r.profile.Rows; window > 0 {
		a.rows = min(a.rows, window)
		a.top = (window - a.rows) / 2
	}
	return a
}

// SetMouse appends the bytes that switch reports of mouse clicks and drags on
// or off, unless they already are.
func (r *Renderer) SetMouse(dst []byte, on bool) []byte {
	if on == r.mouse {
		return dst
	}
	r.mouse = on
	if on {
		return append(dst, mouseOn...)
	}
	return append(dst, mouseOff...)
}

// Locate turns the Col and Row of a mouse [Event] into coordinates on the last
// Canvas drawn. A click beside the picture gives coordinates outside it.
func (r *Renderer) Locate(col, row int) (x, y int) {
	a := r.place(&r.shown)
	return col - 1 - a.left, row - 1 - a.top
}

// Close appends the bytes that hand the terminal back: mouse off, colours
// reset, screen cleared and cursor shown. It undoes only what the Renderer has
// done, and the Renderer can be used again.
func (r *Renderer) Close(dst []byte) []byte {
	dst = r.SetMouse(dst, false)
	if r.drawn {
		dst = append(dst, resetColors+clearAndHome+showCursor...)
	}
	r.drawn, r.valid = false, false
	return dst
}
