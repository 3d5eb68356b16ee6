package ansi

import "encoding/base64"

const (
	clearAndHome = "\x1b[2J\x1b[H" // 2J alone homes only on BBS terminals
	home         = "\x1b[H"
	eraseToEdge  = "\x1b[K"
	showCursor   = "\x1b[?25h"
	hideCursor   = "\x1b[?25l"
	resetColors  = "\x1b[0m"
	mouseOn      = "\x1b[?1000h\x1b[?1006h"
	mouseOff     = "\x1b[?1006l\x1b[?1000l"
)

// A Display remembers what one terminal was last sent, in about 8 KB. Every
// byte that its methods return must reach the terminal; after anything else
// is written there, call Invalidate. The zero value is an ASCII terminal of
// unknown size.
type Display struct {
	window window
	shown  Screen
	head   head
	valid  bool // shown and head are true of the terminal
	drawn  bool // Close has something to undo
	mouse  bool
}

// A window is a terminal's character set and size, which is 0 where unknown.
type window struct {
	charset    Charset
	cols, rows int
}

// An area is the part of a window that a Screen takes.
type area struct {
	left, top, cols, rows int
}

func (w window) place(s *Screen) area {
	a := area{cols: Width, rows: s.Rows()}
	if w.cols > 0 {
		a.cols = min(a.cols, w.cols)
		a.left = (w.cols - a.cols) / 2
	}
	if w.rows > 0 {
		a.rows = min(a.rows, w.rows)
		a.top = (w.rows - a.rows) / 2
	}
	return a
}

// Configure sets the terminal's character set and size; 0 means unknown. A
// larger window has the picture in its middle, and a smaller one crops it. If
// anything differs from before, the next Update redraws everything.
func (d *Display) Configure(cs Charset, cols, rows int) {
	if w := (window{cs, cols, rows}); w != d.window {
		d.window = w
		d.Invalidate()
	}
}

// Invalidate makes the next Update redraw everything.
func (d *Display) Invalidate() { d.valid = false }

// Update appends the bytes that bring the terminal to s, which are none if it
// shows s already. It keeps neither dst nor s. It allocates only to grow dst,
// whose spare capacity it uses to try other ways of drawing.
func (d *Display) Update(dst []byte, s *Screen) []byte {
	if !d.valid {
		d.head = head{}
	}
	if !s.cursorShown && (d.shown.cursorShown || !d.valid) {
		dst = append(dst, hideCursor...)
	}
	p := painter{out: dst, head: d.head, screen: s, window: d.window, area: d.window.place(s)}
	if d.valid && s.backdrop == d.shown.backdrop && s.Rows() == d.shown.Rows() {
		p.change(&d.shown)
	} else {
		p.change(nil)
	}
	if s.cursorShown {
		p.moveToCell(min(int(s.cursorX), p.area.cols-1), min(int(s.cursorY), p.area.rows-1))
		if !d.shown.cursorShown || !d.valid {
			p.out = append(p.out, showCursor...)
		}
	}
	d.shown, d.head, d.valid, d.drawn = *s, p.head, true, true
	return p.out
}

// UpdateRow is a cheaper Update for a picture in which only row y has changed,
// and reads no other part of s. It appends nothing while a redraw is owed.
func (d *Display) UpdateRow(dst []byte, s *Screen, y int) []byte {
	p := painter{out: dst, head: d.head, screen: &d.shown, window: d.window, area: d.window.place(&d.shown)}
	if !d.valid || y < 0 || y >= p.area.rows {
		return dst
	}
	var change plan
	change.rows[y] = planRow(&d.shown.rows[y], &s.rows[y], p.area.cols)
	d.shown.rows[y] = s.rows[y]
	p.try(&shortest{start: len(dst), before: d.head}, change)
	if d.shown.cursorShown {
		p.moveToCell(min(int(d.shown.cursorX), p.area.cols-1), min(int(d.shown.cursorY), p.area.rows-1))
	}
	d.head = p.head
	return p.out
}

// SetMouse appends the bytes that switch reports of mouse clicks on or off,
// unless they already are.
func (d *Display) SetMouse(dst []byte, on bool) []byte {
	if on == d.mouse {
		return dst
	}
	if d.mouse = on; on {
		return append(dst, mouseOn...)
	}
	return append(dst, mouseOff...)
}

// Locate turns the Col and Row of a mouse [Event] into coordinates on the last
// Screen drawn. A click beside the picture gives coordinates outside it.
func (d *Display) Locate(col, row int) (x, y int) {
	a := d.window.place(&d.shown)
	return col - 1 - a.left, row - 1 - a.top
}

// Close appends the bytes that hand the terminal back: mouse off, colours
// reset, screen cleared and cursor shown. It undoes only what the Display has
// done, and the Display can be used again.
func (d *Display) Close(dst []byte) []byte {
	dst = d.SetMouse(dst, false)
	if d.drawn {
		dst = append(dst, resetColors+clearAndHome+showCursor...)
	}
	d.drawn, d.valid = false, false
	return dst
}

// Clipboard appends a request (OSC 52) that the terminal copy text to its
// clipboard. Do not send it to BBS terminals: some would print it.
func Clipboard(dst []byte, text string) []byte {
	dst = append(dst, "\x1b]52;c;"...)
	dst = base64.StdEncoding.AppendEncode(dst, []byte(text))
	return append(dst, '\a')
}
