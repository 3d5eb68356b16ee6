package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// sampleCards are on a patch of felt.
func (f flow) sampleCards() []row {
	if f.style.Plain {
		return nil
	}
	return painted(mediumCard.h+2, func(c *canvas, at Point) {
		pitch := mediumCard.w + 1
		c.Fill(at.X, at.Y, 4*pitch+3, mediumCard.h+2, ' ', ansi.Style{BG: c.felt})
		for suit, rank := range []engine.Rank{7, engine.Queen, 10, engine.King} {
			c.lay(at.plus(2+pitch*suit, 1), c.deck(mediumCard).card(rank, engine.Suit(suit)))
		}
	})
}

// narrowestSign is that beside the stacks of a verdict.
const narrowestSign = narrowestColumn + 2

// stacksWidth returns that of the four suit stacks in a row, with a gap after each.
func stacksWidth(size cardSize) int { return 4 * (size.w + 1) }

func (f flow) verdict(v view.Verdict, cols int) []row {
	if f.style.Plain {
		return f.lines(v.Lines, cols)
	}
	size := mediumCard
	if f.style.large() {
		p, _ := f.style.plan()
		size = p.card
	}
	if cols < stacksWidth(size)+narrowestSign {
		return f.narrowVerdict(v, cols)
	}
	return painted(size.h+2, func(c *canvas, at Point) {
		used := min(cols, sheetWidth)
		at = at.plus((cols-used)/2, 1)
		c.stacksInARow(at, v.Stacks, size)
		w := max(narrowestSign, used-stacksWidth(size)-4)
		c.sign(rectangle(at.X+used-w, at.Y, w, size.h), f.lines(v.Lines, w-2))
	})
}

// narrowVerdict has its lines beside the stacks if none of them must be broken there.
func (f flow) narrowVerdict(v view.Verdict, cols int) []row {
	size, stacks := compactCard, stacksWidth(compactCard)
	if beside := f.lines(v.Lines, cols-stacks-1); len(beside) == len(v.Lines) {
		return painted(size.h+2, func(c *canvas, at Point) {
			c.stacksInARow(at.plus(0, 1), v.Stacks, size)
			c.sign(rectangle(at.X+stacks, at.Y+1, cols-stacks, size.h), beside)
		})
	}
	below := f.lines(v.Lines, cols)
	above := painted(size.h+2, func(c *canvas, at Point) {
		c.stacksInARow(at.plus((cols-stacks+1)/2, 1), v.Stacks, size)
		c.band(at.Y+size.h+2, len(below), c.paper)
	})
	return append(above, below...)
}

func (c *canvas) stacksInARow(at Point, stacks [4]engine.Rank, size cardSize) {
	d := c.deck(size)
	for suit, top := range stacks {
		picture := &d.suitSlots[suit]
		if top > 0 {
			picture = d.card(top, engine.Suit(suit))
		}
		c.lay(at.plus((size.w+1)*suit, 0), picture)
	}
}

// sign has lines in its middle, and a frame if they leave room for one.
func (c *canvas) sign(area rect, lines []row) {
	c.Fill(area.x, area.y, area.w, area.h, ' ', ansi.Style{BG: c.paper})
	if len(lines) <= area.h-2 {
		c.box(area, doubleLine, ansi.Style{FG: c.frame, BG: c.paper})
	}
	top := area.y + max(0, area.h-len(lines))/2
	for i, line := range lines {
		c.centred(rectangle(area.x, top+i, area.w, 1), body, line[0].text, c.paper)
	}
}
