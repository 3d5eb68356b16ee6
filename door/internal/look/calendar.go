package look

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Calendar is a month, with some of its days marked.
type Calendar struct {
	Name   string
	Blanks int // days of the first week, from Monday, before the 1st
	Days   int
	Marked []int
}

// flow marks a day with a star as well as a colour.
func (m Calendar) flow(s Style, cols int) []row {
	if s.Plain {
		days := strings.ReplaceAll(strings.Trim(fmt.Sprint(m.Marked), "[]"), " ", ", ")
		return Text{"Days won in " + m.Name + ": " + cmp.Or(days, "none") + "."}.flow(s, cols)
	}
	cells := slices.Repeat([]string{"   "}, m.Blanks)
	for day := 1; day <= m.Days; day++ {
		if slices.Contains(m.Marked, day) {
			cells = append(cells, Good.On(fmt.Sprintf("%2d*", day)))
		} else {
			cells = append(cells, Aside.On(fmt.Sprintf("%2d ", day)))
		}
	}
	rows := []row{textRow(Heading.On(m.Name)), textRow("Mo  Tu  We  Th  Fr  Sa  Su")}
	for week := range slices.Chunk(cells, 7) {
		rows = append(rows, textRow(strings.Join(week, " ")))
	}
	return rows
}
