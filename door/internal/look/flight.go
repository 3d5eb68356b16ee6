package look

import "soldoor/engine"

// GlideFrames is how many frames a card is in the air.
const GlideFrames = 4

// Glide returns cards on their way from where they lay before, with so many frames
// to go. They slow as they arrive.
func (l Layout) Glide(cards []engine.Card, before Layout, framesLeft int) *Flight {
	const whole = (GlideFrames + 1) * (GlideFrames + 1)
	from, to, part := before.Place(cards[0]), l.Place(cards[0]), framesLeft*framesLeft
	return &Flight{cards, Point{to.X + (from.X-to.X)*part/whole, to.Y + (from.Y-to.Y)*part/whole}}
}

// Carry returns cards that the mouse has taken hold of at one cell, and moved to another.
func (l Layout) Carry(cards []engine.Card, from, to Point) *Flight {
	home := l.Place(cards[0])
	return &Flight{cards, Point{home.X + to.X - from.X, home.Y + to.Y - from.Y}}
}
