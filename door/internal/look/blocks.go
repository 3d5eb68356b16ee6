package look

import (
	"fmt"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
)

// paragraph returns a gap for an empty text.
func paragraph(text string, cols int) (rows []row) {
	if text == "" {
		return []row{nil}
	}
	for _, line := range wrap(text, cols) {
		rows = append(rows, textRow(line))
	}
	return rows
}

// menuWidth keeps the two ends of a line within sight of each other.
func (f flow) menuWidth(cols int) int {
	if f.style.Plain {
		return min(cols, narrowestColumn)
	}
	return min(cols, widestMenu)
}

func (f flow) facts(facts view.Facts, cols int) []row {
	rows := []row{textRow(heading.on(harmless(facts.Title)))}
	for _, fact := range facts.Rows {
		name, value := f.style.inked(fact.Name), f.style.inked(fact.Value)
		rows = append(rows, textRow(spread(name, strong.on(value), f.menuWidth(cols))))
	}
	return rows
}

func (f flow) terms(terms view.Terms, cols int) (rows []row) {
	indent := 0
	for _, term := range terms {
		indent = max(indent, width(f.style.inked(term.Name))+2)
	}
	for _, term := range terms {
		name := f.style.inked(term.Name)
		for _, line := range wrap(f.style.inked(term.Value), cols-indent) {
			rows = append(rows, textRow(keycap.on(fmt.Sprintf("%-*s", indent, name))+line))
			name = ""
		}
	}
	return rows
}

func (f flow) menu(menu view.Menu, cols int) (rows []row) {
	cols = f.menuWidth(cols)
	for i, item := range menu.Items {
		if item.StartsGroup {
			rows = append(rows, nil)
		}
		name := keycap.on(view.KeyName(item.Command.Keys)) + "  " + f.style.inked(item.Name)
		state := f.style.inked(item.State)
		if !f.style.Plain {
			name = shorten(name, cols-width(state)-1)
		}
		line := span{cols: cols, command: item.Command.Name, text: spread(name, state, cols)}
		if i != menu.Selected || f.style.Plain {
			rows = append(rows, row{line})
			continue
		}
		line.shaded = true
		rows = append(rows, row{line, {x: -1, cols: 1, text: keycap.on(">"), shaded: true, focused: true}})
	}
	return rows
}

// shorten trails off a text that is wider than so many cells.
func shorten(text string, cells int) string {
	const fewestCells = 12
	if cells = max(cells, fewestCells); width(text) <= cells {
		return text
	}
	return trailOff([]string{text}, cells)[0]
}

// caption tells of the selected item of a page's menu. Without a menu it has no rows.
func (f flow) caption(page *view.Page, cols int) []row {
	menu, has := page.Menu()
	if !has {
		return nil
	}
	return paragraph(aside.on(harmless(menu.Items[menu.Selected].Command.Help)), cols)
}

func (f flow) tabs(tabs view.Tabs, cols int) (rows []row) {
	if f.style.Plain {
		return nil
	}
	x := cols
	for i, c := range tabs.Commands {
		tab := span{cols: width(c.Label) + 2, command: c.Name, text: " " + c.Label + " "}
		if i == tabs.Selected {
			tab.shaded, tab.text = true, keycap.on("["+c.Label+"]")
		}
		if x+tab.cols > cols {
			rows, x = append(rows, nil), 0
		}
		tab.x = x
		x += tab.cols + 1
		rows[len(rows)-1] = append(rows[len(rows)-1], tab)
	}
	return rows
}

// form has no rows in plain mode, where the prompt takes its place.
func (f flow) form(form *view.Form, cols int) []row {
	if f.style.Plain {
		return nil
	}
	const widest = 30
	x := width(form.Label) + 2
	room := min(widest, cols-x)
	shown := []rune(shownText(form, f.typed))
	shown = shown[max(0, len(shown)-room+1):]
	showCursor := func(c *canvas, at Point) { c.ShowCursor(at.X+len(shown), at.Y) }
	rows := []row{{
		{text: heading.on(form.Label + ": ")},
		{x: x, cols: room, text: strong.on(string(shown)), shaded: true, focused: true, paint: showCursor},
	}}
	if !form.Counted {
		return rows
	}
	// Such a line is longer than its field, so it is also shown whole.
	whole := hanging{label: fmt.Sprintf("%2d/%d", len(f.typed), form.Limit), text: string(f.typed)}
	hung, _ := hang("", []hanging{whole}, cols, 0)
	return withGap(rows, hung)
}

func progressBar(p view.Progress) string {
	const cells = game.FullProgress * 2 / 3
	return fmt.Sprintf("Progress %s %d/%d", meter(p.Days, game.FullProgress, cells, good), p.Days, game.FullProgress)
}

// meter returns a bar that is partly filled. It rounds up, so that any part shows.
func meter(part, whole, cells int, color ink) string {
	done := (part*cells + whole - 1) / whole
	return color.on(strings.Repeat("█", done)) + aside.on(strings.Repeat("·", cells-done))
}
