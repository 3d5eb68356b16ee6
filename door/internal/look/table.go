package look

import (
	"slices"
	"strconv"

	"soldoor/ansi"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A felt is a canvas with a table being laid out on it.
type felt struct {
	*canvas
	table  *view.Table
	deck   *deck
	layout layout
}

func (c *canvas) drawTable(table *view.Table) {
	l := c.style.layout(&table.Piles)
	var panel reviewPanel
	if table.Review != nil {
		panel = c.reviewPanel(table.Review, l)
		l.columnsFloor = panel.graph.y
	}
	f := felt{canvas: c, table: table, deck: c.deck(l.card), layout: l}
	c.Clear(c.cols, c.rows, c.felt)
	for suit := range engine.Spades + 1 {
		f.suitStack(suit)
	}
	f.stock()
	f.talon()
	for pile := range engine.Pile(engine.Columns) {
		f.column(pile)
	}
	f.marks()
	f.labels()
	for i, card := range c.flight.cards {
		c.lay(c.flight.at.plus(0, i*l.step), f.face(card))
	}
	if review := table.Review; review != nil {
		f.markMove(review.Made, alarm)
		f.markMove(review.Better, good)
		f.drawReview(review, panel)
		return
	}
	f.celebrate()
	c.bars()
}

func (c *canvas) lay(at Point, picture *ansi.Canvas) { c.Paste(at.X, at.Y, picture, hugeCard.h) }

func (f *felt) face(card engine.Card) *ansi.Canvas {
	switch {
	case slices.Contains(f.table.Held, card):
		return f.deck.face(card, held)
	case slices.Contains(f.table.Marked, card):
		return f.deck.face(card, moved)
	}
	return f.deck.face(card, resting)
}

// lying returns a pile's cards without those that are in flight.
func (f *felt) lying(cards []engine.Card) []engine.Card {
	for len(cards) > 0 && slices.Contains(f.flight.cards, cards[len(cards)-1]) {
		cards = cards[:len(cards)-1]
	}
	return cards
}

func (f *felt) suitStack(suit engine.Suit) {
	top, at := f.table.Stacks[suit], f.layout.stack(suit)
	if top > 0 && slices.Contains(f.flight.cards, engine.NewCard(top, suit)) {
		top--
	}
	if top == 0 {
		f.lay(at, &f.deck.suitSlots[suit])
		return
	}
	f.lay(at, f.face(engine.NewCard(top, suit)))
}

// emptySlot draws a place for a card, with up to two short words in it.
func (f *felt) emptySlot(at Point, words ...string) {
	f.lay(at, &f.deck.slot)
	size := f.layout.card
	for i, word := range words {
		f.Text(at.X+(size.w-len(word))/2, at.Y+(size.h-len(words))/2+i, word, f.slot)
	}
}

func (f *felt) stock() {
	at, size := f.layout.stockAt(), f.layout.card
	switch {
	case f.table.Stock > 0:
		f.lay(at, &f.deck.back)
		if f.table.LastPass && size != compactCard {
			const warning = "last pass"
			f.Text(at.X+(size.w-len(warning))/2, at.Y-1, warning, ansi.Style{FG: f.label, BG: f.felt})
		}
	case len(f.table.Talon) == 0:
		f.emptySlot(at)
	case f.table.LastPass:
		f.emptySlot(at, "no", "more")
	default:
		f.emptySlot(at, "turn", "over")
	}
	f.stockCount(at)
}

// stockCount goes to the left of the stock, or to its right on a mirrored table.
func (f *felt) stockCount(stock Point) {
	l, count := f.layout, strconv.Itoa(f.table.Stock)
	gap := min(1, l.pack().X-countRoom)
	x := stock.X - gap - len(count)
	if l.mirrored {
		x = stock.X + l.card.w + gap
	}
	// A draw sends the count and the cursor, so one colour saves a change.
	f.Text(x, stock.Y+l.card.h/2, count, ansi.Style{FG: f.cursor, BG: f.felt})
}

func (f *felt) talon() {
	cards := f.table.Talon
	lying := len(f.lying(cards))
	for under := f.table.DrawSize - 1; under >= 0; under-- {
		i, at := len(cards)-1-under, f.layout.fanned(under)
		switch {
		case i < 0, i == 0 && lying == 0:
			// Slots stand in for missing cards, so the talon always lies by the stock.
			f.emptySlot(at)
		case i == lying-1:
			f.lay(at, f.face(cards[i]))
		case i < lying:
			f.lay(at, f.deck.face(cards[i], fanned))
		}
	}
}

func (f *felt) column(pile engine.Pile) {
	at := f.layout.column(pile)
	down, up := f.table.Columns[pile].FaceDown, f.lying(f.table.Columns[pile].FaceUp)
	backs, step := f.layout.spacing(pile)
	if down+len(up) == 0 {
		f.emptySlot(at, "K")
	}
	for i := range backs {
		f.Paste(at.X, at.Y+i, &f.deck.back, 1)
	}
	if backs > 0 && len(up) == 0 {
		f.lay(at.plus(0, backs-1), &f.deck.back)
	}
	if backs < down {
		middle := at.X + f.layout.card.w/2
		f.Fill(middle-1, at.Y, 3, 1, ' ', f.back)
		f.Text(middle, at.Y, strconv.Itoa(down), f.back)
	}
	for i, card := range up {
		corner := at.plus(0, backs+i*step)
		if i == len(up)-1 {
			f.lay(corner, f.face(card))
			break
		}
		f.Paste(corner.X, corner.Y, f.face(card), 1)
		for below := 1; below < step; below++ {
			f.coveredRow(corner.plus(0, below), f.face(card))
		}
	}
}

// coveredRow is a card's second row without the top of its picture, which would
// be only noise.
func (f *felt) coveredRow(at Point, face *ansi.Canvas) {
	w := f.layout.card.w
	f.Fill(at.X, at.Y, w, 1, ' ', face.At(1, 0).Style)
	if f.layout.card != compactCard {
		side := face.At(0, 1)
		f.Put(at.X, at.Y, side.Rune, side.Style)
		f.Put(at.X+w-1, at.Y, side.Rune, side.Style)
	}
}

// marks draws arrows under the piles that would take the held cards, and the
// cursor, which is a bar. On such a pile it has the arrows' colour.
func (f *felt) marks() {
	cursor, heldCards := f.table.Cursor, f.table.Held
	w, color := f.layout.card.w, f.cursor
	for _, pile := range f.table.Targets {
		spot := view.Spot{Pile: pile}
		if pile == engine.SuitStack && len(heldCards) > 0 {
			spot.Suit = heldCards[len(heldCards)-1].Suit()
		}
		if cursor != nil && *cursor == spot {
			color = f.target
		}
		at, inset := f.layout.under(spot), (w+1)/4
		f.Fill(at.X+inset, at.Y, w-2*inset, 1, '▲', ansi.Style{FG: f.shadow, BG: f.target})
	}
	if cursor == nil {
		return
	}
	bar := '▀'
	if f.style.Charset == ansi.ASCII {
		bar = '^'
	}
	at := f.layout.under(*cursor)
	f.Fill(at.X, at.Y, w, 1, bar, ansi.Style{FG: color, BG: f.felt})
}

func (f *felt) labels() {
	l, style := f.layout, ansi.Style{FG: f.label, BG: f.felt}
	middle := (l.card.w - 1) / 2
	for pile := range engine.Pile(engine.Columns) {
		at := l.column(pile)
		f.Put(at.X+middle, at.Y-1, view.ColumnLetter(pile), style)
	}
	talon := l.talonArea()
	switch {
	case !l.upright:
		f.Put(l.fanned(0).X+middle, talon.y-1, 'T', style)
	case l.mirrored:
		f.Put(talon.x-1, talon.y+talon.h/2, 'T', style)
	default:
		f.Put(talon.x+talon.w, talon.y+talon.h/2, 'T', style)
	}
}
