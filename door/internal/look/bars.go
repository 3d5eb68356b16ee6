package look

import (
	"cmp"
	"strconv"
	"strings"

	"soldoor/ansi"
)

// bars draws what every screen has: the top line, the message and the keys. It
// returns the rows between them.
func (c *canvas) bars(f *Frame) (top, bottom int) {
	top, bottom = c.topLine(f), c.keyBar(f)
	ink := Strong
	if f.Question {
		ink = Keycap
	}
	return top, c.paragraph(bottom, ink, cmp.Or(f.Message, f.Standing), c.paper)
}

// paragraph draws a text so that it ends above a row, and returns its first row.
func (c *canvas) paragraph(below int, ink Ink, text string, bg ansi.Color) (top int) {
	top = below - 1
	for _, rest := firstLine(text, c.cols-1); rest != ""; _, rest = firstLine(rest, c.cols-1) {
		top--
	}
	for y := top; y < below; y++ {
		var line string
		line, text = firstLine(text, c.cols-1)
		c.FillRow(y, bg)
		c.write(1, y, ink, line, bg)
	}
	return top
}

func (f *Frame) timeLeft() []Reading {
	if f.MinutesLeft == 0 {
		return nil
	}
	return []Reading{{"Time left", strconv.Itoa(f.MinutesLeft) + " min"}}
}

// A fit is how tightly a bar is set.
type fit struct {
	gap   int
	short bool // in fewer words
	bare  bool // keys without any
}

// shortNames stand in for the readings' on a crowded top line.
var shortNames = map[string]string{"Time": "", "Player": "", "Moves": "Mv", "Balance": "Bal", "Games left": "Games", "Time left": "Left"}

// A pen goes along a bar, and on to its next row where an item would not fit.
type pen struct {
	Point
	cols, gap int
}

// take returns the place for an item.
func (p *pen) take(w int) Point {
	if p.X+w > p.cols && p.X > 1 {
		p.X, p.Y = 1, p.Y+1
	}
	at := p.Point
	p.X += w + p.gap
	return at
}

// topLine draws the title and the readings, and returns its height. They close
// up when crowded, then their names are shortened, and then the title is.
func (c *canvas) topLine(f *Frame) int {
	most, _ := barRows(c.cols)
	title, how := f.Title, fit{gap: 3}
	for title != "" && c.readings(f, title, how, false) > most {
		switch space := strings.LastIndexByte(title, ' '); {
		case how.gap > 1:
			how.gap--
		case !how.short:
			how.short = true
		case space > 0:
			title = title[:space]
		default:
			title = cut(title, width(title)-1)
		}
	}
	rows := c.readings(f, title, how, false)
	if _, isTable := f.Body.(*Cards); isTable {
		rows = most
	}
	c.band(0, rows, c.bar)
	c.write(1, 0, Keycap, title, c.bar)
	c.readings(f, title, how, true)
	return rows
}

// readings returns the rows that the top line takes.
func (c *canvas) readings(f *Frame, title string, how fit, draw bool) int {
	p := pen{Point{1, 0}, c.cols, how.gap}
	if p.take(width(title)); width(title) >= c.cols {
		return c.rows
	}
	reading := func(name, value, unit string) {
		if how.short {
			if short, ok := shortNames[name]; ok {
				name = short
			}
		}
		lead := len(name) + min(1, len(name))
		if at := p.take(lead + width(value) + len(unit)); draw {
			c.write(at.X, at.Y, body, name, c.bar)
			c.write(c.write(at.X+lead, at.Y, Strong, value, c.bar), at.Y, Strong, unit, c.bar)
		}
	}
	for _, r := range f.Readings {
		reading(r.Name, r.Value, "")
	}
	if f.MinutesLeft > 0 {
		reading("Time left", strconv.Itoa(f.MinutesLeft), " min")
	}
	return p.Y + 1
}

var keyFits = [...]fit{{gap: 2}, {gap: 1}, {gap: 1, short: true}, {gap: 1, short: true, bare: true}}

// keyBar draws the keys or the notice, and returns its first row. On a page the
// keys take the rows that they need; the table has only so many to spare.
func (c *canvas) keyBar(f *Frame) (top int) {
	_, most := barRows(c.cols)
	how, rows := keyFits[0], 0
	_, isTable := f.Body.(*Cards)
	for _, how = range keyFits {
		if rows = c.legends(f.Keys, how, -1); rows <= most || how.gap == 1 && !isTable {
			break
		}
	}
	if isTable {
		rows = max(rows, most)
	}
	top = c.rows - rows
	c.band(top, rows, c.paper)
	if f.Notice != "" {
		return min(top, c.paragraph(c.rows, Keycap, f.Notice, c.selection))
	}
	c.legends(f.Keys, how, top)
	return top
}

// legends returns the rows that the keys take, and draws them unless top is
// negative. Set short, they lose those that cannot be clicked, and second names.
func (c *canvas) legends(legends []Legend, how fit, top int) int {
	p := pen{Point{1, 0}, c.cols, how.gap}
	for i, l := range legends {
		if how.short {
			if l.Key == 0 {
				continue
			}
			l.Does, _, _ = strings.Cut(l.Does, "/")
		}
		// The first and last keys are the ones that a stranger needs.
		if how.bare && i > 0 && i < len(legends)-2 {
			l.Does = cut(l.Does, 2)
		}
		w := width(l.Cap) + 1 + width(l.Does)
		at := p.take(w)
		if top < 0 {
			continue
		}
		capInk, ink, y := Keycap, body, top+at.Y
		if l.Off {
			capInk, ink = dimmed, dimmed
		}
		c.write(c.write(at.X, y, capInk, l.Cap, c.paper)+1, y, ink, l.Does, c.paper)
		c.clickable(rect{at.X, y, w, 1}, l.Key)
		// Each of a pair, such as "4 6", presses itself.
		if l.Key != 0 && len(l.Cap) == 3 && l.Cap[1] == ' ' {
			c.clickable(rect{at.X, y, 2, 1}, rune(l.Cap[0]))
			c.clickable(rect{at.X + 2, y, 1, 1}, rune(l.Cap[2]))
		}
	}
	return p.Y + 1
}
