package look

import (
	"strconv"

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
	style      Style
	cols, rows int
	bulletin   bool
	colorless  bool // for an .asc file
	pointer    *Point
	clicked    rune
}

func (s Style) canvas(cells *ansi.Canvas) *canvas {
	c := &canvas{Canvas: cells, palette: s.palette(), style: s}
	c.cols, c.rows = s.size()
	return c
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

func (c *canvas) frame(f *Frame) {
	f.Body.draw(c)
	c.topLine(f.Title, append(f.Readings, f.timeLeft()...))
	y := c.rows - 2
	c.FillRow(y, c.paper)
	switch {
	case f.Question:
		c.write(1, y, Keycap, f.Message, c.paper)
		c.ShowCursor(-1, -1)
	case f.Message != "":
		c.write(1, y, Strong, f.Message, c.paper)
	default:
		c.write(1, y, Strong, f.Standing, c.paper)
	}
	if f.Notice != "" {
		c.FillRow(y+1, c.selection())
		c.write(1, y+1, Keycap, f.Notice, c.selection())
	} else {
		c.legends(y+1, f.Keys)
	}
}

func (f *Frame) timeLeft() []Reading {
	if f.MinutesLeft == 0 {
		return nil
	}
	return []Reading{{"Time left", strconv.Itoa(f.MinutesLeft) + " min"}}
}

// topLine draws the title and the readings. They close up when crowded, and
// then the title gives way.
func (c *canvas) topLine(title string, readings []Reading) {
	c.FillRow(0, c.bar)
	room := c.cols - 1
	for _, r := range readings {
		room -= len(r.Name) + 1 + width(r.Value)
	}
	gap := 3
	for gap > 1 && width(title)+gap*len(readings) > room {
		gap--
	}
	x := c.write(1, 0, Keycap, cut(title, room-gap*len(readings)), c.bar)
	for _, r := range readings {
		x = c.write(c.write(x+gap, 0, body, r.Name, c.bar)+1, 0, Strong, r.Value, c.bar)
	}
}

func (c *canvas) legends(y int, legends []Legend) {
	c.FillRow(y, c.paper)
	x, gap, room := 1, 2, c.cols
	for _, l := range legends {
		room -= width(l.Cap) + 1 + width(l.Does) + gap
	}
	if room < 0 {
		gap = 1
	}
	for _, l := range legends {
		capInk, ink := Keycap, body
		if l.Off {
			capInk, ink = dimmed, dimmed
		}
		end := c.write(c.write(x, y, capInk, l.Cap, c.paper)+1, y, ink, l.Does, c.paper)
		c.clickable(rect{x, y, end - x, 1}, l.Key)
		x = end + gap
	}
}

// selection is the background of a menu's chosen line.
func (c *canvas) selection() ansi.Color {
	if c.bar == c.paper {
		return c.felt
	}
	return c.bar
}
