package look

import "strings"

// Notes are sentences, each hanging from a label.
type Notes struct {
	Title string // may be empty
	Items []Note
	Rows  int // the most that they may take, with the title; 0 for any number
}

// A Note is one of [Notes].
type Note struct{ Label, Text string }

// flow shows whole items, in order, while they fit. Only the first may be cut short.
func (n Notes) flow(_ Style, cols int) (rows []row) {
	if len(n.Items) == 0 {
		return nil
	}
	if n.Title != "" {
		rows = append(rows, textRow(Heading.On(n.Title)))
	}
	indent := 0
	for _, item := range n.Items {
		indent = max(indent, width(item.Label)+1)
	}
	for i, item := range n.Items {
		lines := breakLines(item.Text, cols-indent)
		if room := n.Rows - len(rows); n.Rows > 0 && len(lines) > room {
			if i > 0 || room < 1 {
				break
			}
			const more = "..."
			lines = lines[:room]
			last, _ := firstLine(lines[room-1], cols-indent-len(more))
			lines[room-1] = last + more
		}
		for _, line := range lines {
			rows = append(rows, textRow(item.Label+strings.Repeat(" ", indent-width(item.Label))+line))
			item.Label = ""
		}
	}
	return rows
}

// breakLines differs from wrap in breaking a word that is too long, as a player's may be.
func breakLines(text string, cells int) (lines []string) {
	for text != "" {
		var line string
		line, text = firstLine(text, cells)
		lines = append(lines, inkAtEnd(lines)+line)
	}
	return lines
}
