package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/look/art"
	"soldoor/engine"
)

// Shows reports whether a picture of the sysop's, which may be nil, suits the
// caller. One that a narrow window would cut does not.
func (s Style) Shows(picture *ansi.Canvas) bool {
	if picture == nil || s.Plain || s.Charset == ansi.ASCII {
		return false
	}
	w, _ := picture.Size()
	cols, _ := s.size()
	return w <= cols || cols >= ansi.Width-1
}

// art draws the first rows of a picture of the sysop's.
func (c *canvas) art(at Point, picture *ansi.Canvas, rows int) {
	var clipped ansi.Canvas
	w, h := picture.Size()
	clipped.Clear(min(w, c.cols), min(h, rows), ansi.Black)
	art.Draw(&clipped, 0, 0, picture, c.style.Charset, c.style.Suits && !c.bulletin)
	c.Paste(at.X, at.Y, &clipped, rows)
}

// A Poster is a picture of the sysop's with the window to itself. The keys show
// only if it leaves them a row.
type Poster struct{ Art *ansi.Canvas }

func (p Poster) draw(c *canvas, f *Frame) {
	w, h := p.Art.Size()
	c.Clear(c.cols, c.rows, ansi.Black)
	c.art(Point{max(0, (c.cols-w)/2), max(0, (c.rows-1-h)/2)}, p.Art, c.rows)
	if h < c.rows || f.Notice != "" {
		c.keyBar(f)
	}
}

func (p Poster) sections(_ Style, f *Frame) []section {
	return []section{{lines: []string{legendsInWords(f.Keys)}}}
}

// AppendGoodbye appends a picture as lines that stay on the screen after the call:
// the sysop's if it suits the caller, or else our own.
func (s Style) AppendGoodbye(dst []byte, sysops *ansi.Canvas) []byte {
	if s.Plain {
		return dst
	}
	var cells ansi.Canvas
	c := s.canvas(&cells)
	defer c.release()
	if s.Shows(sysops) {
		const lastWords = 2
		_, h := sysops.Size()
		c.Clear(c.cols, min(h, c.rows-lastWords), ansi.Black)
		c.art(Point{}, sysops, h)
	} else {
		c.goodbye()
	}
	return cells.AppendLines(dst, s.Charset, true)
}

// goodbye has the queens under the word.
func (c *canvas) goodbye() {
	p, _ := c.style.plan()
	l, d := newLettering("Goodbye", c.cols), c.deck(p.card)
	_, tall := l.size()
	c.Clear(c.cols, tall+p.card.h+3, ansi.Black)
	c.headline(rect{0, 1, c.cols, tall}, l, ansi.Black)
	for suit := range engine.Spades + 1 {
		c.lay(Point{(c.cols+1-4*p.pitch)/2 + p.pitch*int(suit), tall + 2}, d.card(engine.Queen, suit))
	}
}
