package ansi

import "strconv"

// A head is where the terminal will write next, and in which colours.
type head struct {
	col, row int // from 1; 0 when unknown
	pen      pen
}

// An ink is the colours that some cells need. Spaces take any foreground.
type ink struct {
	Style
	anyFG bool
}

func inkOf(c cell) ink { return ink{Style: c.Style, anyFG: c.isBlank()} }

// absorb narrows the ink to suit c as well, or reports that it cannot.
func (i *ink) absorb(c cell) bool {
	switch {
	case c.BG != i.BG:
		return false
	case c.isBlank():
		return true
	case i.anyFG:
		*i = inkOf(c)
	}
	return c.FG == i.FG
}

// A pen is the terminal's colours. What SGR 0 leaves counts as unknown: it is
// grey on black in SyncTERM, but black on white in xterm.
type pen struct {
	Style
	known, knownFG bool
}

func (p pen) draws(i ink) bool {
	return p.known && p.BG == i.BG && (i.anyFG || p.knownFG && p.FG == i.FG)
}

// setPen sends only the parameters that differ.
func (p *painter) setPen(want ink) {
	if p.pen.draws(want) {
		return
	}
	out, have := p.out, p.pen
	out = append(out, "\x1b["...)
	// Not every BBS terminal has SGR 22, so only a reset ends bold.
	bold := !p.BrightCodes
	if !have.known || bold && !want.anyFG && have.FG.bright() && !want.FG.bright() {
		out, have = append(out, "0;"...), pen{}
	}
	if !want.anyFG {
		from, to := have.FG, want.FG
		if bold {
			if to.bright() && !from.bright() {
				out = append(out, "1;"...)
			}
			from, to = from.dimmed(), to.dimmed()
		}
		if !have.knownFG || from != to {
			out = appendColor(out, '3', to)
		}
		have.FG, have.knownFG = want.FG, true
	}
	if !have.known || have.BG != want.BG {
		out = appendColor(out, '4', want.BG)
	}
	have.BG, have.known = want.BG, true
	out[len(out)-1] = 'm'
	p.out, p.pen = out, have
}

// appendColor appends an SGR parameter and a semicolon. The layer is '3' for
// the foreground and '4' for the background.
func appendColor(dst []byte, layer byte, c Color) []byte {
	if c.bright() {
		layer = '9' // no background is bright
	}
	if c < firstPaletteColor {
		return append(dst, layer, '0'+byte(c.dimmed()), ';')
	}
	dst = append(append(dst, layer), "8;5;"...)
	return append(appendNumber(dst, int(c)), ';')
}

// moveTo uses only CUP, CUF and CR LF, which every terminal has.
func (p *painter) moveTo(col, row int) {
	nextRow := p.row != 0 && row == p.row+1
	switch {
	case row == p.row && col == p.col:
	case row == p.row && col > p.col:
		p.out = appendForward(p.out, col-p.col)
	case nextRow && col == 1:
		p.out = append(p.out, "\r\n"...)
	case nextRow && (col <= 10 || row >= 10):
		// Further right in the first nine rows, CUP is as short.
		p.out = appendForward(append(p.out, "\r\n"...), col-1)
	case col == 1 && row == 1:
		p.out = append(p.out, home...)
	default:
		p.out = appendNumber(append(p.out, "\x1b["...), row)
		if col > 1 {
			p.out = appendNumber(append(p.out, ';'), col)
		}
		p.out = append(p.out, 'H')
	}
	p.col, p.row = col, row
}

func appendForward(dst []byte, cells int) []byte {
	dst = append(dst, "\x1b["...)
	if cells > 1 {
		dst = appendNumber(dst, cells)
	}
	return append(dst, 'C')
}

func appendNumber(dst []byte, n int) []byte { return strconv.AppendInt(dst, int64(n), 10) }
