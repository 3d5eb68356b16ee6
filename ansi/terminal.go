package ansi

const (
	clearAndHome = "\x1b[2J\x1b[H" // 2J alone homes only on BBS terminals
	home         = "\x1b[H"
	eraseToEdge  = "\x1b[K"
	showCursor   = "\x1b[?25h"
	hideCursor   = "\x1b[?25l"
	resetColors  = "\x1b[0m"
)

// A mouseMode is the sequences that switch some reports on and off.
type mouseMode struct{ on, off string }

var (
	clicks = mouseMode{"\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"}
	// Mode 1002 replaces 1000, which stays for a terminal that has only that.
	drags = mouseMode{"\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l"}
)

// A terminal is what a Display or a Renderer knows, apart from the cells shown.
type terminal struct {
	Profile
	head  head
	valid bool // head and the cells shown are true of the terminal
	drawn bool // close has something to undo
	mouse bool
}

// An area is the part of a window that a picture takes.
type area struct {
	left, top, cols, rows int
}

func (a area) locate(col, row int) (x, y int) { return col - 1 - a.left, row - 1 - a.top }

func (t *terminal) place(c *Canvas) area {
	a := area{cols: c.cols, rows: c.rows}
	if t.Cols > 0 {
		a.cols = min(a.cols, t.Cols)
		a.left = (t.Cols - a.cols) / 2
	}
	if t.Rows > 0 {
		a.rows = min(a.rows, t.Rows)
		a.top = (t.Rows - a.rows) / 2
	}
	return a
}

func (t *terminal) configure(p Profile) {
	// The order of painting changes nothing that is shown.
	if t.TopDown = p.TopDown; p != t.Profile {
		t.Profile, t.valid = p, false
	}
}

func (t *terminal) painter(dst []byte, c *Canvas) painter {
	return painter{out: dst, head: t.head, Profile: t.Profile, canvas: *c, area: t.place(c)}
}

// update has p bring the terminal from shown to its canvas.
func (t *terminal) update(p *painter, shown *Canvas, scratch []rowPlan) {
	next := &p.canvas
	switchCursor := !t.valid || next.cursor.shown != shown.cursor.shown
	if switchCursor && !next.cursor.shown {
		p.out = append(p.out, hideCursor...)
	}
	if !t.valid {
		p.head = head{}
	}
	if !t.valid || next.backdrop != shown.backdrop || next.cols != shown.cols || next.rows != shown.rows {
		shown = nil
	}
	p.change(shown, scratch)
	p.placeCursor()
	if switchCursor && next.cursor.shown {
		p.out = append(p.out, showCursor...)
	}
	t.head, t.valid, t.drawn = p.head, true, true
}

func (p *painter) placeCursor() {
	if at := p.canvas.cursor; at.shown {
		p.moveToCell(min(int(at.x), p.area.cols-1), min(int(at.y), p.area.rows-1))
	}
}

func (t *terminal) setMouse(dst []byte, mode mouseMode, on bool) []byte {
	if on == t.mouse {
		return dst
	}
	if t.mouse = on; on {
		return append(dst, mode.on...)
	}
	return append(dst, mode.off...)
}

func (t *terminal) close(dst []byte) []byte {
	if t.drawn {
		dst = append(dst, resetColors+clearAndHome+showCursor...)
	}
	t.drawn, t.valid = false, false
	return dst
}
