package doortest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"soldoor/engine"
)

// A pattern is looked for only in rows that have one of some characters, since
// tests read the table after every frame.
type pattern struct {
	*regexp.Regexp
	needsOneOf string
}

func newPattern(expression, needsOneOf string) pattern {
	return pattern{Regexp: regexp.MustCompile(expression), needsOneOf: needsOneOf}
}

var (
	// The cursor of a pile above the columns may cross their labels.
	columnLabels = newPattern(`A([ ▀▲^]{4,})B[ ▀▲^]+C[ ▀▲^]+D[ ▀▲^]+E[ ▀▲^]+F[ ▀▲^]+G`, "G")
	cardName     = newPattern(`(10|[2-9AJQK])[♣♦♥♠CDHS]`, "♣♦♥♠CDHS")
	talonLabel   = newPattern(`T`, "T")
	stockMark    = newPattern(`\d+`, "0123456789")
	asNotation   = strings.NewReplacer("10", "T", "♣", "C", "♦", "D", "♥", "H", "♠", "S")
)

// Cards is what a player can see of a position. Two are compared with ==.
type Cards struct {
	Columns [engine.Columns]string // the face-up cards, deepest first, as "KS QH"
	Stacks  [4]engine.Rank         // by suit
	Talon   engine.Card
	Stock   int
}

// CardsOf returns what should show of a position.
func CardsOf(p *engine.Position) (c Cards) {
	for pile := range engine.Pile(engine.Columns) {
		_, up := p.Column(pile)
		for _, card := range up {
			c.Columns[pile] = andCard(c.Columns[pile], card)
		}
	}
	for suit := range engine.Spades + 1 {
		c.Stacks[suit] = p.Stack(suit)
	}
	if talon := p.Talon(); len(talon) > 0 {
		c.Talon = talon[len(talon)-1]
	}
	c.Stock = len(p.Stock())
	return c
}

func andCard(cards string, card engine.Card) string {
	return strings.TrimSpace(cards + " " + card.String())
}

// A Table is the table as read off a screen.
type Table struct {
	Cards
	Fan      string // the talon's cards that show, the top one last
	Cursor   engine.Pile
	Mirrored bool                  // the stock is on the right
	CardAt   map[engine.Card]Point // a cell on each card's name
	// PileAt has a cell on each pile: a column's head, the first suit stack, the talon's top card.
	PileAt  [engine.Talon + 1]Point
	StockAt Point
}

// landmarks are the labels from which the rest of a table is found, at any size.
type landmarks struct {
	columnA, talon Point
	pitch          int
	floor          int // the first row that the message and the keys may have
}

func (s Screen) landmarks() (l landmarks, ok bool) {
	labels := s.matches(columnLabels, 0)
	if len(labels) == 0 {
		return l, false
	}
	l.columnA = labels[0].Point
	l.pitch = utf8.RuneCountInString(labels[0].groups[1]) + 1
	l.floor = len(s) - 2
	if l.pitch < 8 {
		l.floor--
	}
	for _, m := range s[:l.floor].matches(talonLabel, 0) {
		_, inColumn := l.columnAt(m.Point)
		inWord := unicode.IsLetter(s.at(m.X-1, m.Y)) || unicode.IsLetter(s.at(m.X+1, m.Y))
		if !inColumn && !inWord {
			l.talon = m.Point
			return l, true
		}
	}
	return l, false
}

func (s Screen) at(x, y int) rune {
	if row := []rune(s[y]); x >= 0 && x < len(row) {
		return row[x]
	}
	return ' '
}

func (l landmarks) columnAt(p Point) (engine.Pile, bool) {
	x := p.X - l.columnA.X + (l.pitch-2)/2
	return engine.Pile(x / l.pitch), x >= 0 && x < engine.Columns*l.pitch-1 && p.Y > l.columnA.Y
}

// upright reports whether the other piles are above the columns, not beside them.
func (l landmarks) upright() bool { return l.talon.Y < l.columnA.Y }

func (l landmarks) mirrored() bool { return l.talon.X > l.columnA.X+3*l.pitch }

// pileAt takes the stock for a part of the talon.
func (l landmarks) pileAt(p Point) engine.Pile {
	if pile, in := l.columnAt(p); in {
		return pile
	}
	if l.upright() && p.X > l.talon.X == l.mirrored() || !l.upright() && p.Y > l.talon.Y {
		return engine.Talon
	}
	return engine.SuitStack
}

// Table reads the table. It is false if none is showing.
func (s Screen) Table() (t Table, ok bool) {
	l, ok := s.landmarks()
	if !ok {
		return t, false
	}
	s, t.Mirrored = s[:l.floor], l.mirrored()
	t.readCards(s, l)
	for _, m := range s.matches(stockMark, l.talon.Y-2) {
		if l.pileAt(m.Point) != engine.Talon || strings.ContainsRune("♣♦♥♠CDHS", s.at(m.X+len(m.groups[0]), m.Y)) {
			continue
		}
		t.Stock, _ = strconv.Atoi(m.groups[0])
		t.StockAt = m.Point
		// The count is beside the stock, on the side away from the talon.
		t.StockAt.X += len(m.groups[0]) + 2
		if t.Mirrored {
			t.StockAt.X = m.X - 3
		}
		break
	}
	for pile := range engine.Columns {
		t.PileAt[pile] = Point{X: l.columnA.X + pile*l.pitch, Y: l.columnA.Y + 2}
	}
	t.PileAt[engine.SuitStack] = Point{X: t.StockAt.X, Y: l.columnA.Y + 2}
	t.PileAt[engine.Talon] = Point{X: l.talon.X, Y: l.talon.Y + 2}
	if l.upright() {
		t.PileAt[engine.SuitStack] = Point{X: t.PileAt[3].X, Y: l.talon.Y}
		t.PileAt[engine.Talon] = Point{X: l.talon.X - 1, Y: l.talon.Y}
		if t.Mirrored {
			t.PileAt[engine.Talon].X += 2
		}
	}
	for _, m := range s.matches(cursorBar(l.pitch), 0) {
		t.Cursor = l.pileAt(Point{X: m.X, Y: m.Y - 1})
	}
	return t, true
}

// cursorBar matches a bar as wide as a card, which no picture on one is. The
// largest cards have two cells between them.
func cursorBar(pitch int) pattern {
	return newPattern(fmt.Sprintf(`[▀^][▀^A-GT]{%d}[▀^]`, min(pitch, 16)-3), "▀^")
}

// readCards takes each name where it first shows, which is at the top of its card.
func (t *Table) readCards(s Screen, l landmarks) {
	t.CardAt = map[engine.Card]Point{}
	for _, m := range s.matches(cardName, 0) {
		card := Card(m.groups[0])
		_, seen := t.CardAt[card]
		// A name in a message or on the top line has no edge of a card beside it.
		after := s.at(m.X+utf8.RuneCountInString(m.groups[0]), m.Y)
		if seen || !strings.ContainsRune("─═-=┐╮╕╗┌╭╒╔+*123456789AJQK", after) {
			continue
		}
		t.CardAt[card] = m.Point
		switch pile := l.pileAt(m.Point); pile {
		case engine.Talon:
			t.Talon, t.Fan = card, andCard(t.Fan, card)
		case engine.SuitStack:
			t.Stacks[card.Suit()] = card.Rank()
		default:
			t.Columns[pile] = andCard(t.Columns[pile], card)
		}
	}
}

// Card returns the card called "TH", "10H" or "10♥", or else no card.
func Card(name string) engine.Card {
	m, _ := engine.ParseMove(asNotation.Replace(name) + "-s")
	return m.Card
}

type match struct {
	Point
	groups []string
}

// matches returns the matches in the rows below a given one, from the top.
func (s Screen) matches(p pattern, below int) (all []match) {
	for y := below + 1; y < len(s); y++ {
		row := s[y]
		if !strings.ContainsAny(row, p.needsOneOf) {
			continue
		}
		for _, at := range p.FindAllStringSubmatchIndex(row, -1) {
			m := match{Point: Point{X: utf8.RuneCountInString(row[:at[0]]), Y: y}}
			for group := range slices.Chunk(at, 2) {
				m.groups = append(m.groups, row[group[0]:group[1]])
			}
			all = append(all, m)
		}
	}
	return all
}

// WaitTable waits for a table of which holds is true, and returns it.
func (c *Caller) WaitTable(what string, holds func(Table) bool) (t Table) {
	c.t.Helper()
	c.WaitUntil(what, func(s Screen) (ok bool) {
		t, ok = s.Table()
		return ok && holds(t)
	})
	return t
}

// WaitCards waits until the table shows a position.
func (c *Caller) WaitCards(p *engine.Position) Table {
	c.t.Helper()
	want := CardsOf(p)
	return c.WaitTable(fmt.Sprintf("the cards %+v", want), func(t Table) bool { return t.Cards == want })
}
