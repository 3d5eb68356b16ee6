package look

import (
	"soldoor/ansi"
	"soldoor/engine"
)

// BounceSteps is how many steps the show after a win takes.
const BounceSteps = len(bounce) + 3*stagger

// stagger is the steps between one king's leap and the next's.
const stagger = 2

// bounce is a card's height at each step, in hundredths of its fall.
var bounce = [...]int{100, 94, 78, 56, 30, 0, 28, 50, 62, 64, 54, 32, 0, 22, 36, 38, 24, 0, 14, 14, 0}

// celebrate has the kings bounce across the table, each leaving a trail, and then
// the news in lights.
func (t *table) celebrate() {
	steps, l := min(t.Bounces, BounceSteps), t.l
	for step := range steps {
		for suit := range engine.Spades + 1 {
			i := step - stagger*int(suit)
			if i < 0 || i >= len(bounce) {
				continue
			}
			// Each makes for the far side, at a speed of its own.
			from, floor, way := l.stack(suit), l.floor-l.card.h, t.cols*(7+2*int(suit))/10
			if l.mirrored != l.upright {
				way = -way
			}
			at := Point{from.X + way*(i+1)/len(bounce), floor - (floor-from.Y)*bounce[i]/100}
			t.lay(at, t.deck.card(engine.King, suit))
		}
	}
	if steps > BounceSteps/2 {
		t.marquee("You won!", t.Bounces)
	}
}

// marquee is a sign whose lights run round it.
func (c *canvas) marquee(words string, step int) {
	l := newLettering(words, c.cols-6)
	w, h := l.size()
	padding := min(3, (c.cols-w+1)/2)
	sign := rect{(c.cols - w - 2*padding + 1) / 2, (c.rows - h - 3) / 3, w + 2*padding - 1, h + 3}
	c.Fill(sign.x, sign.y, sign.w, sign.h, ' ', ansi.Style{BG: c.paper})
	c.headline(rect{sign.x, sign.y + 2, sign.w, h}, l, c.paper)
	lights := [...]Ink{Keycap, Alarm, Heading}
	for y := range sign.h {
		for x := range sign.w {
			if (y == 0 || y == sign.h-1) && x%2 == 0 || x == 0 || x == sign.w-1 {
				c.Put(sign.x+x, sign.y+y, '*', ansi.Style{FG: c.inks[lights[(x/2+y+step)%len(lights)]], BG: c.paper})
			}
		}
	}
}
