package ansi

import (
	"math/bits"
	"slices"
)

// noColumn is beyond every row.
const noColumn = maxCols

// columns is a set of a row's cells.
type columns struct {
	words [(maxCols + 63) / 64]uint64
	end   int // no member is this high
}

// add takes members in rising order.
func (c *columns) add(x int) {
	c.words[uint(x)/64] |= 1 << (uint(x) % 64)
	c.end = x + 1
}

func (c *columns) remove(x int) { c.words[uint(x)/64] &^= 1 << (uint(x) % 64) }

// next returns the first member from x on, or noColumn.
func (c *columns) next(x int) int {
	for ; x < c.end; x = x&^63 + 64 {
		if rest := c.words[uint(x)/64] >> (uint(x) % 64); rest != 0 {
			return x + bits.TrailingZeros64(rest)
		}
	}
	return noColumn
}

// A plan says what must be sent, but not in which order.
type plan struct {
	clear bool      // first erase the whole window
	rows  []rowPlan // from the top down, with capacity for as many again
}

type rowPlan struct {
	y     int
	wipe  bool // first erase the row from edge to edge
	stale columns
	// From eraseFrom on the row is blank, and one EL stands for its stale cells,
	// of which only the first is listed. noColumn if there is no such tail.
	eraseFrom int
}

// planChange plans, in scratch, the way from one picture to another of its size.
func planChange(scratch []rowPlan, from, to *Canvas, a area) plan {
	n := 0
	for y := range a.rows {
		if from.edges[y] != to.edges[y] || !sameCells(from.row(y), to.row(y)) {
			scratch[n].change(from, to, y, a.cols)
			n++
		}
	}
	return plan{rows: scratch[:n]}
}

// sameCells compares arrays, which Go does many bytes at a time. Side by side
// with slices.Equal, that halves the Update for a small change.
func sameCells(a, b []cell) bool {
	const block = 32
	if len(a) < block {
		return slices.Equal(a, b)
	}
	for x := 0; x < len(a); x += block {
		at := min(x, len(a)-block)
		if *(*[block]cell)(a[at:]) != *(*[block]cell)(b[at:]) {
			return false
		}
	}
	return true
}

// planClear plans, in scratch, a picture from nothing.
func planClear(scratch []rowPlan, to *Canvas, a area) plan {
	for y := range a.rows {
		scratch[y].afresh(to, y, a.cols)
		scratch[y].wipe = to.edges[y] != to.backdrop
	}
	return plan{clear: true, rows: scratch[:a.rows]}
}

// inksAtLeast reports that drawing the picture from nothing takes n bytes or more.
func (c *Canvas) inksAtLeast(n int, a area) bool {
	for y := 0; y < a.rows && n > 0; y++ {
		n -= c.inked(y, a.cols)
	}
	return n <= 0
}

// inked counts the cells that erasing a row does not produce.
func (c *Canvas) inked(y, cols int) (n int) {
	erased := blank(c.edges[y])
	for _, at := range c.row(y)[:cols] {
		if at != erased {
			n++
		}
	}
	return n
}

// afresh plans to wipe a row and draw all its ink.
func (rp *rowPlan) afresh(to *Canvas, y, cols int) {
	*rp = rowPlan{y: y, wipe: true, eraseFrom: noColumn}
	erased := blank(to.edges[y])
	for x, c := range to.row(y)[:cols] {
		if c != erased {
			rp.stale.add(x)
		}
	}
}

// change plans the way from one row to the next.
func (rp *rowPlan) change(from, to *Canvas, y, cols int) {
	*rp = rowPlan{y: y, eraseFrom: noColumn}
	was, now, erased := from.row(y)[:cols], to.row(y)[:cols], blank(to.edges[y])
	tail := cols
	for tail > 0 && now[tail-1] == erased {
		tail--
	}
	changed := 0
	for x, c := range now[:tail] {
		if c != was[x] {
			rp.stale.add(x)
			changed++
		}
	}
	// Wiping costs a move, a colour and an EL, and then a move over each gap.
	const wipeCost = 16
	if from.edges[y] != to.edges[y] || changed > wipeCost && changed > to.inked(y, cols)+wipeCost {
		rp.afresh(to, y, cols)
		return
	}
	first, last := tail, cols-1
	for first < cols && was[first] == erased {
		first++
	}
	for last >= first && was[last] == erased {
		last--
	}
	if last-first >= len(eraseToEdge) {
		rp.eraseFrom, last = tail, first
	}
	for x := first; x <= last; x++ {
		if was[x] != erased {
			rp.stale.add(x)
		}
	}
}
