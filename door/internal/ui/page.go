package ui

import (
	"strconv"
	"strings"

	"soldoor/ansi"
)

// The two columns of a page. Each is narrow enough for plain mode.
const (
	leftPanel  = 2
	rightPanel = 42
	panelWidth = 36
)

// A page is the view of any screen but the table: blocks of text that are
// placed on an ANSI terminal, and printed one after another in plain mode.
type page struct {
	title    string
	readings []reading
	titleArt bool
	panels   []panel
	picture  func(*canvas) // left out in plain mode
	message  string        // shown when there is no news
	legends  []legend
}

type panel struct {
	point
	lines []string
	// items, if set, has the key that a click on each line presses.
	items    []key
	selected key
	// announced is set where a message tells of each change, so that plain
	// mode prints the panel again only if it gains or loses a line.
	announced bool
}

func textAt(x, y int, lines ...string) panel { return panel{point: point{x, y}, lines: lines} }

// add appends a line that stands for a key.
func (p *panel) add(k key, text string) {
	p.items = append(p.items, k)
	if k != noKey {
		text = keycap.on(string(k)) + "  " + text
	}
	p.lines = append(p.lines, text)
}

func (p page) draw(c *canvas) {
	c.Clear(c.ui.rows(), c.paper)
	c.topLine(p.title, p.readings)
	if p.titleArt {
		c.titleArt()
	}
	for _, panel := range p.panels {
		panel.draw(c)
	}
	if p.picture != nil {
		p.picture(c)
	}
	c.bottomLines(p.message, p.legends)
}

func (p panel) draw(c *canvas) {
	y := p.y
	for i, text := range p.lines {
		bg := c.paper
		if i < len(p.items) {
			c.clickable(rect{p.x, y, panelWidth + 1, 1}, p.items[i])
			if p.items[i] != noKey && p.items[i] == p.selected {
				bg, text = c.selection(), spread(text, "", panelWidth+1)
				c.write(p.x-1, y, keycap.on(">"), bg)
			}
		}
		for _, row := range wrap(text, ansi.Width-1-p.x) {
			c.write(p.x, y, row, bg)
			y++
		}
	}
}

// selection is the background of a menu's chosen line.
func (c *canvas) selection() ansi.Color {
	if c.bar == c.paper {
		return c.felt
	}
	return c.bar
}

func (p page) sections() []section {
	top := []string{strings.ToUpper(p.title)}
	for _, r := range p.readings {
		top = append(top, r.String())
	}
	all := []section{{lines: []string{"", strings.Join(top, ", ")}, heading: true}}
	for _, panel := range p.panels {
		s := section{lines: panel.lines}
		if panel.announced {
			s.state = strconv.Itoa(len(s.lines))
		}
		all = append(all, s)
	}
	if len(p.legends) > 0 {
		all = append(all, section{lines: []string{legendsInWords(p.legends)}})
	}
	return append(all, section{lines: []string{p.message}, standing: true})
}
