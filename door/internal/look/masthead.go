package look

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// mastheadRows is the height of a masthead at 79 columns.
const mastheadRows = 6

// masthead has a word in large letters, and cards where there is room.
func (f flow) masthead(m view.Masthead, cols int) []row {
	if f.style.Plain {
		return nil
	}
	m.Caption = harmless(m.Caption)
	if picture := f.pictures.Of(m.Art); f.style.shows(picture) {
		return sysopsMasthead(m, picture, cols)
	}
	if m.Short != "" && boldFont.width(strings.ToUpper(m.Word)) >= cols {
		m.Word = m.Short
	}
	letters := newLettering(m.Word, cols)
	wide, tall := letters.size()
	if f.style.large() {
		p, _ := f.style.plan()
		return painted(tall+p.card.h+3, func(c *canvas, at Point) {
			c.headline(rectangle(at.X, at.Y+1, cols, tall), letters, c.felt)
			c.courtsInARow(rectangle(at.X, at.Y+tall+2, cols, p.card.h), p.card)
		})
	}
	if cols < wide+2*(mediumCard.w+4) {
		// A low window cannot spare a row above the letters.
		_, rows := f.style.size()
		above := min(1, rows/ansi.Height)
		return painted(above+tall, func(c *canvas, at Point) {
			c.headline(rectangle(0, at.Y+above, c.cols, tall), letters, c.felt)
		})
	}
	return painted(mastheadRows, func(c *canvas, at Point) {
		c.headline(rectangle(at.X, at.Y+1, cols, tall), letters, c.felt)
		c.centred(rectangle(at.X, at.Y+mastheadRows-1, cols, 1), strong, m.Caption, c.felt)
		if c.bulletin {
			c.suitTiles(rectangle(at.X, at.Y, cols, mastheadRows))
		} else {
			c.cardsAtEachEnd(at, cols)
		}
	})
}

func sysopsMasthead(m view.Masthead, picture *ansi.Canvas, cols int) []row {
	w, h := picture.Size()
	h = min(h, pieces[m.Art].Rows)
	rows := painted(h, func(c *canvas, at Point) {
		c.band(at.Y, h, ansi.Black)
		c.art(point(max(0, (c.cols-w)/2), at.Y), picture, h)
	})
	if m.Caption == "" {
		return rows
	}
	return append(rows, painted(1, func(c *canvas, at Point) {
		c.centred(rectangle(at.X, at.Y, cols, 1), strong, m.Caption, c.felt)
	})...)
}

func (c *canvas) cardsAtEachEnd(at Point, cols int) {
	right := cols - mediumCard.w
	ranks := [...]engine.Rank{engine.Ace, engine.King, engine.Ace, engine.Queen}
	for suit, x := range [...]int{-1, 3, right - 3, right + 1} {
		c.lay(at.plus(x, suit%2), c.deck(mediumCard).card(ranks[suit], engine.Suit(suit)))
	}
}

// courtsInARow lays out as many courts as an area holds, no two alike.
func (c *canvas) courtsInARow(area rect, size cardSize) {
	suits := [...]engine.Suit{engine.Spades, engine.Hearts, engine.Clubs, engine.Diamonds}
	pitch := size.w + 1
	count := min(12, (area.w+1)/pitch)
	first := point(area.x+(area.w+1-count*pitch)/2, area.y)
	for i := range count {
		c.lay(first.plus(i*pitch, 0), c.deck(size).card(engine.King-engine.Rank(i%3), suits[i%4]))
	}
}

// suitTiles are pictures, because CP437's own suits are control codes in a bulletin.
func (c *canvas) suitTiles(area rect) {
	if !c.hasBlocks() {
		return
	}
	for i, suit := range []engine.Suit{engine.Clubs, engine.Hearts} {
		picture := suitPictures[suit]
		p := newPixels(picture.width()+1, area.h, c.felt)
		p.stamp(point(0, 2), picture, 1, c.suits[suit])
		c.show(point(area.x+1+i*(area.w-p.w-1), area.y), p)
	}
}
