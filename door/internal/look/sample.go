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
	return picture(cardHeight+2, func(c *canvas, at Point) {
		c.Fill(at.X, at.Y, 4*pitch+3, cardHeight+2, ' ', ansi.Style{BG: c.felt})
		for suit, rank := range []engine.Rank{7, engine.Queen, 10, engine.King} {
			c.card(Point{at.X + 2 + pitch*suit, at.Y + 1}, engine.NewCard(rank, engine.Suit(suit)), pose{whole: true})
		}
	})
}

// A Verdict is a banner with the suit stacks as they ended, beside a few lines.
type Verdict struct {
	Position *engine.Position
	Lines    Text
}

func (v Verdict) flow(s Style, cols int) []row {
	if s.Plain {
		return v.Lines.flow(s, cols)
	}
	return picture(cardHeight+2, func(c *canvas, at Point) {
		for suit := range engine.Spades + 1 {
			c.suitStack(Point{at.X + pitch*int(suit), at.Y + 1}, v.Position, suit, false)
		}
		left := at.X + cols - narrowestColumn
		c.Fill(left-2, at.Y+1, narrowestColumn+2, cardHeight, ' ', ansi.Style{BG: c.paper})
		for i, line := range v.Lines {
			c.write(left, at.Y+2+i, body, line, c.paper)
		}
	})
}
