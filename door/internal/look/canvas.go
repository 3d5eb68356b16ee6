package look

import (
	"sync"

	"soldoor/ansi"
)

type rect struct{ x, y, w, h int }

func (r rect) contains(p Point) bool { return r.distance(p) == 0 }

// distance counts a row as two columns, since a cell is twice as tall as wide.
func (r rect) distance(p Point) int {
	return max(0, r.x-p.X, p.X-(r.x+r.w-1)) + 2*max(0, r.y-p.Y, p.Y-(r.y+r.h-1))
}

// A canvas is cells with the caller's style and theme.
type canvas struct {
	*ansi.Canvas
	*palette
	style        Style
	cols, rows   int
	bulletin     bool
	colorless    bool // for an .asc file
	pointer      *Point
	clicked      rune
	leaf, leaves int // of the page drawn
}

// canvases keeps drawing from allocating.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

func (s Style) canvas(cells *ansi.Canvas) *canvas {
	c := canvases.Get().(*canvas)
	c.Canvas, c.palette, c.style = cells, s.palette(), s
	c.cols, c.rows = s.size()
	return c
}

func (c *canvas) release() {
	*c = canvas{}
	canvases.Put(c)
}

// clickable makes an area stand for a key.
func (c *canvas) clickable(area rect, key rune) {
	if c.pointer != nil && key != 0 && area.contains(*c.pointer) {
		c.clicked = key
	}
}

// glyph returns a suit's letter where its symbol would not show.
func (c *canvas) glyph(r rune) rune {
	if !c.style.Suits && r >= '♠' && r <= '♦' {
		return rune("SHDCSHD"[r-'♠'])
	}
	return r
}

// write draws text that starts in an ink, and returns the x after it.
func (c *canvas) write(x, y int, ink Ink, text string, bg ansi.Color) int {
	style := ansi.Style{FG: c.inks[ink], BG: bg}
	for _, r := range text {
		if isInk(r) {
			style.FG = c.inks[r]
		} else {
			c.Put(x, y, c.glyph(r), style)
			x++
		}
	}
	return x
}

func (c *canvas) centred(area rect, ink Ink, text string, bg ansi.Color) {
	c.write(area.x+(area.w-width(text))/2, area.y, ink, text, bg)
}

// band fills rows from edge to edge of the window.
func (c *canvas) band(top, rows int, bg ansi.Color) {
	for y := range rows {
		c.FillRow(top+y, bg)
	}
}
