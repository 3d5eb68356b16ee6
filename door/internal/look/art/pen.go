package art

import (
	"image/color"

	"soldoor/ansi"
)

// A pen is what SGR has set.
type pen struct {
	ansi.Style
	bold, blink, inverse, hidden bool
}

var plain = pen{Style: ansi.Style{FG: ansi.White, BG: ansi.Black}}

func (p *pen) set(codes []int) {
	for len(codes) > 0 {
		n := codes[0]
		codes = codes[1:]
		switch {
		case n == 0:
			*p = plain
		case n == 1, n == 2, n == 22:
			p.bold = n == 1
		case n == 5, n == 6, n == 25:
			p.blink = n != 25
		case n == 7, n == 27:
			p.inverse = n == 7
		case n == 8, n == 28:
			p.hidden = n == 8
		case n == 38:
			p.FG, codes = extended(p.FG, codes)
		case n == 48:
			p.BG, codes = extended(p.BG, codes)
		case n == 39:
			p.FG = plain.FG
		case n == 49:
			p.BG = plain.BG
		case n/10 == 3:
			p.FG = ansi.Color(n % 10)
		case n/10 == 4:
			p.BG = ansi.Color(n % 10)
		case n >= 90 && n <= 97:
			p.FG = ansi.Color(n%10) + ansi.Bright
		case n >= 100 && n <= 107:
			p.BG = ansi.Color(n%10) + ansi.Bright
		}
	}
}

// vga is the 16 colours as art is drawn in them.
var vga = func() (palette color.Palette) {
	for n := range uint8(16) {
		level := func(bit int) uint8 { return n>>bit&1*0xaa + n>>3*0x55 }
		palette = append(palette, color.RGBA{R: level(0), G: level(1), B: level(2), A: 0xff})
	}
	palette[ansi.Yellow] = color.RGBA{R: 0xaa, G: 0x55, B: 0, A: 0xff} // brown
	return palette
}()

// extended reads 5;n or 2;r;g;b as the nearest of the 16 colours.
func extended(was ansi.Color, codes []int) (c ansi.Color, rest []int) {
	const cube, greys = 16, 232 // where those start in xterm's palette
	nearest := func(r, g, b int) ansi.Color {
		return ansi.Color(vga.Index(color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff}))
	}
	switch {
	case len(codes) >= 4 && codes[0] == 2:
		return nearest(codes[1], codes[2], codes[3]), codes[4:]
	case len(codes) < 2 || codes[0] != 5:
		return was, nil
	case codes[1] < cube:
		return ansi.Color(codes[1]), codes[2:]
	case codes[1] < greys:
		level := func(step int) int { n := (codes[1] - cube) / step % 6; return min(n, 1)*55 + n*40 }
		return nearest(level(36), level(6), level(1)), codes[2:]
	}
	grey := 8 + 10*(codes[1]-greys)
	return nearest(grey, grey, grey), codes[2:]
}

// negatives has the glyph whose ink is another's background.
var negatives = map[rune]rune{' ': '█', '▀': '▄', '▄': '▀', '▌': '▐', '▐': '▌', '░': '▓', '▒': '▒', '▓': '░'}

// cell draws r. No background that every caller has is bright, so a block swaps
// its colours where that keeps both. Otherwise the Canvas dims the background.
func (p pen) cell(r rune, ice bool) ansi.Cell {
	fg, bg := p.FG, p.BG
	if p.inverse {
		fg, bg = bg, fg
	}
	if p.bold {
		fg |= ansi.Bright
	}
	if p.blink && ice {
		bg |= ansi.Bright
	}
	if p.hidden || fg == bg && bg >= ansi.Bright {
		r = ' '
	}
	if bg >= ansi.Bright && negatives[r] != 0 && (r == ' ' || fg < ansi.Bright) {
		r, fg, bg = negatives[r], bg, fg
	}
	return ansi.Cell{Rune: r, Style: ansi.Style{FG: fg, BG: bg}}
}
