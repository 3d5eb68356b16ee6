package ui

import (
	"soldoor/ansi"
	"soldoor/engine"
)

const (
	cardWidth  = 7
	cardHeight = 5
)

// A picture is the inside of a card. An s stands for the suit.
type picture [cardHeight - 2]string

var pictures = [engine.King + 1]picture{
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
	blank   = picture{"     ", "     ", "     "}
	lattice = picture{"╬╬╬╬╬", "╬╬╬╬╬", "╬╬╬╬╬"}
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
	if c.look.Charset == ansi.UTF8 && c.ui.likeXterm() {
		return rounded
	}
	return square
}

// box draws a card's outline and inside. A card that another will overlap
// needs only its top row.
func (c *canvas) box(at point, o outline, edge, inside ansi.Style, p picture, suit rune, whole bool) {
	across := func(y int, left, right rune) {
		c.Put(at.x, y, left, edge)
		for x := 1; x < cardWidth-1; x++ {
			c.Put(at.x+x, y, o[4], edge)
		}
		c.Put(at.x+cardWidth-1, y, right, edge)
	}
	across(at.y, o[0], o[1])
	if !whole {
		return
	}
	for i, row := range p {
		x, y := at.x, at.y+1+i
		c.Put(x, y, o[5], edge)
		for _, r := range row {
			if x++; r == 's' {
				r = suit
			}
			c.Put(x, y, r, inside)
		}
		c.Put(x+1, y, o[5], edge)
	}
	across(at.y+cardHeight-1, o[3], o[2])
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

func (c *canvas) card(at point, card engine.Card, p pose) {
	face := c.faceStyle(card, p.held)
	o, edge := c.cardOutline(card, face)
	inside := pictures[card.Rank()]
	// Rows of letters would read as noise, and ASCII has no blocks for faces.
	if c.look.Charset == ansi.ASCII || !c.look.Suits && card.Rank() < engine.Jack {
		inside = pictures[engine.Ace]
	}
	c.box(at, o, edge, face, inside, c.look.suit(card.Suit()), p.whole)
	name := c.look.card(card)
	c.Text(at.x+1, at.y, name, face)
	if p.whole {
		c.Text(at.x+cardWidth-1-width(name), at.y+cardHeight-1, name, face)
	}
}

// fannedCard draws a card of which only the first three columns will show.
func (c *canvas) fannedCard(at point, card engine.Card) {
	face := c.faceStyle(card, false)
	// An edge that ignores the suit need not be sent again at each draw.
	o, edge := c.thinOutline(), ansi.Style{FG: c.edge, BG: c.face}
	c.box(at, o, edge, face, blank, 0, true)
	name := c.look.card(card)
	c.Text(at.x+fanStep-width(name), at.y, name, face)
}

func (c *canvas) cardBack(at point, whole bool) {
	c.box(at, doubleLine, c.back, c.back, lattice, 0, whole)
}

// emptySlot draws a place for a card, with up to two short words in it.
func (c *canvas) emptySlot(at point, words ...string) {
	style := ansi.Style{FG: c.slot, BG: c.felt}
	c.box(at, c.thinOutline(), style, style, blank, 0, true)
	for i, word := range words {
		c.Text(at.x+(cardWidth-width(word))/2, at.y+3-len(words)+i, word, style)
	}
}
