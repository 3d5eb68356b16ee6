package look

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/view"
)

// calendar marks a day with a star as well as a colour.
func (f flow) calendar(month view.Calendar, cols int) []row {
	if f.style.Plain {
		var days []string
		for _, day := range month.Won {
			days = append(days, strconv.Itoa(day))
		}
		return paragraph("Days won in "+month.Name+": "+cmp.Or(strings.Join(days, ", "), "none")+".", cols)
	}
	cells := slices.Repeat([]string{"   "}, month.Blanks)
	for day := 1; day <= month.Days; day++ {
		if slices.Contains(month.Won, day) {
			cells = append(cells, good.on(fmt.Sprintf("%2d*", day)))
		} else {
			cells = append(cells, aside.on(fmt.Sprintf("%2d ", day)))
		}
	}
	rows := []row{textRow(heading.on(month.Name)), textRow("Mo  Tu  We  Th  Fr  Sa  Su")}
	for week := range slices.Chunk(cells, 7) {
		rows = append(rows, textRow(strings.Join(week, " ")))
	}
	return rows
}
