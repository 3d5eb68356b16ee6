package ui

import (
	"strconv"
	"strings"

	"soldoor/ansi"
)

type point struct{ x, y int }

type rect struct{ x, y, w, h int }

func (r rect) contains(p point) bool { return r.distance(p) == 0 }

// distance counts a row as two columns, since a cell is twice as tall as wide.
func (r rect) distance(p point) int {
	return max(0, r.x-p.x, p.x-(r.x+r.w-1)) + 2*max(0, r.y-p.y, p.y-(r.y+r.h-1))
}

// A canvas is a screen with the caller's theme and look.
type canvas struct {
	*ansi.Screen
	*palette
	look Look
	ui   *UI
	// A click is found by drawing again with the pointer set, so what can be
	// clicked always agrees with what is shown.
	pointer *point
	clicked key
}

// Draw draws the current screen for an ANSI terminal.
func (u *UI) Draw(s *ansi.Screen) { u.screen.view().draw(u.canvas(s)) }

// DrawTopLine draws row 0 alone if a tick changes nothing else, as at the table,
// and reports whether it did.
func (u *UI) DrawTopLine(s *ansi.Screen) bool {
	t, ok := u.screen.(*table)
	if ok {
		u.canvas(s).topLine(t.title(), t.readings())
	}
	return ok
}

func (u *UI) canvas(s *ansi.Screen) *canvas {
	return &canvas{Screen: s, palette: u.palette(), look: u.Look(), ui: u}
}

func (u *UI) rows() int {
	if u.terminal.Rows == fewestRows {
		return fewestRows
	}
	return ansi.Height
}

// clickable makes an area stand for a key.
func (c *canvas) clickable(area rect, k key) {
	if c.pointer != nil && k != noKey && area.contains(*c.pointer) {
		c.clicked = k
	}
}

// write draws text with inks in it, and returns the x after it.
func (c *canvas) write(x, y int, text string, bg ansi.Color) int {
	style := ansi.Style{FG: c.inks[body], BG: bg}
	for _, r := range text {
		if isInk(r) {
			style.FG = c.inks[r]
		} else {
			c.Put(x, y, r, style)
			x++
		}
	}
	return x
}

// A reading is one named figure on the top line.
type reading struct{ name, value string }

func (r reading) String() string { return r.name + " " + r.value }

func (u *UI) withTimeLeft(readings []reading) []reading {
	if u.minutesLeft == 0 {
		return readings
	}
	return append(readings, reading{"Time left", strconv.Itoa(u.minutesLeft) + " min"})
}

// topLine draws the title and the readings. They close up when crowded, and
// then the title gives way.
func (c *canvas) topLine(title string, readings []reading) {
	c.FillRow(0, c.bar)
	readings = c.ui.withTimeLeft(readings)
	room := ansi.Width - 1
	for _, r := range readings {
		room -= len(r.name) + 1 + width(r.value)
	}
	gap := 3
	for gap > 1 && width(title)+gap*len(readings) > room {
		gap--
	}
	x := c.write(1, 0, keycap.on(fit(title, max(0, min(width(title), room-gap*len(readings))))), c.bar)
	for _, r := range readings {
		x = c.write(x+gap, 0, r.name+" "+strong.on(r.value), c.bar)
	}
}

// A legend names a key on the last line.
type legend struct {
	cap, does string
	key       key // what a click on it presses
	off       bool
}

func letter(k key, does string) legend { return legend{cap: string(k), does: does, key: k} }

// bottomLines draws the message and the keys, or the question in their place.
func (c *canvas) bottomLines(standing string, legends []legend) {
	y := c.Rows() - 2
	c.FillRow(y, c.paper)
	c.FillRow(y+1, c.paper)
	message := strong.on(c.ui.messageOr(standing))
	if c.ui.question != nil {
		message, legends = keycap.on(withoutInk(message)), []legend{letter('Y', "yes"), letter('N', "no")}
	}
	c.write(1, y, message, c.paper)
	x := 1
	for _, l := range legends {
		text := keycap.on(l.cap) + " " + l.does
		if l.off {
			text = dimmed.on(l.cap + " " + l.does)
		}
		c.clickable(rect{x, y + 1, width(text), 1}, l.key)
		x = c.write(x, y+1, text, c.paper) + 2
	}
}

// messageOr returns the message line, which is standing unless there is news.
func (u *UI) messageOr(standing string) string {
	switch {
	case u.message != "":
		return u.message
	case u.question != nil:
		return u.question.text + " (Y/N)"
	}
	return standing
}

func legendsInWords(legends []legend) string {
	var words []string
	for _, l := range legends {
		if !l.off {
			words = append(words, l.cap+" "+l.does)
		}
	}
	return "Keys: " + strings.Join(words, ", ")
}
