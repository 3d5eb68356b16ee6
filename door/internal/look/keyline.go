package look

var keyFits = [...]fit{{gap: 2}, {gap: 1}, {gap: 1, short: true}, {gap: 1, short: true, bare: true}}

// keyLine draws the keys with any notice above them, and returns the first row. On a page
// the keys take the rows that they need; the table has only so many to spare.
func (c *canvas) keyLine() (top int) {
	if question := c.view.Question; question != nil {
		c.legends = appendLegends(c.legends[:0], question.Answers)
	} else {
		c.legends = appendScreensLegends(c.legends[:0], c.view)
	}
	_, most := barRows(c.cols)
	var how fit
	var rows int
	for _, how = range keyFits {
		rows = c.keys(0, how, measure)
		if rows <= most || how.gap == 1 && !c.isTable() {
			break
		}
	}
	if c.isTable() {
		rows = max(rows, most)
	}
	top = c.rows - rows
	c.band(top, rows, c.paper)
	c.keys(top, how, paint)
	if notice := c.style.inked(c.view.Notice.Text); notice != "" {
		return c.paragraph(top, keycap, notice, c.selection)
	}
	return top
}

// keys returns the rows that the legends take. Set short, they lose those that cannot
// be clicked.
func (c *canvas) keys(top int, how fit, pass pass) int {
	p := c.newPen(how)
	for i, l := range c.legends {
		if how.short && l.command == "" {
			continue
		}
		// The first and last keys are the ones that a stranger needs.
		if how.bare && i > 0 && i < len(c.legends)-2 {
			l.label = cut(l.label, 2)
		}
		w := width(l.keys) + 1 + width(l.label)
		at := p.take(w)
		if pass == paint {
			c.legend(rectangle(at.X, top+at.Y, w, 1), l)
		}
	}
	return p.Y + 1
}

func (c *canvas) legend(area rect, l legend) {
	keysInk, labelInk := keycap, body
	if l.off {
		keysInk, labelInk = dimmed, dimmed
	}
	end := c.write(area.x, area.y, keysInk, l.keys, c.paper)
	c.write(end+1, area.y, labelInk, l.label, c.paper)
	c.clickable(area, l.command)
	// Each of a pair, such as "4 6", presses itself.
	if l.command != "" && len(l.group) == 2 {
		c.clickable(rectangle(area.x, area.y, 2, 1), l.group[0].Name)
		c.clickable(rectangle(area.x+2, area.y, 1, 1), l.group[1].Name)
	}
}
