package look

import (
	"fmt"

	"soldoor/door/internal/view"
)

// chart draws bars, two steps to a row, with a W under a win.
func (f flow) chart(chart view.Chart, cols int) []row {
	if len(chart.Games) == 0 {
		return nil
	}
	if f.style.Plain {
		return paragraph(chart.InWords(), cols)
	}
	const height = 5
	low, high := 0, 1
	for _, g := range chart.Games {
		low, high = min(low, g.Score), max(high, g.Score)
	}
	lines := make([]string, height+1)
	lines[0], lines[height-1] = chart.Mode.Points(high), chart.Mode.Points(low)
	for i := range lines {
		lines[i] = aside.on(fmt.Sprintf("%7s ", lines[i]))
	}
	fillings := []string{"  ", "▄ ", "█ "}
	for _, g := range chart.Games {
		steps := 1 + (g.Score-low)*(2*height-1)/(high-low)
		color, mark := aside, "  "
		if g.Won {
			color, mark = good, "W "
		}
		for y := range height {
			stepsBelow := 2 * (height - 1 - y)
			lines[y] += color.on(fillings[min(2, max(0, steps-stepsBelow))])
		}
		lines[height] += color.on(mark)
	}
	rows := paragraph(heading.on("Recent games"), cols)
	for _, line := range lines {
		rows = append(rows, paragraph(line, cols)...)
	}
	return rows
}
