package look

import (
	"cmp"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// bars draws what every screen has: the top line, the message and the keys. It
// returns the rows between them.
func (c *canvas) bars() (top, bottom int) {
	top, bottom = c.topLine(c.view.TopLine(), c.isTable()), c.keyLine()
	if question := c.view.Question; question != nil {
		return top, c.paragraph(bottom, keycap, questionInWords(question), c.paper)
	}
	// A notice has the message's row, unless that is needed: another would cover cards.
	if v := c.view; len(v.Notice.Text) > 0 && v.Waiting+v.Status+v.Message.Text.String() == "" {
		return top, bottom
	}
	return top, c.paragraph(bottom, strong, c.message(), c.paper)
}

func questionInWords(q *view.Question) string {
	return harmless(strings.TrimSpace(q.Text+" "+q.KeysTip)) + " (Y/N)"
}

// message returns the most pressing of all that could have the line above the keys.
func (c *canvas) message() string {
	v := c.view
	if news := cmp.Or(v.Waiting, c.style.inked(v.Message.Text)); news != "" {
		return news
	}
	if v.Race != nil && v.Status == "" {
		return c.style.raceTrack(v.Race)
	}
	if c.dragging && v.Status != "" {
		return harmless(v.Status)
	}
	return statusWithTip(v)
}

func statusWithTip(v *view.View) string {
	if v.Status == "" || v.KeysTip == "" {
		return harmless(v.Status + v.KeysTip)
	}
	return harmless(v.Status + " " + v.KeysTip)
}

// paragraph draws a text so that it ends above a row, and returns its first row.
func (c *canvas) paragraph(below int, first ink, text string, bg ansi.Color) (top int) {
	top = below - 1
	for _, rest := firstLine(text, c.cols-1); rest != ""; _, rest = firstLine(rest, c.cols-1) {
		top--
	}
	for y := top; y < below; y++ {
		var line string
		line, text = firstLine(text, c.cols-1)
		c.FillRow(y, bg)
		c.write(1, y, first, line, bg)
	}
	return top
}

// A fit is how tightly a bar is set.
type fit struct {
	gap   int
	short bool // in fewer words
	bare  bool // keys with only the start of their labels
}

// A pen goes along a bar, and on to its next row where an item would not fit.
type pen struct {
	Point
	cols, gap int
}

func (c *canvas) newPen(how fit) pen { return pen{Point: point(1, 0), cols: c.cols, gap: how.gap} }

// take returns the place for an item.
func (p *pen) take(w int) Point {
	if p.X+w > p.cols && p.X > 1 {
		p.Point = point(1, p.Y+1)
	}
	at := p.Point
	p.X += w + p.gap
	return at
}
