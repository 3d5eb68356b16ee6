package ansi

// packed is cells as runs. Each starts with a byte that has its length less one
// and says which of these follow, the rest being as in the run before.
type packed []byte

const (
	newRune = 1 << (7 - iota) // two bytes
	newFG
	newBG
	longestRun = newBG
)

func (p packed) append(cells []cell) packed {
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
	return p
}

// unpack fills cells, which must be as many as were packed.
func (p packed) unpack(cells []cell) {
	var c cell
	for len(p) > 0 {
		head := p[0]
		p = p[1:]
		if head&newRune != 0 {
			c.r, p = uint16(p[0])<<8|uint16(p[1]), p[2:]
		}
		if head&newFG != 0 {
			c.FG, p = Color(p[0]), p[1:]
		}
		if head&newBG != 0 {
			c.BG, p = Color(p[0]), p[1:]
		}
		run := cells[:head%longestRun+1]
		for i := range run {
			run[i] = c
		}
		cells = cells[len(run):]
	}
}
