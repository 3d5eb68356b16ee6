package ansi

// A painter carries out plans, appending to out.
type painter struct {
	out []byte
	head
	Profile
	canvas Canvas
	area   area
}

// An order is a way through a plan. Neither is always the shorter: reading
// order saves cursor moves, and colour order saves changes of colour.
type order bool

const (
	readingOrder order = false
	colorOrder   order = true
)

// change brings the terminal to the painter's canvas from shown, which is nil
// if there is nothing to build on. Scratch has room for two plans.
func (p *painter) change(shown *Canvas, scratch []rowPlan) {
	best := shortest{start: len(p.out), before: p.head}
	if shown != nil {
		p.try(&best, planChange(scratch, shown, &p.canvas, p.area))
		// Below this a clear saves too little to be worth its flicker.
		const fewBytes = 64
		if best.length < fewBytes || p.canvas.inksAtLeast(best.length, p.area) {
			return
		}
	}
	p.try(&best, planClear(scratch, &p.canvas, p.area))
}

// shortest is the best attempt at a frame so far. It lies at the end of out.
type shortest struct {
	start, length int
	before        head
	found         bool
}

// try paints a plan in each order, and keeps a result that beats the best.
func (p *painter) try(best *shortest, pl plan) {
	for _, o := range [...]order{readingOrder, colorOrder} {
		if o == colorOrder && p.TopDown {
			break
		}
		attempt, kept := len(p.out), p.head
		p.head = best.before
		p.paint(pl, o)
		if !best.found || len(p.out)-attempt < best.length {
			best.length = copy(p.out[best.start:], p.out[attempt:])
			best.found = true
		} else {
			p.head = kept
		}
		p.out = p.out[:best.start+best.length]
	}
}

func (p *painter) paint(pl plan, o order) {
	if pl.clear {
		p.setPen(ink{Style: Style{BG: p.canvas.backdrop}, anyFG: true})
		p.out = append(p.out, clearAndHome...)
		p.col, p.row = 1, 1
	}
	// Painting uses a plan up, so it works on a copy in the room behind it.
	rows := pl.rows[len(pl.rows) : 2*len(pl.rows)]
	copy(rows, pl.rows)
	for done := false; !done; {
		done = p.sweep(rows, o)
	}
}

// sweep goes down the picture once, and reports whether it left nothing stale.
// In colour order it draws only the runs that share the first one's colours.
func (p *painter) sweep(rows []rowPlan, o order) (done bool) {
	done, first := true, true
	for i := range rows {
		rp := &rows[i]
		if rp.wipe {
			p.wipe(rp.y, rp.stale.next(0))
			rp.wipe = false
		}
		for x := rp.stale.next(0); x < noColumn; {
			needs, end := p.run(x, rp.y, &rp.stale)
			if o == readingOrder || first || p.pen.draws(needs) {
				p.drawRun(x, end, needs, rp)
				first = false
			} else {
				done = false
			}
			x = rp.stale.next(end)
		}
	}
	return done
}

// run finds the stale cells from x on that one pen can draw. It bridges gaps
// too short for a cursor move, so that a space gets the colour of the text
// that follows it and one SGR serves both.
func (p *painter) run(x, y int, stale *columns) (needs ink, end int) {
	const longestGap = 3
	cells := p.canvas.row(y)[:p.area.cols]
	needs, end = inkOf(cells[x]), x+1
	for next := stale.next(end); next < noColumn && next-end <= longestGap; next = stale.next(end) {
		wider := needs
		for _, c := range cells[end : next+1] {
			if !wider.absorb(c) {
				return needs, end
			}
		}
		needs, end = wider, next+1
	}
	return needs, end
}

func (p *painter) drawRun(x, end int, needs ink, rp *rowPlan) {
	y := rp.y
	for ; x < end; x = rp.stale.next(x) {
		rp.stale.remove(x)
		if x < rp.eraseFrom {
			p.moveToCell(x, y)
			p.setPen(needs)
			p.write(p.canvas.row(y)[x])
			continue
		}
		// Anywhere between the last ink and x will do for the erase.
		if at := p.col - 1 - p.area.left; p.row != p.area.top+y+1 || at < rp.eraseFrom || at > x {
			p.moveToCell(rp.eraseFrom, y)
		}
		p.setPen(needs)
		p.out = append(p.out, eraseToEdge...)
	}
}

// wipe erases a whole row of the window, with a pen that suits its first ink.
func (p *painter) wipe(y, firstInk int) {
	needs := inkOf(blank(p.canvas.edges[y]))
	if firstInk < noColumn {
		needs.absorb(p.canvas.row(y)[firstInk])
	}
	p.moveTo(1, p.area.top+y+1)
	p.setPen(needs)
	p.out = append(p.out, eraseToEdge...)
}

func (p *painter) write(c cell) {
	if p.col != p.Cols {
		p.out = p.Charset.Append(p.out, c.rune())
		p.col++
		return
	}
	if p.row == p.Rows && p.Charset != UTF8 { // the last cell would scroll a BBS terminal
		p.out = append(p.out, eraseToEdge...)
	} else {
		p.out = p.Charset.Append(p.out, c.rune())
	}
	p.col, p.row = 0, 0 // terminals differ on what follows the last column
}

func (p *painter) placeCursor() {
	if at := p.canvas.cursor; at.shown {
		p.moveToCell(min(int(at.x), p.area.cols-1), min(int(at.y), p.area.rows-1))
	}
}

// moveToCell moves the cursor, by writing cells again where that is shorter.
func (p *painter) moveToCell(x, y int) {
	col, row := p.area.left+x+1, p.area.top+y+1
	if col == p.col && row == p.row {
		return
	}
	start, before := len(p.out), p.head
	p.moveTo(col, row)
	jump, from := len(p.out)-start, before.col-1-p.area.left
	lead := ""
	if before.row != 0 && before.row+1 == row && p.area.left == 0 {
		lead, from = "\r\n", 0
	} else if before.row != row {
		return
	}
	if from < 0 || from > x || len(lead)+x-from >= jump {
		return
	}
	p.out = append(p.out, lead...)
	for _, c := range p.canvas.row(y)[from:x] {
		if !p.pen.draws(inkOf(c)) {
			p.out = p.out[:start+jump]
			return
		}
		p.out = p.Charset.Append(p.out, c.rune())
	}
	if rewrite := p.out[start+jump:]; len(rewrite) < jump {
		jump = copy(p.out[start:], rewrite)
	}
	p.out = p.out[:start+jump]
}
