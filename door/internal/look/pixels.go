package look

import (
	"slices"

	"soldoor/ansi"
)

// A bitmap is rows of pixels. A dot is clear.
type bitmap []string

func (b bitmap) width() int { return len(b[0]) }

// A colorKey gives the letters of a picture their colours.
type colorKey [128]ansi.Color

// pixels is a picture with two to a cell, one above the other.
type pixels struct {
	w, h   int
	ground ansi.Color
	colors []ansi.Color
}

func newPixels(cols, rows int, ground ansi.Color) pixels {
	return pixels{w: cols, h: 2 * rows, ground: ground, colors: slices.Repeat([]ansi.Color{ground}, 2*cols*rows)}
}

func (p pixels) set(x, y int, color ansi.Color) {
	if x >= 0 && x < p.w && y >= 0 && y < p.h {
		p.colors[y*p.w+x] = color
	}
}

// centre returns where a bitmap goes to be in the middle.
func (p pixels) centre(b bitmap) Point { return point((p.w-b.width())/2, (p.h-len(b))/2) }

func (p pixels) paint(at Point, b bitmap, key *colorKey) {
	for y, row := range b {
		for x, letter := range row {
			if letter != '.' {
				p.set(at.X+x, at.Y+y, key[letter])
			}
		}
	}
}

// stamp draws a bitmap enlarged, in colours that are spread from its top to its foot.
func (p pixels) stamp(at Point, b bitmap, scale int, colors ...ansi.Color) {
	for y := range len(b) * scale {
		for x := range b.width() * scale {
			if b[y/scale][x/scale] != '.' {
				p.set(at.X+x, at.Y+y, colors[y*len(colors)/(len(b)*scale)])
			}
		}
	}
}

func (p pixels) write(at Point, f font, word string, scale int, colors ...ansi.Color) {
	for _, r := range word {
		if b, ok := f[r]; ok {
			p.stamp(at, b, scale, colors...)
			at.X += (b.width() + 1) * scale
		}
	}
}

func (p pixels) flip() {
	for row := range slices.Chunk(p.colors, p.w) {
		slices.Reverse(row)
	}
}

func (c *canvas) show(at Point, p pixels) {
	for y := range p.h / 2 {
		for x := range p.w {
			r, style := halves(p.colors[2*y*p.w+x], p.colors[(2*y+1)*p.w+x], p.ground)
			c.Put(at.X+x, at.Y+y, r, style)
		}
	}
}

// halves returns the cell for two pixels. Only a foreground can be bright, and
// keeping to the ground as background saves changes of colour.
func halves(upper, lower, ground ansi.Color) (rune, ansi.Style) {
	const firstOf256 = 16
	switch {
	case upper == lower && (upper == ground || upper >= firstOf256):
		return ' ', ansi.Style{BG: upper}
	case upper == lower:
		return '█', ansi.Style{FG: upper, BG: ground}
	case upper == ground || lower&^7 == bright:
		return '▄', ansi.Style{FG: lower, BG: upper}
	}
	return '▀', ansi.Style{FG: upper, BG: lower}
}
