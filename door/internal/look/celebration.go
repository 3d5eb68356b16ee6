package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// stagger is the steps between one king's leap and the next's.
const stagger = 2

// bounce is a card's height at each step, in hundredths of its fall.
var bounce = [view.CelebrationSteps - 3*stagger]int{
	100, 94, 78, 56, 30, 0, 28, 50, 62, 64, 54, 32, 0, 22, 36, 38, 24, 0, 14, 14, 0,
}

// celebrate has the kings bounce across the table, each leaving a trail, and then
// the news in lights.
func (f *felt) celebrate() {
	steps := min(f.table.Celebration, view.CelebrationSteps)
	for step := range steps {
		for suit := range engine.Spades + 1 {
			if own := step - stagger*int(suit); own >= 0 && own < len(bounce) {
				f.lay(f.bouncing(suit, own), f.deck.card(engine.King, suit))
			}
		}
	}
	if steps > view.CelebrationSteps/2 {
		f.marquee("You won!", f.table.Celebration)
	}
}

// bouncing returns where a king is at a step. Each makes for the far side, at a speed
// of its own.
func (f *felt) bouncing(suit engine.Suit, step int) Point {
	l := f.layout
	from, floor := l.stack(suit), l.floor-l.card.h
	way := f.cols * (7 + 2*int(suit)) / 10
	if l.mirrored != l.upright {
		way = -way
	}
	return point(from.X+way*(step+1)/len(bounce), floor-(floor-from.Y)*bounce[step]/100)
}

// marquee is a sign whose lights run round it.
func (c *canvas) marquee(words string, step int) {
	letters := newLettering(words, c.cols-6)
	w, h := letters.size()
	padding := min(3, (c.cols-w+1)/2)
	sign := rectangle((c.cols-w-2*padding+1)/2, (c.rows-h-3)/3, w+2*padding-1, h+3)
	c.Fill(sign.x, sign.y, sign.w, sign.h, ' ', ansi.Style{BG: c.paper})
	c.headline(rectangle(sign.x, sign.y+2, sign.w, h), letters, c.paper)
	lights := [...]ink{keycap, alarm, heading}
	for y := range sign.h {
		for x := range sign.w {
			onTopOrFoot := (y == 0 || y == sign.h-1) && x%2 == 0
			if onTopOrFoot || x == 0 || x == sign.w-1 {
				light := lights[(x/2+y+step)%len(lights)]
				c.Put(sign.x+x, sign.y+y, '*', ansi.Style{FG: c.inks[light], BG: c.paper})
			}
		}
	}
}
