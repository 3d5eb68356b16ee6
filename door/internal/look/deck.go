package look

import (
	"sync"

	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A pose is how a face-up card lies.
type pose int

const (
	resting pose = iota
	held
	moved
	fanned // under the talon's top card
	poseCount
)

// A deck is the picture of every card. Callers with the same style share one, so
// that drawing a table is only copying.
type deck struct {
	faces      [poseCount][view.CardCount]ansi.Canvas
	back, slot ansi.Canvas
	suitSlots  [4]ansi.Canvas
}

func (d *deck) face(card engine.Card, p pose) *ansi.Canvas { return &d.faces[p][card] }

// card returns a face at rest.
func (d *deck) card(rank engine.Rank, suit engine.Suit) *ansi.Canvas {
	return d.face(engine.NewCard(rank, suit), resting)
}

type deckStyle struct {
	*palette
	size    cardSize
	charset ansi.Charset
	suits   bool
}

var (
	decksLock sync.RWMutex
	decks     = map[deckStyle]*deck{}
)

func (c *canvas) deck(size cardSize) *deck {
	key := deckStyle{palette: c.palette, size: size, charset: c.style.Charset, suits: c.style.Suits}
	decksLock.RLock()
	d := decks[key]
	decksLock.RUnlock()
	if d == nil {
		d = newDeck(c.style, size)
		decksLock.Lock()
		decks[key] = d
		decksLock.Unlock()
	}
	return d
}

func newDeck(s Style, size cardSize) *deck {
	d := new(deck)
	on := func(cells *ansi.Canvas) cardPainter {
		cells.Clear(size.w, size.h, ansi.Black)
		return cardPainter{canvas: &canvas{Canvas: cells, palette: s.palette(), flow: flow{style: s}}, cardSize: size}
	}
	on(&d.back).paintBack()
	on(&d.slot).paintSlot()
	for suit := range engine.Spades + 1 {
		on(&d.suitSlots[suit]).paintSuitSlot(suit)
		for rank := engine.Ace; rank <= engine.King; rank++ {
			for p := range poseCount {
				card := engine.NewCard(rank, suit)
				on(d.face(card, p)).paintFace(card, p)
			}
		}
	}
	return d
}
