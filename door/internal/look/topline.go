package look

import (
	"strconv"
	"strings"

	"soldoor/door/internal/view"
)

const timeLeft = "Time left"

// shortNames stand in for the figures' on a crowded top line.
var shortNames = map[string]string{
	"Time":       "",
	"Player":     "",
	"Moves":      "Mv",
	"Balance":    "Bal",
	"Games left": "Games",
	timeLeft:     "Left",
}

// topLine draws the title and the figures, and returns its height. They close
// up when crowded, then their names are shortened, and then the title is.
func (c *canvas) topLine(top view.TopLine, ofTable bool) int {
	most, _ := barRows(c.cols)
	title, how := c.style.inked(top.Title), fit{gap: 3}
	rows := c.figures(top, title, how, measure)
	for title != "" && rows > most {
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
		rows = c.figures(top, title, how, measure)
	}
	if ofTable {
		rows = most
	}
	c.band(0, rows, c.bar)
	c.write(1, 0, keycap, title, c.bar)
	c.figures(top, title, how, paint)
	return rows
}

// A pass over a bar either only measures it, or paints it too.
type pass bool

const (
	measure pass = false
	paint   pass = true
)

// figures returns the rows that the top line takes.
func (c *canvas) figures(top view.TopLine, title string, how fit, pass pass) int {
	if width(title) >= c.cols {
		return c.rows
	}
	p := c.newPen(how)
	p.take(width(title))
	figure := func(name, value, unit string) {
		if how.short {
			if short, has := shortNames[name]; has {
				name = short
			}
		}
		lead := len(name) + min(1, len(name))
		at := p.take(lead + width(value) + len(unit))
		if pass == paint {
			c.write(at.X, at.Y, body, name, c.bar)
			end := c.write(at.X+lead, at.Y, strong, value, c.bar)
			c.write(end, at.Y, strong, unit, c.bar)
		}
	}
	for _, f := range top.Figures {
		figure(f.Name, c.style.words(f.Value), "")
	}
	if top.MinutesLeft > 0 {
		figure(timeLeft, strconv.Itoa(top.MinutesLeft), " min")
	}
	return p.Y + 1
}
