package look

import (
	"fmt"
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// Blocks stand side by side where each can have narrowestColumn.
const (
	narrowestColumn = 36
	widestMenu      = 49
	gutter          = 3
)

// A flow lays blocks out as rows.
type flow struct {
	style    Style
	pictures Pictures
	typed    []rune // into the page's form
	room     int    // the rows between the bars
	bulletin bool
}

// A row is a line of a page. A nil one is a gap, which may be closed up.
type row []span

// A span is a stretch of one row. Plain mode has only its text.
type span struct {
	x, cols int
	text    string
	command string // what a click gives
	shaded  bool   // it has the selection's background
	focused bool   // its part of a tall page is the one that shows
	paint   func(c *canvas, at Point)
}

func textRow(text string) row { return row{{text: text}} }

// painted returns blank rows on which something is painted.
func painted(rows int, paint func(*canvas, Point)) []row {
	blank := slices.Repeat([]row{{{}}}, rows)
	blank[0] = row{{paint: paint}}
	return blank
}

// block returns the rows of a block, which may be nil, at a width.
func (f flow) block(block view.Block, cols int) []row {
	switch b := block.(type) {
	case nil:
		return nil
	case view.Stack:
		return f.stack(b, cols)
	case view.Lines:
		return f.lines(b, cols)
	case view.Beside:
		return f.beside(b, cols)
	case view.Sidebar:
		return f.sidebar(b, cols)
	case view.Lobby:
		return f.lobby(b, cols)
	case view.Text:
		return paragraph(f.style.inked(b), cols)
	case view.Masthead:
		return f.masthead(b, cols)
	case view.Verdict:
		return f.verdict(b, cols)
	case view.Facts:
		return f.facts(b, cols)
	case view.Terms:
		return f.terms(b, cols)
	case view.KeysHelp:
		return f.terms(append(b.Terms(), mouseHelp), cols)
	case view.Menu:
		return f.menu(b, cols)
	case view.Tabs:
		return f.tabs(b, cols)
	case *view.Form:
		return f.form(b, cols)
	case view.Ranking:
		return f.ranking(b, cols)
	case view.Notes:
		return f.notes(b, cols, f.mostNotes())
	case view.Progress:
		return paragraph(progressBar(b), cols)
	case view.Calendar:
		return f.calendar(b, cols)
	case view.Chart:
		return f.chart(b, cols)
	case view.SampleCards:
		return f.sampleCards()
	}
	panic(fmt.Sprintf("look cannot lay out a %T", block))
}

func (f flow) stack(blocks []view.Block, cols int) (rows []row) {
	for _, block := range blocks {
		rows = withGap(rows, f.block(block, cols))
	}
	return rows
}

// withGap puts rows under others, with a gap unless either has none.
func withGap(rows, more []row) []row {
	if len(rows) > 0 && len(more) > 0 {
		rows = append(rows, nil)
	}
	return append(rows, more...)
}

func (f flow) lines(blocks view.Lines, cols int) (rows []row) {
	for _, block := range blocks {
		rows = append(rows, f.block(block, cols)...)
	}
	return rows
}

// columnWidth returns that of each of some blocks side by side, and whether that will do.
func columnWidth(cols, blocks int) (width int, enough bool) {
	width = (cols+gutter)/max(1, blocks) - gutter
	return width, width >= narrowestColumn
}

func (f flow) beside(blocks view.Beside, cols int) (rows []row) {
	each, enough := columnWidth(cols, len(blocks))
	if !enough {
		return f.stack(blocks, cols)
	}
	for i, block := range blocks {
		rows = addColumn(rows, f.block(block, each), i*(each+gutter))
	}
	return rows
}

func (f flow) sidebar(b view.Sidebar, cols int) []row {
	side := cols * 2 / 5
	return addColumn(f.block(b.Main, cols-side-gutter), f.block(b.Side, side), cols-side)
}

func addColumn(rows, column []row, x int) []row {
	for y, r := range column {
		if y == len(rows) {
			rows = append(rows, nil)
		}
		for _, sp := range r {
			sp.x += x
			rows[y] = append(rows[y], sp)
		}
	}
	return rows
}

func (c *canvas) rowsAt(at Point, rows []row) {
	for y, r := range rows {
		for _, sp := range r {
			c.span(at.plus(sp.x, y), sp)
		}
	}
}

func (c *canvas) span(at Point, sp span) {
	bg := c.paper
	if sp.shaded {
		bg = c.selection
		c.Fill(at.X, at.Y, sp.cols, 1, ' ', ansi.Style{BG: bg})
	}
	c.clickable(rectangle(at.X, at.Y, sp.cols, 1), sp.command)
	c.write(at.X, at.Y, body, sp.text, bg)
	if sp.paint != nil {
		sp.paint(c, at)
	}
}
