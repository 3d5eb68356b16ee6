package look

import (
	"fmt"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
)

// A grid is a ranking with its columns measured.
type grid struct {
	view.Ranking
	cols         int
	leadWidth    int
	figureWidths []int
}

func newGrid(r view.Ranking, cols int) grid {
	g := grid{Ranking: r, cols: cols, figureWidths: make([]int, len(r.Columns))}
	widen := func(figures []string) {
		for i, figure := range figures {
			g.figureWidths[i] = max(g.figureWidths[i], width(figure))
		}
	}
	widen(r.Headings())
	for _, row := range r.Rows {
		g.leadWidth = max(g.leadWidth, width(g.lead(row)))
		widen(row.Figures.Under(r.Columns))
	}
	return g
}

func (g grid) lead(r game.Row) string { return fmt.Sprintf("%-*s", g.LabelWidth, harmless(r.Lead())) }

// line never cuts figures: long ones shorten the name.
func (g grid) line(left string, color ink, figures []string) row {
	right := ""
	for i, w := range g.figureWidths {
		right += fmt.Sprintf(" %*s ", w, figures[i])
	}
	left = cutName(left, g.cols-width(right))
	return textRow(spread(color.on(left), aside.on(strings.TrimPrefix(right, " ")), g.cols))
}

func (f flow) ranking(r view.Ranking, cols int) []row {
	if r.Room > 0 {
		r.Ranking = r.Top(r.Room)
	}
	if f.style.Plain {
		return f.rankingRows(newGrid(r, min(cols, narrowestColumn)))
	}
	const frameWidth = 2
	g := newGrid(r, cols-frameWidth)
	rows := f.rankingRows(g)
	// Empty lines keep rankings side by side the same height, which a narrow window cannot afford.
	window, _ := f.style.size()
	for len(rows) <= r.Room && window >= ansi.Width-1 {
		rows = append(rows, textRow(""))
	}
	// Each row paints its own part of the frame, since a part of a page may end at any.
	rows = append(rows, textRow(""))
	for y := range rows {
		last := y == len(rows)-1
		rows[y][0].x = 1
		rows[y] = append(rows[y], span{paint: func(c *canvas, at Point) {
			c.frameRow(rectangle(at.X, at.Y, cols, 1), y == 0, last)
			if y > 0 && y <= len(g.Rows) {
				c.markRow(at, g, y)
			}
		}})
	}
	return rows
}

func (f flow) rankingRows(g grid) []row {
	rows := []row{g.line(" "+harmless(g.Title), heading, g.Headings())}
	if len(g.Rows) == 0 {
		return append(rows, textRow(" Nobody yet."))
	}
	for i, r := range g.Rows {
		color, lead := body, " "
		if g.Me != 0 && r.Player == g.Me || g.Me == 0 && i == 0 {
			color = keycap
		}
		if g.leadWidth > 0 {
			lead += fmt.Sprintf("%*s ", g.leadWidth, g.lead(r))
		}
		if g.Rows[0].ShowsPlace() && !f.style.Plain {
			lead += " " // for a medal's edge
		}
		rows = append(rows, g.line(lead+f.style.name(r.Name, r.Player), color, r.Figures.Under(g.Columns)))
	}
	return rows
}

// cutName shares the room with a closing bracket's words, which tell a player from a
// namesake, or name their BBS.
func cutName(text string, cols int) string {
	at := strings.LastIndex(text, " (")
	if width(text) <= cols || at < 0 || !strings.HasSuffix(text, ")") {
		return cut(text, cols)
	}
	bracket := text[at:]
	name := strings.TrimRight(cut(text[:at], max(cols/2, cols-width(bracket))), " ")
	if width(name)+width(bracket) <= cols {
		return name + bracket
	}
	return name + strings.TrimRight(cut(bracket, cols-width(name)-2), " ") + ".)"
}

// frameRow draws a row of a frame, whose top goes through the row of headings.
func (c *canvas) frameRow(area rect, first, last bool) {
	o, style := c.thinOutline(), ansi.Style{FG: c.frame, BG: c.paper}
	if c.colorless {
		if first {
			c.rule(area, '-', style)
		}
		return
	}
	left, right := o[upright], o[upright]
	switch {
	case first:
		left, right = o[topLeft], o[topRight]
		c.rule(area, o[level], style)
	case last:
		left, right = o[bottomLeft], o[bottomRight]
		c.Fill(area.x, area.y, area.w, 1, o[level], style)
	}
	c.Put(area.x, area.y, left, style)
	c.Put(area.x+area.w-1, area.y, right, style)
}

// markRow gives a row, counted from 1, its medal and the cursor.
func (c *canvas) markRow(at Point, g grid, number int) {
	r := g.Rows[number-1]
	if medal := r.Medal(); medal > 0 && medal <= len(c.medals) && !c.colorless {
		c.Text(at.X+g.leadWidth, at.Y, " "+r.Lead()+" ", c.medals[medal-1])
	}
	if number == g.Cursor {
		c.write(at.X, at.Y, keycap, ">", c.paper)
	}
}

// rule draws a line through the wider gaps between a row's words.
func (c *canvas) rule(area rect, line rune, style ansi.Style) {
	free := func(x int) bool {
		r := c.At(x, area.y).Rune
		return r == ' ' || r == line
	}
	for x := area.x + 1; x < area.x+area.w-1; x++ {
		if free(x-1) && free(x) && free(x+1) {
			c.Put(x, area.y, line, style)
		}
	}
}
