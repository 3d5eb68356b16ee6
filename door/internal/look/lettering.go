package look

import (
	"strings"

	"soldoor/ansi"
)

// lettering is a word in the largest letters that fit a width.
type lettering struct {
	word   string
	font   font
	scale  int
	shadow int // its offset; the small font has no room for one
}

func newLettering(word string, cols int) lettering {
	word = strings.ToUpper(word)
	switch w := boldFont.width(word); {
	case 2*w < cols && cols > ansi.Width:
		return lettering{word: word, font: boldFont, scale: 2, shadow: 1}
	case w < cols:
		return lettering{word: word, font: boldFont, scale: 1, shadow: 1}
	}
	return lettering{word: word, font: smallFont, scale: 1}
}

// size includes the shadow.
func (l lettering) size() (cols, rows int) {
	return l.font.width(l.word)*l.scale + l.shadow, 3*l.scale + 1
}

// headline draws a word in the middle of a row and those below.
func (c *canvas) headline(area rect, l lettering, ground ansi.Color) {
	if !c.hasBlocks() {
		spaced := strings.Join(strings.Split(l.word, ""), " ")
		c.centred(rectangle(area.x, area.y+1, area.w, 1), strong, spaced, ground)
		c.centred(rectangle(area.x, area.y+2, area.w, 1), strong, strings.Repeat("=", width(spaced)), ground)
		return
	}
	cols, rows := l.size()
	p := newPixels(cols, rows, ground)
	top := 0
	if l.shadow > 0 {
		p.write(point(1, 1), l.font, l.word, l.scale, c.shadow)
	} else if c.style.Colors256 {
		top = 1 // in 16 colours the shades must change between cells
	}
	p.write(point(0, top), l.font, l.word, l.scale, c.title...)
	at := point(area.x+(area.w-cols+1)/2, area.y)
	c.show(at, p)
	if !c.style.Colors256 {
		c.stipple(rectangle(at.X, at.Y+2*l.scale, cols, l.scale))
	}
}

// stipple shades the letters' feet, since sixteen colours have no shades between.
func (c *canvas) stipple(feet rect) {
	for y := feet.y; y < feet.y+feet.h; y++ {
		for x := feet.x; x < feet.x+feet.w; x++ {
			if cell := c.At(x, y); cell.Rune == '█' && cell.FG != c.shadow {
				c.Put(x, y, '▓', ansi.Style{FG: cell.FG, BG: ansi.Red})
			}
		}
	}
}
