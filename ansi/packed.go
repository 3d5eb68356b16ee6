package ansi

import "encoding/binary"

// packed is a picture's rows, one after another. A row is its length in two bytes, and then
// its cells as runs. Each run starts with a byte that has its length less one and says
// which of these follow, the rest being as in the run before.
type packed []byte

const (
	newRune = 1 << (7 - iota) // two bytes
	newFG
	newBG
	longestRun = newBG
)

const lengthSize = 2

func (p packed) appendRow(cells []cell) packed {
	start := len(p)
	p = append(p, 0, 0)
	var last cell
	for len(cells) > 0 {
		c, n := cells[0], 1
		for n < min(len(cells), longestRun) && cells[n] == c {
			n++
		}
		head := len(p)
		p = append(p, byte(n-1))
		if c.r != last.r {
			p[head] |= newRune
			p = append(p, byte(c.r>>8), byte(c.r))
		}
		if c.FG != last.FG {
			p[head] |= newFG
			p = append(p, byte(c.FG))
		}
		if c.BG != last.BG {
			p[head] |= newBG
			p = append(p, byte(c.BG))
		}
		last, cells = c, cells[n:]
	}
	binary.LittleEndian.PutUint16(p[start:], uint16(len(p)-start))
	return p
}

// cut returns the first row, and the others.
func (p packed) cut() (row, rest packed) {
	length := binary.LittleEndian.Uint16(p)
	return p[:length], p[length:]
}

// unpack fills as many rows as the canvas has.
func (p packed) unpack(c *Canvas) {
	for y := range c.rows {
		var row packed
		row, p = p.cut()
		unpackRuns(row[lengthSize:], c.row(y))
	}
}

func unpackRuns(runs []byte, cells []cell) {
	var r uint16
	var fg, bg Color
	for at, x := 0, 0; at < len(runs); {
		head := runs[at]
		at++
		if head&newRune != 0 {
			r = uint16(runs[at])<<8 | uint16(runs[at+1])
			at += 2
		}
		if head&newFG != 0 {
			fg = Color(runs[at])
			at++
		}
		if head&newBG != 0 {
			bg = Color(runs[at])
			at++
		}
		for end := x + int(head%longestRun) + 1; x < end; x++ {
			cells[x] = cell{r: r, Style: Style{FG: fg, BG: bg}}
		}
	}
}

// appendChanged packs a picture, given the one before it both packed and not. Most rows are
// as they were, and copying those about halves the Update for a small change (BenchmarkRenderer).
// Any packed rows below the picture are left over.
func (p packed) appendChanged(c, before *Canvas, packedBefore packed) (rows, leftOver packed) {
	for y := range c.rows {
		var row packed
		row, packedBefore = packedBefore.cut()
		if sameCells(c.row(y), before.row(y)) {
			p = append(p, row...)
		} else {
			p = p.appendRow(c.row(y))
		}
	}
	return p, packedBefore
}
