package look

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A cardPainter paints a canvas that is the size of one card.
type cardPainter struct {
	*canvas
	cardSize
}

// An outline is the characters of a box.
type outline [6]rune

// The places in an outline.
const (
	topLeft = iota
	topRight
	bottomRight
	bottomLeft
	level
	upright
)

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

func (c *canvas) box(r rect, o outline, style ansi.Style) {
	right, bottom := r.x+r.w-1, r.y+r.h-1
	c.Fill(r.x, r.y, r.w, 1, o[level], style)
	c.Fill(r.x, bottom, r.w, 1, o[level], style)
	c.Fill(r.x, r.y, 1, r.h, o[upright], style)
	c.Fill(right, r.y, 1, r.h, o[upright], style)
	corners := [...]Point{point(r.x, r.y), point(right, r.y), point(right, bottom), point(r.x, bottom)}
	for i, at := range corners {
		c.Put(at.X, at.Y, o[i], style)
	}
}

func (c *canvas) suit(s engine.Suit) rune { return c.glyph(view.SuitSymbols[s]) }

func (c cardPainter) whole() rect { return rectangle(0, 0, c.w, c.h) }

// hasBlocks reports whether the terminal can show pictures.
func (c *canvas) hasBlocks() bool { return c.style.Charset != ansi.ASCII && !c.colorless }

// dress returns how a card is coloured and outlined. Each pose has a sign that
// needs no colour: a held card's edge is double, and a moved one has a star.
func (c cardPainter) dress(card engine.Card, p pose) (face, edge ansi.Style, o outline) {
	face, o = ansi.Style{FG: c.suits[card.Suit()], BG: c.faces[p]}, c.thinOutline()
	edge = ansi.Style{FG: c.edge, BG: face.BG}
	switch {
	case p == held:
		return face, c.heldEdge, doubleLine
	case p == fanned:
		// An edge that ignores the suit need not be sent again at each draw.
		return face, edge, o
	case p == moved:
		edge.FG = c.movedEdge
	case c.edge == ansi.Black:
		edge = face
	}
	if c.doubleRed && card.Suit().Red() {
		o = doubleTop
	}
	return face, edge, o
}

func (c cardPainter) paintFace(card engine.Card, p pose) {
	face, edge, o := c.dress(card, p)
	name := strings.Map(c.glyph, view.CardName(card))
	c.Fill(0, 0, c.w, c.h, ' ', face)
	switch {
	case p == fanned:
		c.Fill(1, 1, c.w-1, c.h-1, c.fanShade, edge)
	case c.cardSize == compactCard:
		c.compactPicture(card, face)
	case c.large() && c.hasBlocks():
		c.largePicture(card, face)
	default:
		c.mediumPicture(card, face)
	}
	x, star := 1, c.w-2
	if c.cardSize == compactCard {
		// There is room for no more of the outline than parts one card from the next.
		c.Fill(0, 0, c.w, 1, o[level], edge)
		c.Put(c.w-1, 0, o[topRight], edge)
		x, star = 0, c.w-1
		if p == fanned {
			c.Fill(0, 1, 1, c.h-1, o[upright], edge)
		}
	} else {
		c.box(c.whole(), o, edge)
		// Sixteen colours often mean a slow line, where a second name is not worth its bytes.
		if p != fanned && (c.style.Colors256 || c.large()) {
			c.Text(c.w-1-width(name), c.h-1, name, face)
		}
	}
	switch {
	case p == moved:
		c.Put(star, 0, '*', edge)
	case p == fanned && !c.large():
		// Only three columns show.
		x = 3 - width(name)
		c.Put(0, 0, o[topLeft], edge)
	}
	c.Text(x, 0, name, face)
}

// courtColors gives the letters of a court's picture their colours.
func (c cardPainter) courtColors(suit engine.Suit, face ansi.Style) colorKey {
	return colorKey{
		'.': face.BG, 'p': face.FG, 'k': c.suits[engine.Spades], 'm': c.suits[engine.Hearts],
		'y': c.gold, 's': c.skin, 'w': c.steel,
		'r': c.courts[suit].robe, 't': c.courts[suit].trim, 'h': c.courts[suit].hair,
	}
}

// figure draws a court that is made of characters. An s stands for the suit, and
// an e for what that suit's courts carry.
func (c cardPainter) figure(at Point, f figure, suit engine.Suit, face ansi.Style) {
	colors := c.courtColors(suit, face)
	for y, row := range f {
		for x, r := range []rune(row.glyphs) {
			switch r {
			case 's':
				r = c.suit(suit)
			case 'e':
				r = emblems[suit][y]
			}
			c.Put(at.X+x, at.Y+y, r, ansi.Style{FG: colors[row.fg[x]], BG: colors[row.bg[x]]})
		}
	}
}

func (c cardPainter) compactPicture(card engine.Card, face ansi.Style) {
	if card.Rank() >= engine.Jack && c.hasBlocks() {
		c.figure(point(0, 1), compactCourts[card.Rank()-engine.Jack], card.Suit(), face)
	} else {
		c.Put(c.w-2, c.h-1, c.suit(card.Suit()), face)
	}
}

func (c cardPainter) mediumPicture(card engine.Card, face ansi.Style) {
	at, rank := point((c.w-5)/2, (c.h-3)/2), card.Rank()
	if rank >= engine.Jack && c.hasBlocks() {
		c.figure(at, mediumCourts[rank-engine.Jack], card.Suit(), face)
		return
	}
	if !c.style.Suits || rank >= engine.Jack {
		rank = engine.Ace // rows of letters would read as noise
	}
	for y, row := range pips[rank] {
		c.Text(at.X, at.Y+y, strings.ReplaceAll(row, "s", string(c.suit(card.Suit()))), face)
	}
}

func (c cardPainter) largePicture(card engine.Card, face ansi.Style) {
	rank, suit := card.Rank(), card.Suit()
	p, colors := newPixels(c.w-2, c.h-2, face.BG), c.courtColors(suit, face)
	switch {
	case rank >= engine.Jack:
		court := largeCourts[rank-engine.Jack]
		at := p.centre(court)
		p.paint(at, court, &colors)
		p.paint(point(at.X+court.width()-props[suit].width(), at.Y), props[suit], &colors)
		if suit.Red() {
			p.flip()
		}
	case rank == engine.Ace:
		p.stamp(p.centre(acePictures[suit]), acePictures[suit], 1, face.FG)
	default:
		const height = 14 // of the number and the suit under it
		top := (p.h - height) / 2
		number := strings.TrimSuffix(view.CardName(card), string(view.SuitSymbols[suit]))
		p.write(point((p.w-smallFont.width(number))/2, top), smallFont, number, 1, face.FG)
		p.stamp(point(p.centre(suitPictures[suit]).X, top+6), suitPictures[suit], 1, face.FG)
	}
	c.show(point(1, 1), p)
}

// paintBack draws diamonds one inside another, at any size.
func (c cardPainter) paintBack() {
	c.Fill(0, 0, c.w, c.h, '▒', c.back)
	if c.cardSize == compactCard {
		c.Fill(1, 1, c.w-2, c.h-2, ' ', c.back)
	} else if c.hasBlocks() {
		p := newPixels(c.w-2, c.h-2, c.back.BG)
		for i := range p.colors {
			dx, dy := i%p.w-p.w/2, i/p.w-p.h/2
			ring := max(dx, -dx) + max(dy, -dy-1)
			p.colors[i] = c.backRings[ring%len(c.backRings)]
		}
		c.show(point(1, 1), p)
	}
	c.box(c.whole(), doubleLine, c.back)
}

func (c cardPainter) paintSlot() {
	c.Fill(0, 0, c.w, c.h, ' ', c.slot)
	c.box(c.whole(), c.thinOutline(), c.slot)
}

func (c cardPainter) paintSuitSlot(suit engine.Suit) {
	c.paintSlot()
	if !c.large() || !c.hasBlocks() {
		// Side by side, the two would be read as the ace itself.
		c.Put((c.w-1)/2, c.h/2, 'A', c.slot)
		c.Put((c.w-1)/2, c.h/2+1, c.suit(suit), c.slot)
		return
	}
	p := newPixels(c.w-2, c.h-2, c.slot.BG)
	const height = 14 // of the letter and the suit under it
	top := (p.h - height) / 2
	p.write(point((p.w-smallFont.width("A"))/2, top), smallFont, "A", 1, c.slot.FG)
	p.stamp(point(p.centre(suitPictures[suit]).X, top+6), suitPictures[suit], 1, c.slot.FG)
	c.show(point(1, 1), p)
}
