package ansi

import "encoding/base64"

// A Display remembers what one terminal was last sent, in about 8 KB. Every
// byte that its methods return must reach the terminal; after anything else
// is written there, call Invalidate. The zero value is an ASCII terminal of
// unknown size.
type Display struct {
	terminal terminal
	shown    Screen
}

// Configure sets the terminal's character set and size; 0 means unknown. A
// larger window has the picture in its middle, and a smaller one crops it. If
// anything differs from before, the next Update redraws everything.
func (d *Display) Configure(cs Charset, cols, rows int) {
	d.terminal.configure(Profile{Charset: cs, Cols: cols, Rows: rows})
}

// Invalidate makes the next Update redraw everything.
func (d *Display) Invalidate() { d.terminal.valid = false }

// Update appends the bytes that bring the terminal to s, which are none if it
// shows s already. It keeps neither dst nor s. It allocates only to grow dst,
// whose spare capacity it uses to try other ways of drawing.
func (d *Display) Update(dst []byte, s *Screen) []byte {
	var scratch [2 * Height]rowPlan
	p := d.terminal.painter(dst, s.canvas())
	d.terminal.update(&p, d.shown.canvas(), scratch[:])
	d.shown = *s
	return p.out
}

// UpdateRow is a cheaper Update for a picture in which only row y has changed,
// and reads no other part of s. It appends nothing while a redraw is owed.
func (d *Display) UpdateRow(dst []byte, s *Screen, y int) []byte {
	shown, next := d.shown.canvas(), s.canvas()
	p := d.terminal.painter(dst, shown)
	if !d.terminal.valid || y < 0 || y >= p.area.rows {
		return dst
	}
	var scratch [2]rowPlan
	scratch[0].change(shown, next, y, p.area.cols)
	copy(shown.row(y), next.row(y))
	shown.edges[y] = next.edges[y]
	p.try(&shortest{start: len(dst), before: p.head}, plan{rows: scratch[:1]})
	p.placeCursor()
	d.terminal.head = p.head
	return p.out
}

// SetMouse appends the bytes that switch reports of mouse clicks on or off,
// unless they already are.
func (d *Display) SetMouse(dst []byte, on bool) []byte { return d.terminal.setMouse(dst, clicks, on) }

// Locate turns the Col and Row of a mouse [Event] into coordinates on the last
// Screen drawn. A click beside the picture gives coordinates outside it.
func (d *Display) Locate(col, row int) (x, y int) {
	return d.terminal.place(d.shown.canvas()).locate(col, row)
}

// Close appends the bytes that hand the terminal back: mouse off, colours
// reset, screen cleared and cursor shown. It undoes only what the Display has
// done, and the Display can be used again.
func (d *Display) Close(dst []byte) []byte { return d.terminal.close(d.SetMouse(dst, false)) }

// Clipboard appends a request (OSC 52) that the terminal copy text to its
// clipboard. Do not send it to BBS terminals: some would print it.
func Clipboard(dst []byte, text string) []byte {
	dst = append(dst, "\x1b]52;c;"...)
	dst = base64.StdEncoding.AppendEncode(dst, []byte(text))
	return append(dst, '\a')
}
