package look

import (
	"fmt"
	"slices"
	"strconv"

	"soldoor/ansi"
	"soldoor/engine"
)

// Cards is the body of a screen with a game on it.
type Cards struct {
	Position engine.Position
	Held     []engine.Card
	Moved    []engine.Card // just now, by a hint, a tap or an undo
	Targets  []engine.Pile // where the held cards can go
	Flying   *Flight
	Cursor   *Spot
	Moves    int // plain mode prints the readings again when this changes
	Bounces  int // steps that the kings have made after a win
}

// A Flight is cards of the position that are drawn away from their place, as they
// are dragged or glide.
type Flight struct {
	Cards []engine.Card // a column's last, or another pile's top card
	At    Point         // the first one's top left corner
}

// BounceSteps is how many steps the kings take to bounce away.
const BounceSteps = len(bounce)

// bounce is a card's height above the floor at each step, in rows.
var bounce = [...]int{14, 13, 11, 8, 4, 0, 4, 7, 9, 9, 7, 4, 0, 3, 5, 5, 3, 0, 2, 2, 0}

func (t *Cards) draw(c *canvas) {
	l := c.style.Layout(&t.Position)
	c.piles(l, slices.Concat(t.Held, t.Moved))
	if t.Flying != nil {
		for i, card := range t.Flying.Cards {
			c.card(Point{t.Flying.At.X, t.Flying.At.Y + i}, card, pose{whole: true, held: true})
		}
	}
	if t.Cursor != nil {
		c.cursorUnder(l.top(*t.Cursor))
	}
	for i, height := range bounce[:min(t.Bounces, BounceSteps)] {
		// The upper stacks' kings fall the whole way, the lower ones' from halfway.
		for fall, suit := range []engine.Suit{engine.Diamonds, engine.Spades} {
			at := Point{l.stack(suit).X + l.side(1, -1)*(3+fall)*(i+1), stockTop + 1 - height/(1+fall)}
			c.card(at, engine.NewCard(engine.King, suit), pose{whole: true})
		}
	}
}

func (c *canvas) piles(l Layout, held []engine.Card) {
	c.Clear(c.cols, c.rows, c.felt)
	lay := func(at Point, card engine.Card, whole bool) {
		c.card(at, card, pose{whole: whole, held: slices.Contains(held, card)})
	}
	label := ansi.Style{FG: c.label, BG: c.felt}

	for suit := range engine.Spades + 1 {
		c.suitStack(l.stack(suit), l.position, suit, slices.Contains(held, engine.NewCard(l.position.Stack(suit), suit)))
	}

	c.stock(l, label)
	talon := l.top(TalonSpot)
	c.Put(talon.X+cardWidth/2, talon.Y-1, 'T', label)
	fan := fan(l.position)
	// Outlines stand in for missing cards, so the talon always lies by the stock.
	for i := len(fan) - l.position.Rules().Draw; i < 0; i++ {
		c.emptySlot(l.fanned(i))
	}
	if len(fan) > 0 {
		for i, card := range fan[:len(fan)-1] {
			c.fannedCard(l.fanned(i), card)
		}
		lay(talon, fan[len(fan)-1], true)
	}

	for pile := range engine.Pile(engine.Columns) {
		at := l.column(pile)
		c.Put(at.X+cardWidth/2, at.Y-1, columnLetter(pile), label)
		down, up := l.position.Column(pile)
		if len(up) == 0 {
			c.emptySlot(at, "K")
		}
		backs := l.backRows(pile)
		for i := range backs {
			c.cardBack(Point{at.X, at.Y + i}, false)
		}
		if backs < len(down) {
			c.Text(at.X+2, at.Y, " "+strconv.Itoa(len(down))+" ", c.back)
		}
		for i, card := range up {
			lay(Point{at.X, at.Y + backs + i}, card, i == len(up)-1)
		}
	}
}

func (c *canvas) suitStack(at Point, p *engine.Position, suit engine.Suit, held bool) {
	if top := p.Stack(suit); top > 0 {
		c.card(at, engine.NewCard(top, suit), pose{whole: true, held: held})
	} else {
		c.emptySlot(at, string(c.suit(suit)))
	}
}

func (c *canvas) stock(l Layout, label ansi.Style) {
	at, p := l.stock(), l.position
	switch {
	case len(p.Stock()) > 0:
		c.cardBack(at, true)
		if p.LastPass() {
			c.Text(at.X-1, at.Y-1, "last pass", label)
		}
	case len(p.Talon()) == 0:
		c.emptySlot(at)
	case p.LastPass():
		c.emptySlot(at, "no", "more")
	default:
		c.emptySlot(at, "turn", "over")
	}
	// A draw sends the count and the cursor, so one colour saves a change.
	count := ansi.Style{FG: c.cursor, BG: c.felt}
	c.Text(l.side(0, at.X+cardWidth), at.Y+cardHeight/2, fmt.Sprintf("%*d", l.side(2, 1), len(p.Stock())), count)
}

// cursorUnder draws the cursor: a bar under the card.
func (c *canvas) cursorUnder(card Point) {
	bar := '▀'
	if c.style.Charset == ansi.ASCII {
		bar = '^'
	}
	c.Fill(card.X, card.Y+cardHeight, cardWidth, 1, bar, ansi.Style{FG: c.cursor, BG: c.felt})
}
