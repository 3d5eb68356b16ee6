package look

import (
	"sync"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// A Point is a cell, counted from 0 at the top left.
type Point struct{ X, Y int }

func point(x, y int) Point { return Point{X: x, Y: y} }

func (p Point) plus(x, y int) Point { return point(p.X+x, p.Y+y) }

type rect struct{ x, y, w, h int }

func rectangle(x, y, w, h int) rect { return rect{x: x, y: y, w: w, h: h} }

func (r rect) contains(p Point) bool { return r.distance(p) == 0 }

// distance counts a row as two columns, since a cell is twice as tall as wide.
func (r rect) distance(p Point) int {
	across := max(0, r.x-p.X, p.X-(r.x+r.w-1))
	down := max(0, r.y-p.Y, p.Y-(r.y+r.h-1))
	return across + 2*down
}

// A canvas is cells with a view being drawn on them.
type canvas struct {
	*ansi.Canvas
	*palette
	flow
	cols, rows int
	colorless  bool // for an .asc file

	view     *view.View
	flight   flight
	dragging bool
	legends  []legend

	// part is the one to draw of a tall page, and then the one that was drawn.
	part, parts int
	// clicked is the command that has been drawn under the pointer.
	pointer *Point
	clicked string
}

// canvases keeps drawing from allocating.
var canvases = sync.Pool{New: func() any { return new(canvas) }}

func (s Style) canvas(cells *ansi.Canvas) *canvas {
	c := canvases.Get().(*canvas)
	c.Canvas = cells
	c.palette = s.palette()
	c.style = s
	c.cols, c.rows = s.size()
	return c
}

func (c *canvas) release() {
	*c = canvas{legends: c.legends[:0]}
	canvases.Put(c)
}

func (c *canvas) isTable() bool {
	_, isTable := c.view.Body.(*view.Table)
	return isTable
}

// clickable makes an area stand for a command.
func (c *canvas) clickable(area rect, command string) {
	if c.pointer != nil && command != "" && area.contains(*c.pointer) {
		c.clicked = command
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
func (c *canvas) write(x, y int, first ink, text string, bg ansi.Color) int {
	style := ansi.Style{FG: c.inks[first], BG: bg}
	for _, r := range text {
		if isInk(r) {
			style.FG = c.inks[r]
			continue
		}
		c.Put(x, y, c.glyph(r), style)
		x++
	}
	return x
}

func (c *canvas) centred(area rect, first ink, text string, bg ansi.Color) {
	c.write(area.x+(area.w-width(text))/2, area.y, first, text, bg)
}

// band fills rows from edge to edge of the window.
func (c *canvas) band(top, rows int, bg ansi.Color) {
	for y := range rows {
		c.FillRow(top+y, bg)
	}
}
