package ansi

// A painter carries out plans, appending to out.
type painter struct {
	out []byte
	head
	screen *Screen
	window window
	area   area
}

// An order is a way through a plan. Neither is always the shorter: reading
// order saves cursor moves, and colour order saves changes of colour.
type order bool

const (
	readingOrder order = false
	colorOrder   order = true
)

// change brings the terminal to the painter's screen from shown, which is nil
// if there is nothing to build on.
func (p *painter) change(shown *Screen) {
	best := shortest{start: len(p.out), before: p.head}
	if shown != nil {
		p.try(&best, planChange(shown, p.screen, p.area))
		// Below this a clear saves too little to be worth its flicker.
		const fewBytes = 64
		if best.length < fewBytes {
			return
		}
	}
	if fresh := planClear(p.screen, p.area); shown == nil || fresh.staleCells() < best.length {
		p.try(&best, fresh)
	}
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
		attempt, kept := len(p.out), p.head
		p.head = best.before
		p.paint(pl, o)
		if !best.found || len(p.out)-attempt < best.length {
			best.length, best.found = copy(p.out[best.start:], p.out[attempt:]), true
		} else {
			p.head = kept
		}
		p.out = p.out[:best.start+best.length]
	}
}

func (p *painter) paint(pl plan, o order) {
	if pl.clear {
		p.setPen(ink{Style: Style{BG: p.screen.backdrop}, anyFG: true})
		p.out = append(p.out, clearAndHome...)
		p.col, p.row = 1, 1
	}
	for done := false; !done; {
		done = p.sweep(&pl, o)
	}
}

// sweep goes down the screen once, and reports whether it left nothing stale.
// In colour order it draws only the runs that share the first one's colours.
func (p *painter) sweep(pl *plan, o order) (done bool) {
	done, first := true, true
	for y := range p.area.rows {
		rp := &pl.rows[y]
		if rp.wipe {
			p.wipe(y, rp.stale.next(0))
			rp.wipe = false
		}
		for x := rp.stale.next(0); x < Width; {
			needs, end := p.run(x, y, &rp.stale)
			if o == readingOrder || first || p.pen.draws(needs) {
				p.drawRun(x, end, y, needs, rp)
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
	cells := p.screen.rows[y].cells[:p.area.cols]
	needs, end = inkOf(cells[x]), x+1
	for next := stale.next(end); next < Width && next-end <= longestGap; next = stale.next(end) {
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

func (p *painter) drawRun(x, end, y int, needs ink, rp *rowPlan) {
	for ; x < end; x = rp.stale.next(x) {
		rp.stale.remove(x)
		if x < int(rp.eraseFrom) {
			p.moveToCell(x, y)
			p.setPen(needs)
			p.write(p.screen.rows[y].cells[x])
			continue
		}
		// Anywhere between the last ink and x will do for the erase.
		if at := p.col - 1 - p.area.left; p.row != p.area.top+y+1 || at < int(rp.eraseFrom) || at > x {
			p.moveToCell(int(rp.eraseFrom), y)
		}
		p.setPen(needs)
		p.out = append(p.out, eraseToEdge...)
	}
}

// wipe erases a whole row of the window, with a pen that suits its first ink.
func (p *painter) wipe(y, firstInk int) {
	r := &p.screen.rows[y]
	needs := inkOf(blank(r.edge))
	if firstInk < Width {
		needs.absorb(r.cells[firstInk])
	}
	p.moveTo(1, p.area.top+y+1)
	p.setPen(needs)
	p.out = append(p.out, eraseToEdge...)
}

func (p *painter) write(c cell) {
	p.out = p.window.charset.Append(p.out, max(rune(c.r), ' '))
	if p.col == p.window.cols {
		// Only in a window of under 80 columns. Terminals differ on what follows.
		p.col, p.row = 0, 0
		return
	}
	p.col++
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
	for _, c := range p.screen.rows[y].cells[from:x] {
		if !p.pen.draws(inkOf(c)) {
			p.out = p.out[:start+jump]
			return
		}
		p.out = p.window.charset.Append(p.out, max(rune(c.r), ' '))
	}
	if rewrite := p.out[start+jump:]; len(rewrite) < jump {
		jump = copy(p.out[start:], rewrite)
	}
	p.out = p.out[:start+jump]
}
