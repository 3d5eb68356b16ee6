package look

import (
	"fmt"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/game"
)

// A List is a ranking, or any other players with their figures.
type List struct {
	game.Ranking
	Height int           // rows under its title, however few it has; 0 for all
	Cursor int           // the row that is pointed at, from 1; 0 for none
	Me     game.PlayerID // whose row stands out; with nobody's, the first does
	// LabelWidth, if set, puts the rows' labels at the left of so many columns.
	LabelWidth int
}

func (l List) flow(s Style, cols int) []row {
	if l.Height > 0 {
		l.Ranking = l.Top(l.Height)
	}
	if s.Plain {
		cols = min(cols, narrowestColumn)
	} else {
		cols -= 2 // for the frame
	}
	headings, figures := l.Headings(), make([][]string, len(l.Rows))
	labels, widths := 0, make([]int, len(headings))
	for i, r := range l.Rows {
		labels = max(labels, width(l.lead(r)))
		figures[i] = r.Figures.Under(l.Columns)
	}
	for _, words := range append(figures, headings) {
		for i := range widths {
			widths[i] = max(widths[i], width(words[i]))
		}
	}
	// Figures are never cut: long ones shorten the name.
	line := func(left string, ink Ink, figures []string) string {
		right := ""
		for i, w := range widths {
			right += fmt.Sprintf(" %*s ", w, figures[i])
		}
		return spread(ink.On(cutName(left, cols-width(right))), Aside.On(right[min(1, len(right)):]), cols)
	}

	rows := []row{textRow(line(" "+l.Title, Heading, headings))}
	for i, r := range l.Rows {
		ink, label := body, ""
		if l.Me != 0 && r.Player == l.Me || l.Me == 0 && i == 0 {
			ink = Keycap
		}
		if labels > 0 {
			label = fmt.Sprintf("%*s ", labels, l.lead(r))
		}
		if l.hasMedals() && !s.Plain {
			label += " "
		}
		rows = append(rows, textRow(line(" "+label+s.Name(withoutInk(r.Name), r.Player), ink, figures[i])))
	}
	if len(l.Rows) == 0 {
		rows = append(rows, textRow(" Nobody yet."))
	}
	if s.Plain {
		return rows
	}
	// Empty lines keep lists side by side the same height, which a narrow window cannot afford.
	for window, _ := s.size(); len(rows) <= l.Height && window >= ansi.Width-1; {
		rows = append(rows, textRow(""))
	}
	return l.framed(rows, cols+2, labels)
}

// cutName shares the room with a closing bracket's words, which tell a player from a
// namesake, or name their BBS.
func cutName(text string, cols int) string {
	at := strings.LastIndex(text, " (")
	if width(text) <= cols || at < 0 || !strings.HasSuffix(text, ")") {
		return cut(text, cols)
	}
	name := strings.TrimRight(cut(text[:at], max(cols/2, cols-width(text[at:]))), " ")
	if width(name)+width(text[at:]) <= cols {
		return name + text[at:]
	}
	return name + strings.TrimRight(cut(text[at:], cols-width(name)-2), " ") + ".)"
}

func (l List) lead(r game.Row) string { return fmt.Sprintf("%-*s", l.LabelWidth, r.Lead()) }

func (l List) hasMedals() bool { return len(l.Rows) > 0 && l.Rows[0].ShowsPlace() }

// medal returns that of a row, counted from 1, or 0 if it has none.
func (l List) medal(row int) int {
	if row < 1 || row > len(l.Rows) {
		return 0
	}
	return l.Rows[row-1].Medal()
}

// framed puts a list's rows in a frame, whose top is the row of headings. Each row
// paints its own part, since a leaf may end at any.
func (l List) framed(rows []row, cols, labels int) []row {
	rows = append(rows, textRow(""))
	for y := range rows {
		rows[y][0].x = 1
		rows[y] = append(rows[y], span{paint: func(c *canvas, at Point) {
			o, style := c.thinOutline(), ansi.Style{FG: c.frame, BG: c.paper}
			left, right := o[5], o[5]
			switch {
			case c.colorless && y == 0:
				c.rule(at, cols, '-', style)
			case y == 0:
				left, right = o[0], o[1]
				c.rule(at, cols, o[4], style)
			case c.colorless:
			case y == len(rows)-1:
				left, right = o[3], o[2]
				c.Fill(at.X, at.Y, cols, 1, o[4], style)
			case l.medal(y) > 0 && l.medal(y) <= len(c.medals):
				c.Text(at.X+labels, at.Y, " "+l.Rows[y-1].Lead()+" ", c.medals[l.medal(y)-1])
			}
			if !c.colorless {
				c.Put(at.X, at.Y, left, style)
				c.Put(at.X+cols-1, at.Y, right, style)
			}
			if y > 0 && y == l.Cursor && y <= len(l.Rows) {
				c.write(at.X, at.Y, Keycap, ">", c.paper)
			}
		}})
	}
	return rows
}

// rule draws a line through the wider gaps between a row's words.
func (c *canvas) rule(at Point, cols int, line rune, style ansi.Style) {
	free := func(x int) bool { r := c.At(x, at.Y).Rune; return r == ' ' || r == line }
	for x := at.X + 1; x < at.X+cols-1; x++ {
		if free(x-1) && free(x) && free(x+1) {
			c.Put(x, at.Y, line, style)
		}
	}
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
