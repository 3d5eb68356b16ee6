package look

import (
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A reviewPanel is where a review's graph and words go, at the foot of the felt.
type reviewPanel struct {
	graph   rect
	words   []row
	wordsAt int
}

// reviewPanel gives the graph the rows that it can have without covering a card's name.
func (c *canvas) reviewPanel(review *view.Review, l layout) (p reviewPanel) {
	for _, text := range review.Words {
		p.words = append(p.words, paragraph(c.style.inked(text), c.cols-1)...)
	}
	// Rows are kept for a mistake's words, so that the graph stays where it is.
	kept := 2
	if c.cols < ansi.Width-1 {
		kept = 4
	}
	p.wordsAt = l.floor + 1 - max(kept, len(p.words))

	lastName := 0
	for _, column := range l.piles.Columns {
		lastName = max(lastName, l.columns.Y+min(1, column.FaceDown)+len(column.FaceUp)-1)
	}
	rows := min(max(3, c.rows/5), max(0, p.wordsAt-lastName-1))
	p.graph = rectangle(l.column(0).X, p.wordsAt-rows, l.across(engine.Columns), rows)
	if l.upright {
		p.graph.x, p.graph.w = 0, c.cols
	}
	return p
}

// plot returns the part of the graph that has the curve, beside its scale.
func (p reviewPanel) plot() rect {
	const scale = len("100% ")
	return rectangle(p.graph.x+scale, p.graph.y, p.graph.w-scale-1, p.graph.h)
}

// columnOf returns the column of a plot in which a move is drawn.
func columnOf(move int, review *view.Review, plot rect) int {
	return move * plot.w / (review.Moves + 1)
}

// moveAt returns the move that a column of a plot stands for: the one shown, or a mistake, if it has either.
func moveAt(x int, review *view.Review, plot rect) int {
	last := ((x+1)*(review.Moves+1) - 1) / plot.w
	first := min(last, (x*(review.Moves+1)+plot.w-1)/plot.w)
	for _, move := range append(slices.Clip(review.Mistakes), review.At) {
		if move >= first && move <= last {
			return move
		}
	}
	if x == 0 {
		return 0 // the deal can be reached too
	}
	return last
}

func (f *felt) drawReview(review *view.Review, p reviewPanel) {
	f.band(p.wordsAt, f.rows-p.wordsAt, f.paper)
	f.Fill(p.graph.x, p.graph.y, p.graph.w, p.graph.h, ' ', ansi.Style{BG: f.paper})
	if f.layout.upright {
		f.band(p.graph.y, p.graph.h, f.paper)
	}
	if p.graph.h > 1 {
		f.write(p.graph.x, p.graph.y, aside, "100%", f.paper)
		f.write(p.graph.x+2, p.graph.y+p.graph.h-1, aside, "0%", f.paper)
	}
	for x := range p.plot().w {
		f.graphColumn(review, p.plot(), x)
	}
	f.bars()
	if f.message() == "" {
		f.rowsAt(point(1, p.wordsAt), p.words)
	}
}

// graphColumn draws a bar, two steps to a row. The move shown and a mistake each have a sign that needs no colour.
func (f *felt) graphColumn(review *view.Review, plot rect, x int) {
	move := moveAt(x, review, plot)
	color, above := f.inks[heading], ' '
	if slices.Contains(review.Mistakes, move) {
		color, above = f.inks[alarm], '!'
	}
	if move == review.At || columnOf(review.At, review, plot) == x {
		color, above = f.inks[keycap], '│'
	}
	steps := 0
	if move < len(review.Chances) {
		steps = 1 + (review.Chances[move]*(2*plot.h-1)+50)/100
	}
	fillings := [...]rune{above, '▄', '█'}
	if f.style.Charset == ansi.ASCII {
		fillings = [...]rune{above, '.', ':'}
		if above != ' ' {
			fillings = [...]rune{above, above, above}
		}
	}
	for y := range plot.h {
		filled := min(2, max(0, steps-2*(plot.h-1-y)))
		f.Put(plot.x+x, plot.y+y, fillings[filled], ansi.Style{FG: color, BG: f.paper})
	}
}

// markMove tags a move's card, or else the stock. The tag under the place that it goes to names
// the card, since the two may be far apart.
func (f *felt) markMove(m *engine.Move, as ink) {
	if m == nil {
		return
	}
	style := ansi.Style{FG: f.inks[as], BG: f.paper}
	if f.style.Colors256 { // with sixteen, no background is bright
		style = ansi.Style{FG: f.paper, BG: f.inks[as]}
	}
	from, name := f.layout.place(m.Card), "draw"
	if _, _, reachable := f.table.Find(m.Card); reachable {
		name = view.CardName(m.Card)
	}
	f.tag(from, name, style)
	if m.IsDraw() {
		return
	}
	arrival := view.CardName(m.Card)
	if width(arrival) < f.layout.card.w {
		arrival = "▲" + arrival
	}
	f.tag(f.layout.under(view.Destination(*m)), arrival, style)
}

// tag writes a word across the middle of a card's width.
func (f *felt) tag(at Point, word string, style ansi.Style) {
	f.Fill(at.X, at.Y, f.layout.card.w, 1, ' ', style)
	x := at.X + (f.layout.card.w-width(word))/2
	for i, r := range []rune(word) {
		f.Put(x+i, at.Y, f.glyph(r), style)
	}
}

// seekAt returns the command for a click on a review's graph, if that is where it is.
func (t *Terminal) seekAt(v *view.View, at Point) (intent Intent, onGraph bool) {
	table, isTable := v.Body.(*view.Table)
	if !isTable || table.Review == nil {
		return Intent{}, false
	}
	c := t.canvas(new(ansi.Canvas), v)
	defer c.release()
	plot := c.reviewPanel(table.Review, c.style.layout(&table.Piles)).plot()
	if !plot.contains(at) {
		return Intent{}, false
	}
	return Intent{Input: view.Input{Command: view.Seek, Row: 1 + moveAt(at.X-plot.x, table.Review, plot)}}, true
}

// reviewSections returns what a review adds in plain mode. The graph is told with the verdict.
func (f flow) reviewSections(review *view.Review) []section {
	var words section
	for _, text := range review.Words {
		words.lines = append(words.lines, f.style.inked(text))
	}
	if review.At < review.Moves {
		return []section{{}, words}
	}
	return []section{{lines: []string{review.InWords()}}, words}
}
