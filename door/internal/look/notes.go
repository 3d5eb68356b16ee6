package look

import (
	"strings"

	"soldoor/door/internal/view"
)

// mostNotes returns the rows that notes may take, or 0 for any number.
func (f flow) mostNotes() int {
	if f.bulletin {
		return BulletinBodyRows
	}
	return 0
}

// notes takes no more than so many rows, with the title, unless that is 0.
func (f flow) notes(notes view.Notes, cols, most int) []row {
	items := make([]hanging, len(notes.Items))
	for i, note := range notes.Items {
		items[i] = hanging{label: "-", text: f.style.inked(note.Text)}
		if !note.Time.IsZero() {
			items[i].label = note.Time.Format("Jan _2")
		}
		if f.bulletin {
			items[i].label = " " + items[i].label + " "
		}
	}
	rows, shown := hang(notes.Title, items, cols, most)
	for _, note := range notes.Items[:shown] {
		note.Show()
	}
	return rows
}

// A hanging is a sentence whose lines hang from a label.
type hanging struct{ label, text string }

// hang shows whole items, in order, while they fit. Only the first may be cut short.
func hang(title string, items []hanging, cols, most int) (rows []row, shown int) {
	if len(items) == 0 {
		return nil, 0
	}
	if title != "" {
		rows = append(rows, textRow(heading.on(title)))
	}
	indent := 0
	for _, item := range items {
		indent = max(indent, width(item.label)+1)
	}
	for i, item := range items {
		lines := breakLines(item.text, cols-indent)
		if room := most - len(rows); most > 0 && len(lines) > room {
			if i > 0 || room < 1 {
				break
			}
			lines = trailOff(lines[:room], cols-indent)
		}
		label := aside.on(item.label)
		for _, line := range lines {
			rows = append(rows, textRow(label+strings.Repeat(" ", indent-width(label))+line))
			label = ""
		}
		shown++
	}
	return rows, shown
}

func trailOff(lines []string, cols int) []string {
	const more = "..."
	last, _ := firstLine(lines[len(lines)-1], cols-len(more))
	lines[len(lines)-1] = last + more
	return lines
}
