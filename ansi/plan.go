package ansi

import "math/bits"

// columns is a set of a row's cells.
type columns [2]uint64

func (c *columns) add(x int)    { c[x/64] |= 1 << (x % 64) }
func (c *columns) remove(x int) { c[x/64] &^= 1 << (x % 64) }

func (c *columns) count() int { return bits.OnesCount64(c[0]) + bits.OnesCount64(c[1]) }

// next returns the first member from x on, or Width.
func (c *columns) next(x int) int {
	for ; x < Width; x = x&^63 + 64 {
		if rest := c[x/64] >> (x % 64); rest != 0 {
			return x + bits.TrailingZeros64(rest)
		}
	}
	return Width
}

// A plan says what must be sent, but not in which order.
type plan struct {
	clear bool // first erase the whole window
	rows  [Height]rowPlan
}

// staleCells is a floor under the bytes that a plan takes.
func (p *plan) staleCells() (n int) {
	for y := range p.rows {
		n += p.rows[y].stale.count()
	}
	return n
}

type rowPlan struct {
	wipe  bool // first erase the row from edge to edge
	stale columns
	// From eraseFrom on the row is blank, and one EL stands for its stale
	// cells, of which only the first is listed. Width if there is no such tail.
	eraseFrom uint8
}

// planChange plans the way from one picture to the next.
func planChange(from, to *Screen, a area) (p plan) {
	for y := range a.rows {
		if from.rows[y] != to.rows[y] {
			p.rows[y] = planRow(&from.rows[y], &to.rows[y], a.cols)
		}
	}
	return p
}

// planClear plans a picture from nothing.
func planClear(to *Screen, a area) plan {
	p := plan{clear: true}
	for y := range a.rows {
		r := &to.rows[y]
		p.rows[y] = rowPlan{wipe: r.edge != to.backdrop, stale: inked(r, a.cols), eraseFrom: Width}
	}
	return p
}

// inked returns the cells that erasing the row does not produce.
func inked(r *row, cols int) (set columns) {
	for x, c := range r.cells[:cols] {
		if c != blank(r.edge) {
			set.add(x)
		}
	}
	return set
}

func planRow(from, to *row, cols int) rowPlan {
	wiped := rowPlan{wipe: true, stale: inked(to, cols), eraseFrom: Width}
	if from.edge != to.edge {
		return wiped
	}
	tail := cols
	for tail > 0 && to.cells[tail-1] == blank(to.edge) {
		tail--
	}
	var body, rest columns
	for x := range cols {
		switch {
		case from.cells[x] == to.cells[x]:
		case x < tail:
			body.add(x)
		default:
			rest.add(x)
		}
	}
	// Wiping costs a move, a colour and an EL, and then a move over each gap.
	const wipeCost = 16
	if body.count() > wiped.stale.count()+wipeCost {
		return wiped
	}
	if first := rest.next(0); rest.next(first+len(eraseToEdge)) < Width {
		body.add(first)
		return rowPlan{stale: body, eraseFrom: uint8(tail)}
	}
	return rowPlan{stale: columns{body[0] | rest[0], body[1] | rest[1]}, eraseFrom: Width}
}
