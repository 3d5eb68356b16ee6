package look

import (
	"fmt"
	"strings"

	"soldoor/door/internal/game"
)

// Text is paragraphs.
type Text []string

func (t Text) flow(_ Style, cols int) (rows []row) {
	for _, paragraph := range t {
		if paragraph == "" {
			rows = append(rows, nil)
			continue
		}
		for _, line := range wrap(paragraph, cols) {
			rows = append(rows, textRow(line))
		}
	}
	return rows
}

// A Caption is text that plain mode does without.
type Caption string

func (t Caption) flow(s Style, cols int) []row {
	if s.Plain {
		return nil
	}
	return Text{Aside.On(string(t))}.flow(s, cols)
}

// Facts are names, each with a value at the other end of the line.
type Facts struct {
	Title string
	Rows  [][2]string
}

func (f Facts) flow(s Style, cols int) []row {
	cols = s.menuWidth(cols)
	rows := []row{textRow(Heading.On(f.Title))}
	for _, r := range f.Rows {
		rows = append(rows, textRow(spread(r[0], Strong.On(r[1]), cols)))
	}
	return rows
}

// menuWidth keeps the two ends of a line within sight of each other.
func (s Style) menuWidth(cols int) int {
	if s.Plain {
		return min(cols, narrowestColumn)
	}
	return min(cols, widestMenu)
}

// Terms are keys or points, each with its meaning beside it.
type Terms [][2]string

func (t Terms) flow(_ Style, cols int) (rows []row) {
	indent := 0
	for _, term := range t {
		indent = max(indent, width(term[0])+2)
	}
	for _, term := range t {
		for _, line := range wrap(term[1], cols-indent) {
			rows = append(rows, textRow(Keycap.On(fmt.Sprintf("%-*s", indent, term[0]))+line))
			term[0] = ""
		}
	}
	return rows
}

// A Menu is choices, each by a key or a click.
type Menu struct {
	Items    []Item
	Selected rune
	// Announced is set where a message tells of each change, so that plain
	// mode prints the menu again only if it gains or loses a line.
	Announced bool
}

// An Item is a line of a Menu. The zero Item is a gap.
type Item struct {
	Key         rune
	Name, State string
}

func (m Menu) flow(s Style, cols int) (rows []row) {
	cols = s.menuWidth(cols)
	for _, item := range m.Items {
		if item.Key == 0 {
			rows = append(rows, nil)
			continue
		}
		r := row{{cols: cols, key: item.Key, text: spread(Keycap.On(string(item.Key))+"  "+item.Name, item.State, cols)}}
		if r[0].shaded = item.Key == m.Selected && !s.Plain; r[0].shaded {
			r = append(r, span{x: -1, cols: 1, text: Keycap.On(">"), shaded: true, focused: true})
		}
		rows = append(rows, r)
	}
	return rows
}

// Tabs are names in a row, of which one is chosen. Plain mode does without.
type Tabs struct {
	Items    []Item
	Selected rune
}

func (t Tabs) flow(s Style, cols int) (rows []row) {
	if s.Plain {
		return nil
	}
	x := cols
	for _, item := range t.Items {
		tab := span{cols: width(item.Name) + 2, key: item.Key, text: " " + item.Name + " ", shaded: item.Key == t.Selected}
		if tab.shaded {
			tab.text = Keycap.On("[" + item.Name + "]")
		}
		if x+tab.cols > cols {
			rows, x = append(rows, nil), 0
		}
		tab.x, x = x, x+tab.cols+1
		rows[len(rows)-1] = append(rows[len(rows)-1], tab)
	}
	return rows
}

// A Field is a line of text being typed. Plain mode has the prompt in its place.
type Field struct{ Label, Text string }

func (f Field) flow(s Style, cols int) []row {
	if s.Plain {
		return nil
	}
	const widest = 30
	x := width(f.Label) + 2
	cols = min(widest, cols-x)
	shown := []rune(f.Text)
	shown = shown[max(0, len(shown)-cols+1):]
	return []row{{
		{text: Heading.On(f.Label + ": ")},
		{x: x, cols: cols, text: Strong.On(string(shown)), shaded: true, focused: true, paint: func(c *canvas, at Point) { c.ShowCursor(at.X+len(shown), at.Y) }},
	}}
}

// Progress returns the daily challenge's bar.
func Progress(days int) string {
	const cells = game.FullProgress * 2 / 3
	return fmt.Sprintf("Progress %s %d/%d", meter(days, game.FullProgress, cells, Good), days, game.FullProgress)
}

// meter returns a bar that is partly filled. It rounds up, so that any part shows.
func meter(part, whole, cells int, ink Ink) string {
	done := (part*cells + whole - 1) / whole
	return ink.On(strings.Repeat("█", done)) + Aside.On(strings.Repeat("·", cells-done))
}
