package look

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/look/art"
	"soldoor/engine"
)

// titleRows is the height of a Title at 79 columns.
const titleRows = 6

// A Title is a banner with a word in large letters, and cards.
type Title struct {
	Word, Caption string
	Short         string       // for a window too narrow for Word; may be empty
	Art           *ansi.Canvas // the sysop's, in its place; may be nil
}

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
		return lettering{word, boldFont, 2, 1}
	case w < cols:
		return lettering{word, boldFont, 1, 1}
	}
	return lettering{word, smallFont, 1, 0}
}

// size includes the shadow.
func (l lettering) size() (cols, rows int) {
	return l.font.width(l.word)*l.scale + l.shadow, 3*l.scale + 1
}

// headline draws a word in the middle of a row and those below.
func (c *canvas) headline(area rect, l lettering, ground ansi.Color) {
	cols, rows := l.size()
	if !c.hasBlocks() {
		spaced := strings.Join(strings.Split(l.word, ""), " ")
		c.centred(rect{area.x, area.y + 1, area.w, 1}, Strong, spaced, ground)
		c.centred(rect{area.x, area.y + 2, area.w, 1}, Strong, strings.Repeat("=", width(spaced)), ground)
		return
	}
	p, at := newPixels(cols, rows, ground), Point{area.x + (area.w-cols+1)/2, area.y}
	top := 0
	if l.shadow > 0 {
		p.write(Point{1, 1}, l.font, l.word, l.scale, c.shadow)
	} else if c.style.Colors256 {
		top = 1 // in 16 colours the shades must change between cells
	}
	p.write(Point{0, top}, l.font, l.word, l.scale, c.title...)
	c.show(at, p)
	// Sixteen colours have no shades between, so the letters' feet are stippled.
	for i := 0; !c.style.Colors256 && i < cols*l.scale; i++ {
		x, y := at.X+i%cols, at.Y+2*l.scale+i/cols
		if cell := c.At(x, y); cell.Rune == '█' && cell.FG != c.shadow {
			c.Put(x, y, '▓', ansi.Style{FG: cell.FG, BG: ansi.Red})
		}
	}
}

func (t Title) flow(s Style, cols int) []row {
	if s.Plain {
		return nil
	}
	if s.Shows(t.Art) {
		return t.sysops(cols)
	}
	if t.Short != "" && boldFont.width(strings.ToUpper(t.Word)) >= cols {
		t.Word = t.Short
	}
	l := newLettering(t.Word, cols)
	wide, tall := l.size()
	switch p, _ := s.plan(); {
	case s.Large():
		return picture(tall+p.card.h+3, func(c *canvas, at Point) {
			c.headline(rect{at.X, at.Y + 1, cols, tall}, l, c.felt)
			c.courtsInARow(rect{at.X, at.Y + tall + 2, cols, p.card.h}, p.card)
		})
	case cols < wide+2*(mediumCard.w+4):
		// A low window cannot spare a row above the letters.
		_, rows := s.size()
		above := min(1, rows/ansi.Height)
		return picture(above+tall, func(c *canvas, at Point) { c.headline(rect{0, at.Y + above, c.cols, tall}, l, c.felt) })
	}
	return picture(titleRows, func(c *canvas, at Point) {
		c.headline(rect{at.X, at.Y + 1, cols, tall}, l, c.felt)
		c.centred(rect{at.X, at.Y + titleRows - 1, cols, 1}, Strong, t.Caption, c.felt)
		if c.bulletin {
			c.suitTiles(rect{at.X, at.Y, cols, titleRows})
			return
		}
		d, w := c.deck(mediumCard), mediumCard.w
		for suit, x := range []int{-1, 3, cols - w - 3, cols - w + 1} {
			rank := []engine.Rank{engine.Ace, engine.King, engine.Ace, engine.Queen}[suit]
			c.lay(Point{at.X + x, at.Y + suit%2}, d.card(rank, engine.Suit(suit)))
		}
	})
}

func (t Title) sysops(cols int) []row {
	w, h := t.Art.Size()
	most := art.Title.Rows
	if t.Caption != "" {
		most = art.Bulletin.Rows
	}
	h = min(h, most)
	rows := picture(h, func(c *canvas, at Point) {
		c.band(at.Y, h, ansi.Black)
		c.art(Point{max(0, (c.cols-w)/2), at.Y}, t.Art, h)
	})
	if t.Caption != "" {
		rows = append(rows, picture(1, func(c *canvas, at Point) { c.centred(rect{at.X, at.Y, cols, 1}, Strong, t.Caption, c.felt) })...)
	}
	return rows
}

// courtsInARow lays out as many courts as an area holds, no two alike.
func (c *canvas) courtsInARow(area rect, size cardSize) {
	d, pitch := c.deck(size), size.w+1
	n := min(12, (area.w+1)/pitch)
	for i := range n {
		suit := []engine.Suit{engine.Spades, engine.Hearts, engine.Clubs, engine.Diamonds}[i%4]
		c.lay(Point{area.x + (area.w+1-n*pitch)/2 + i*pitch, area.y}, d.card(engine.King-engine.Rank(i%3), suit))
	}
}

// suitTiles are pictures, because CP437's own suits are control codes in a bulletin.
func (c *canvas) suitTiles(area rect) {
	if !c.hasBlocks() {
		return
	}
	for i, suit := range []engine.Suit{engine.Clubs, engine.Hearts} {
		b := suitPictures[suit]
		p := newPixels(b.width()+1, area.h, c.felt)
		p.stamp(Point{0, 2}, b, 1, c.suits[suit])
		c.show(Point{area.x + 1 + i*(area.w-p.w-1), area.y}, p)
	}
}
