package ui

import (
	"fmt"
	"slices"
	"strconv"

	"soldoor/ansi"
	"soldoor/engine"
)

// table draws a position on the felt, with the held cards lit.
func (c *canvas) table(l layout, held []engine.Card) {
	c.Clear(l.rows, c.felt)
	lay := func(at point, card engine.Card, whole bool) {
		c.card(at, card, pose{whole: whole, held: slices.Contains(held, card)})
	}
	label := ansi.Style{FG: c.label, BG: c.felt}

	for suit := range engine.Spades + 1 {
		if top := stackSpot(suit).reachable(l.position); top != nil {
			lay(l.stack(suit), top[0], true)
		} else {
			c.emptySlot(l.stack(suit), string(c.look.suit(suit)))
		}
	}

	c.stock(l, label)
	talon := l.top(talonSpot)
	c.Put(talon.x+cardWidth/2, talon.y-1, 'T', label)
	fan := l.fan()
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
		c.Put(at.x+cardWidth/2, at.y-1, columnLetter(pile), label)
		down, up := l.position.Column(pile)
		if len(up) == 0 {
			c.emptySlot(at, "K")
		}
		backs := l.backRows(pile)
		for i := range backs {
			c.cardBack(point{at.x, at.y + i}, false)
		}
		if backs < len(down) {
			c.Text(at.x+2, at.y, " "+strconv.Itoa(len(down))+" ", c.back)
		}
		for i, card := range up {
			lay(point{at.x, at.y + backs + i}, card, i == len(up)-1)
		}
	}
}

func (c *canvas) stock(l layout, label ansi.Style) {
	at, p := l.stock(), l.position
	switch {
	case len(p.Stock()) > 0:
		c.cardBack(at, true)
		if p.LastPass() {
			c.Text(at.x-1, at.y-1, "last pass", label)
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
	c.Text(l.side(0, at.x+cardWidth), at.y+cardHeight/2, fmt.Sprintf("%*d", l.side(2, 1), len(p.Stock())), count)
}

// cursorUnder draws the cursor: a bar under the card.
func (c *canvas) cursorUnder(card point) {
	bar := '▀'
	if c.look.Charset == ansi.ASCII {
		bar = '^'
	}
	for x := range cardWidth {
		c.Put(card.x+x, card.y+cardHeight, bar, ansi.Style{FG: c.cursor, BG: c.felt})
	}
}
