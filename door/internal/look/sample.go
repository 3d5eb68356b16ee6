package look

import (
	"soldoor/ansi"
	"soldoor/engine"
)

// Sample is a card of each suit on a patch of felt.
type Sample struct{}

func (Sample) flow(s Style, _ int) []row {
	if s.Plain {
		return nil
	}
	return picture(mediumCard.h+2, func(c *canvas, at Point) {
		d, pitch := c.deck(mediumCard), mediumCard.w+1
		c.Fill(at.X, at.Y, 4*pitch+3, mediumCard.h+2, ' ', ansi.Style{BG: c.felt})
		for suit, rank := range []engine.Rank{7, engine.Queen, 10, engine.King} {
			c.lay(Point{at.X + 2 + pitch*suit, at.Y + 1}, d.card(rank, engine.Suit(suit)))
		}
	})
}

// A Verdict is a banner with the suit stacks as they ended, and a few lines.
type Verdict struct {
	Position *engine.Position
	Lines    Text
}

func (v Verdict) flow(s Style, cols int) []row {
	if s.Plain {
		return v.Lines.flow(s, cols)
	}
	size := mediumCard
	if p, _ := s.plan(); s.Large() {
		size = p.card
	}
	pitch := size.w + 1
	stacks := func(c *canvas, at Point) {
		for suit := range engine.Spades + 1 {
			d := c.deck(size)
			picture := &d.suitSlots[suit]
			if top := v.Position.Stack(suit); top > 0 {
				picture = d.card(top, suit)
			}
			c.lay(Point{at.X + pitch*int(suit), at.Y}, picture)
		}
	}
	const sign = narrowestColumn + 2
	if cols < 4*pitch+sign {
		size, pitch = compactCard, compactCard.w+1
		if beside := v.Lines.flow(s, cols-4*pitch-1); len(beside) == len(v.Lines) {
			return picture(size.h+2, func(c *canvas, at Point) {
				stacks(c, Point{at.X, at.Y + 1})
				c.sign(rect{at.X + 4*pitch, at.Y + 1, cols - 4*pitch, size.h}, beside)
			})
		}
		lines := v.Lines.flow(s, cols)
		return append(picture(size.h+2, func(c *canvas, at Point) {
			stacks(c, Point{at.X + (cols-4*pitch+1)/2, at.Y + 1})
			c.band(at.Y+size.h+2, len(lines), c.paper)
		}), lines...)
	}
	return picture(size.h+2, func(c *canvas, at Point) {
		used := min(cols, sheetWidth)
		at.X += (cols - used) / 2
		stacks(c, Point{at.X, at.Y + 1})
		w := max(sign, used-4*pitch-4)
		c.sign(rect{at.X + used - w, at.Y + 1, w, size.h}, v.Lines.flow(s, w-2))
	})
}

// sign has lines in its middle, and a frame if they leave room for one.
func (c *canvas) sign(area rect, lines []row) {
	c.Fill(area.x, area.y, area.w, area.h, ' ', ansi.Style{BG: c.paper})
	if len(lines) <= area.h-2 {
		c.box(area, doubleLine, ansi.Style{FG: c.frame, BG: c.paper})
	}
	for i, line := range lines {
		c.centred(rect{area.x, area.y + max(0, area.h-len(lines))/2 + i, area.w, 1}, body, line[0].text, c.paper)
	}
}
