package art

import (
	"slices"

	"soldoor/ansi"
)

// A PC shows a picture for each control byte, from 00 to 1F and then 7F. Those
// bytes cannot be sent, so a CP437 caller gets the stand-in below the picture.
var (
	pictures = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂")
	standIns = []rune(" öÖv**^∙■o■σφ⌠∩*><│║π$■│^v><└─^v^")
)

func glyph(r rune) rune {
	switch {
	case r < ' ':
		return pictures[r]
	case r == '\x7f':
		return '⌂'
	case r == '\u00a0':
		return ' '
	}
	return r
}

// Draw copies a picture onto dst, with its top left corner at x, y. It puts a
// look-alike for each glyph that the caller's terminal cannot be sent; suits
// says whether that shows ♥ ♦ ♣ ♠.
func Draw(dst *ansi.Canvas, x, y int, picture *ansi.Canvas, cs ansi.Charset, suits bool) {
	cols, rows := picture.Size()
	for row := range rows {
		for col := range cols {
			c := picture.At(col, row)
			suit := c.Rune >= '♠' && c.Rune <= '♧'
			if i := slices.Index(pictures, c.Rune); i >= 0 && (suit && !suits || !suit && cs != ansi.UTF8) {
				c.Rune = standIns[i]
			}
			dst.Put(x+col, y+row, c.Rune, c.Style)
		}
	}
}
