package look

import (
	"soldoor/ansi"
	"soldoor/engine"
)

const (
	cardWidth  = 7
	cardHeight = 5
)

// A cardFace is the inside of a card. An s stands for the suit.
type cardFace [cardHeight - 2]string

var cardFaces = [engine.King + 1]cardFace{
	engine.Ace:   {"     ", "  s  ", "     "},
	2:            {"  s  ", "     ", "  s  "},
	3:            {"  s  ", "  s  ", "  s  "},
	4:            {" s s ", "     ", " s s "},
	5:            {" s s ", "  s  ", " s s "},
	6:            {" s s ", " s s ", " s s "},
	7:            {" s s ", "s s s", " s s "},
	8:            {"s s s", "s   s", "s s s"},
	9:            {"s s s", "s s s", "s s s"},
	10:           {"s s s", "ss ss", "s s s"},
	engine.Jack:  {" ▄▄▄/", " '.' ", "▄█s█▄"},
	engine.Queen: {" \\║/ ", "(^.^)", "▄█s█▄"},
	engine.King:  {"▐▄█▄▌", " °-° ", "▄█s█▄"},
}

var (
	blank   = cardFace{"     ", "     ", "     "}
	lattice = cardFace{"╬╬╬╬╬", "╬╬╬╬╬", "╬╬╬╬╬"}
)

// An outline is a box's corners, clockwise from top left, then its top and side.
type outline [6]rune

var (
	square     = outline{'┌', '┐', '┘', '└', '─', '│'}
	rounded    = outline{'╭', '╮', '╯', '╰', '─', '│'}
	doubleTop  = outline{'╒', '╕', '╛', '╘', '═', '│'}
	doubleLine = outline{'╔', '╗', '╝', '╚', '═', '║'}
)

func (c *canvas) thinOutline() outline {
	if c.style.Charset == ansi.UTF8 && c.style.Colors256 {
		return rounded
	}
	return square
}

// box draws a card's outline and inside. A card that another will overlap
// needs only its top row.
func (c *canvas) box(at Point, o outline, edge, inside ansi.Style, p cardFace, suit rune, whole bool) {
	across := func(y int, left, right rune) {
		c.Put(at.X, y, left, edge)
		for x := 1; x < cardWidth-1; x++ {
			c.Put(at.X+x, y, o[4], edge)
		}
		c.Put(at.X+cardWidth-1, y, right, edge)
	}
	across(at.Y, o[0], o[1])
	if !whole {
		return
	}
	for i, row := range p {
		x, y := at.X, at.Y+1+i
		c.Put(x, y, o[5], edge)
		for _, r := range row {
			if x++; r == 's' {
				r = suit
			}
			c.Put(x, y, r, inside)
		}
		c.Put(x+1, y, o[5], edge)
	}
	across(at.Y+cardHeight-1, o[3], o[2])
}

var suitSymbols = [...]rune{'♣', '♦', '♥', '♠'}

func (c *canvas) suit(s engine.Suit) rune { return c.glyph(suitSymbols[s]) }

func (c *canvas) name(x, y int, name string, style ansi.Style) {
	for i, r := range name { // only the last is more than a byte
		c.Put(x+i, y, c.glyph(r), style)
	}
}

// A pose is how a face-up card lies.
type pose struct{ whole, held bool }

func (c *canvas) faceStyle(card engine.Card, held bool) ansi.Style {
	if held {
		return ansi.Style{FG: c.suits[card.Suit()], BG: c.held}
	}
	return ansi.Style{FG: c.suits[card.Suit()], BG: c.face}
}

func (c *canvas) cardOutline(card engine.Card, face ansi.Style) (outline, ansi.Style) {
	if c.edge != ansi.Black {
		face.FG = c.edge
	}
	if c.doubleRed && card.Suit().Red() {
		return doubleTop, face
	}
	return c.thinOutline(), face
}

func (c *canvas) card(at Point, card engine.Card, p pose) {
	face := c.faceStyle(card, p.held)
	o, edge := c.cardOutline(card, face)
	inside := cardFaces[card.Rank()]
	// Rows of letters would read as noise, and ASCII has no blocks for faces.
	if c.style.Charset == ansi.ASCII || !c.style.Suits && card.Rank() < engine.Jack {
		inside = cardFaces[engine.Ace]
	}
	c.box(at, o, edge, face, inside, c.suit(card.Suit()), p.whole)
	name := CardName(card)
	c.name(at.X+1, at.Y, name, face)
	if p.whole {
		c.name(at.X+cardWidth-1-width(name), at.Y+cardHeight-1, name, face)
	}
}

// fannedCard draws a card of which only the first three columns will show.
func (c *canvas) fannedCard(at Point, card engine.Card) {
	face := c.faceStyle(card, false)
	// An edge that ignores the suit need not be sent again at each draw.
	o, edge := c.thinOutline(), ansi.Style{FG: c.edge, BG: c.face}
	c.box(at, o, edge, face, blank, 0, true)
	name := CardName(card)
	c.name(at.X+fanStep-width(name), at.Y, name, face)
}

func (c *canvas) cardBack(at Point, whole bool) {
	c.box(at, doubleLine, c.back, c.back, lattice, 0, whole)
}

// emptySlot draws a place for a card, with up to two short words in it.
func (c *canvas) emptySlot(at Point, words ...string) {
	style := ansi.Style{FG: c.slot, BG: c.felt}
	c.box(at, c.thinOutline(), style, style, blank, 0, true)
	for i, word := range words {
		c.Text(at.X+(cardWidth-width(word))/2, at.Y+3-len(words)+i, word, style)
	}
}
