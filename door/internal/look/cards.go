package look

import (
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

// A table is a canvas with a game being laid out on it.
type table struct {
	*canvas
	*Cards
	deck *deck
	l    Layout
}

func (cards *Cards) draw(c *canvas, f *Frame) {
	l := c.style.Layout(&cards.Position)
	t := table{c, cards, c.deck(l.card), l}
	c.Clear(c.cols, c.rows, c.felt)
	for suit := range engine.Spades + 1 {
		t.suitStack(suit)
	}
	t.stock()
	t.talon()
	for pile := range engine.Pile(engine.Columns) {
		t.column(pile)
	}
	t.marks()
	t.labels()
	if cards.Flying != nil {
		for i, card := range cards.Flying.Cards {
			c.lay(Point{cards.Flying.At.X, cards.Flying.At.Y + i*l.step}, t.picture(card))
		}
	}
	if cards.Bounces > 0 {
		t.celebrate()
	}
	c.bars(f)
}

func (c *canvas) lay(at Point, picture *ansi.Canvas) { c.Paste(at.X, at.Y, picture, hugeCard.h) }

func (t *table) picture(card engine.Card) *ansi.Canvas {
	switch {
	case slices.Contains(t.Held, card):
		return t.deck.face(card, held)
	case slices.Contains(t.Moved, card):
		return t.deck.face(card, moved)
	}
	return t.deck.face(card, resting)
}

// lying returns a pile's cards without those that are in flight.
func (t *table) lying(cards []engine.Card) []engine.Card {
	for t.Flying != nil && len(cards) > 0 && slices.Contains(t.Flying.Cards, cards[len(cards)-1]) {
		cards = cards[:len(cards)-1]
	}
	return cards
}

func (t *table) suitStack(suit engine.Suit) {
	top := t.Position.Stack(suit)
	if top > 0 && len(t.lying(StackSpot(suit).Reachable(&t.Position))) == 0 {
		top--
	}
	if top == 0 {
		t.lay(t.l.stack(suit), &t.deck.suitSlots[suit])
	} else {
		t.lay(t.l.stack(suit), t.picture(engine.NewCard(top, suit)))
	}
}

// slot draws a place for a card, with up to two short words in it.
func (t *table) slot(at Point, words ...string) {
	t.lay(at, &t.deck.slot)
	size := t.l.card
	for i, word := range words {
		t.Text(at.X+(size.w-len(word))/2, at.Y+(size.h-len(words))/2+i, word, t.canvas.slot)
	}
}

func (t *table) stock() {
	at, p, size := t.l.stockAt(), &t.Position, t.l.card
	switch {
	case len(p.Stock()) > 0:
		t.lay(at, &t.deck.back)
		if p.LastPass() && size != compactCard {
			t.Text(at.X+(size.w-len("last pass"))/2, at.Y-1, "last pass", ansi.Style{FG: t.label, BG: t.felt})
		}
	case len(p.Talon()) == 0:
		t.slot(at)
	case p.LastPass():
		t.slot(at, "no", "more")
	default:
		t.slot(at, "turn", "over")
	}
	// A draw sends the count and the cursor, so one colour saves a change.
	count, style, y := strconv.Itoa(len(p.Stock())), ansi.Style{FG: t.cursor, BG: t.felt}, at.Y+size.h
	if t.l.upright {
		if len(p.Stock()) == 0 && len(p.Talon()) > 0 {
			return
		}
		style, y = ansi.Style{FG: t.inks[Strong], BG: t.back.BG}, at.Y+size.h/2
	}
	t.Text(at.X+size.w/2+1-len(count), y, count, style)
}

func (t *table) talon() {
	cards := fan(&t.Position)
	lying := len(t.lying(cards))
	for under := t.Position.Rules().Draw - 1; under >= 0; under-- {
		switch i, at := len(cards)-1-under, t.l.fanned(under); {
		case i < 0, i == 0 && lying == 0:
			// Slots stand in for missing cards, so the talon always lies by the stock.
			t.slot(at)
		case i == lying-1:
			t.lay(at, t.picture(cards[i]))
		case i < lying:
			t.lay(at, t.deck.face(cards[i], fanned))
		}
	}
}

func (t *table) column(pile engine.Pile) {
	at := t.l.column(pile)
	down, up := t.Position.Column(pile)
	up = t.lying(up)
	backs, step := t.l.spacing(pile)
	if len(down)+len(up) == 0 {
		t.slot(at, "K")
	}
	for i := range backs {
		t.Paste(at.X, at.Y+i, &t.deck.back, 1)
	}
	if backs > 0 && len(up) == 0 {
		t.lay(Point{at.X, at.Y + backs - 1}, &t.deck.back)
	}
	if backs < len(down) {
		x := at.X + t.l.card.w/2
		t.Fill(x-1, at.Y, 3, 1, ' ', t.back)
		t.Text(x, at.Y, strconv.Itoa(len(down)), t.back)
	}
	for i, card := range up {
		y := at.Y + backs + i*step
		if i == len(up)-1 {
			t.lay(Point{at.X, y}, t.picture(card))
			break
		}
		t.Paste(at.X, y, t.picture(card), 1)
		for below := 1; below < step; below++ {
			t.coveredRow(Point{at.X, y + below}, t.picture(card))
		}
	}
}

// coveredRow is a card's second row without the top of its picture, which would
// be only noise.
func (t *table) coveredRow(at Point, picture *ansi.Canvas) {
	w := t.l.card.w
	t.Fill(at.X, at.Y, w, 1, ' ', picture.At(1, 0).Style)
	if side := picture.At(0, 1); t.l.card != compactCard {
		t.Put(at.X, at.Y, side.Rune, side.Style)
		t.Put(at.X+w-1, at.Y, side.Rune, side.Style)
	}
}

// marks draws arrows under the piles that would take the held cards, and the
// cursor, which is a bar. On such a pile it has the arrows' colour.
func (t *table) marks() {
	w, color := t.l.card.w, t.cursor
	under := func(s Spot) Point { at := t.l.top(s); return Point{at.X, min(at.Y+t.l.card.h, t.l.floor-1)} }
	for _, pile := range t.Targets {
		s := Spot{Pile: pile}
		if pile == engine.SuitStack && len(t.Held) > 0 {
			s.Suit = t.Held[len(t.Held)-1].Suit()
		}
		if t.Cursor != nil && *t.Cursor == s {
			color = t.target
		}
		inset := (w + 1) / 4
		t.Fill(under(s).X+inset, under(s).Y, w-2*inset, 1, '▲', ansi.Style{FG: t.shadow, BG: t.target})
	}
	if t.Cursor == nil {
		return
	}
	bar, at := '▀', under(*t.Cursor)
	if t.style.Charset == ansi.ASCII {
		bar = '^'
	}
	t.Fill(at.X, at.Y, w, 1, bar, ansi.Style{FG: color, BG: t.felt})
}

func (t *table) labels() {
	style, middle := ansi.Style{FG: t.label, BG: t.felt}, (t.l.card.w-1)/2
	for pile := range engine.Pile(engine.Columns) {
		at := t.l.column(pile)
		t.Put(at.X+middle, at.Y-1, columnLetter(pile), style)
	}
	switch area := t.l.talonArea(); {
	case !t.l.upright:
		t.Put(t.l.fanned(0).X+middle, area.y-1, 'T', style)
	case t.l.mirrored:
		t.Put(area.x-1, area.y+area.h/2, 'T', style)
	default:
		t.Put(area.x+area.w, area.y+area.h/2, 'T', style)
	}
}
