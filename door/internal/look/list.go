package look

import (
	"fmt"
	"strings"

	"soldoor/door/internal/game"
)

// A List is a ranking, or any other players with their figures.
type List struct {
	game.List
	Height int           // rows under its title, however few it has; 0 for all
	Me     game.PlayerID // whose row stands out; with nobody's, the first does
}

func (l List) flow(s Style, cols int) []row {
	if l.Height > 0 {
		l.List = l.Top(l.Height)
	}
	if s.Plain {
		cols = min(cols, narrowestColumn)
	}
	labels, widths := 0, make([]int, len(l.Headings))
	for _, r := range append([]game.Row{{Figures: l.Headings}}, l.Rows...) {
		labels = max(labels, width(r.Label))
		for i := range widths {
			widths[i] = max(widths[i], width(r.Figures[i]))
		}
	}
	// Figures are never cut: long ones shorten the name.
	line := func(left string, ink Ink, figures []string) string {
		right := ""
		for i, w := range widths {
			right += fmt.Sprintf(" %*s ", w, figures[i])
		}
		return spread(ink.On(cut(left, cols-width(right))), Aside.On(right[min(1, len(right)):]), cols)
	}

	rows := []row{{{cols: cols, ruled: true, text: line(" "+l.Title, Heading, l.Headings)}}}
	for i, r := range l.Rows {
		ink, label := body, ""
		if r.Player == l.Me || l.Me == 0 && i == 0 {
			ink = Keycap
		}
		if labels > 0 {
			label = fmt.Sprintf("%*s ", labels, r.Label)
		}
		rows = append(rows, textRow(line(" "+label+s.Name(withoutInk(r.Name), r.Player), ink, r.Figures)))
	}
	if len(l.Rows) == 0 {
		rows = append(rows, textRow(" Nobody yet."))
	}
	for len(rows) <= l.Height && !s.Plain {
		rows = append(rows, textRow(""))
	}
	return rows
}

// A Chart is the scores of recent games on one board, the latest last.
type Chart []game.Result

// flow draws bars, two steps to a row, with a W under a win.
func (results Chart) flow(s Style, cols int) []row {
	if len(results) == 0 {
		return nil
	}
	const height = 5
	points := results[0].Board.Mode.Points
	low, high, words := 0, 1, make([]string, len(results))
	for i, r := range results {
		low, high = min(low, r.Score), max(high, r.Score)
		if words[i] = points(r.Score); r.Won {
			words[i] += " won"
		}
	}
	if s.Plain {
		return Text{"Recent games: " + strings.Join(words, "; ")}.flow(s, cols)
	}
	lines := make(Text, height+1)
	lines[0], lines[height-1] = points(high), points(low)
	for i := range lines {
		lines[i] = Aside.On(fmt.Sprintf("%7s ", lines[i]))
	}
	for _, r := range results {
		steps := 1 + (r.Score-low)*(2*height-1)/(high-low)
		ink, mark := Aside, "  "
		if r.Won {
			ink, mark = Good, "W "
		}
		for y := range height {
			lines[y] += ink.On([]string{"  ", "▄ ", "█ "}[min(2, max(0, steps-2*(height-1-y)))])
		}
		lines[height] += ink.On(mark)
	}
	return append(Text{Heading.On("Recent games")}, lines...).flow(s, cols)
}
