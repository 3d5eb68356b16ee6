package ui

import (
	"soldoor/ansi"
	"soldoor/engine"
)

// titleRows is the height of the band of felt that holds the title art.
const titleRows = 7

// lettering has two pixels to a cell, one above the other.
var lettering = [...]string{
	" ####   ####  ##    ## ######  ####  ## #####  #####",
	"##  ## ##  ## ##    ##   ##   ##  ## ## ##  ## ##   ",
	"##     ##  ## ##    ##   ##   ##  ## ## ##  ## ##   ",
	" ####  ##  ## ##    ##   ##   ###### ## #####  #### ",
	"    ## ##  ## ##    ##   ##   ##  ## ## ## ##  ##   ",
	"##  ## ##  ## ##    ##   ##   ##  ## ## ##  ## ##   ",
	" ####   ####  ##### ##   ##   ##  ## ## ##  ## #####",
}

func lit(x, y int) bool {
	return y >= 0 && y < len(lettering) && x >= 0 && x < len(lettering[y]) && lettering[y][x] == '#'
}

// titleArt draws a hand of cards and the lettering, under the top line.
func (c *canvas) titleArt() {
	for y := 1; y <= titleRows; y++ {
		c.FillRow(y, c.felt)
	}
	for i, suit := range []engine.Suit{engine.Spades, engine.Diamonds, engine.Clubs} {
		c.card(point{2 + 4*i, 2}, engine.NewCard(engine.Ace, suit), pose{whole: true})
	}
	c.card(point{14, 2}, engine.NewCard(engine.King, engine.Hearts), pose{whole: true})
	const left, top = 24, 2
	if c.look.Charset == ansi.ASCII {
		for y, row := range lettering {
			c.Text(left, 1+y, row, ansi.Style{FG: c.title[y/2], BG: c.felt})
		}
		return
	}
	for row, colour := range c.title {
		pixel := func(x, y int) ansi.Color {
			// Starting a pixel down centres the letters on the cards.
			switch y--; {
			case lit(x, y):
				return colour
			case lit(x-1, y-1):
				return c.shadow
			}
			return c.felt
		}
		for x := range len(lettering[0]) + 1 {
			c.halves(left+x, top+row, pixel(x, 2*row), pixel(x, 2*row+1), colour)
		}
	}
	for x := range len(lettering[0]) {
		if lit(x, len(lettering)-1) {
			c.halves(left+x+1, top+len(c.title), c.shadow, c.felt, c.shadow)
		}
	}
}

// halves colours a cell's upper and lower half. Only a foreground can be
// bright, so the half that has the colour fore is drawn with it.
func (c *canvas) halves(x, y int, upper, lower, fore ansi.Color) {
	switch {
	case upper == c.felt && lower == c.felt:
	case upper == lower:
		c.Put(x, y, '█', ansi.Style{FG: upper, BG: c.felt})
	case lower == fore || upper == c.felt:
		c.Put(x, y, '▄', ansi.Style{FG: lower, BG: upper})
	default:
		c.Put(x, y, '▀', ansi.Style{FG: upper, BG: lower})
	}
}
