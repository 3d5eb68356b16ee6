package doortest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"soldoor/engine"
)

const (
	cardWidth   = 7
	cardHeight  = 5
	columnPitch = cardWidth + 1
)

var (
	columnLabels = strings.Join(strings.Split("ABCDEFG", ""), strings.Repeat(" ", cardWidth))
	// A card's name follows its top left corner, in any character set.
	cardName = regexp.MustCompile(`[┌╭╒+](10|[2-9AJQK])([♣♦♥♠CDHS])`)
	// A fanned ten has no room for the corner.
	fannedName = regexp.MustCompile(`(10|[2-9AJQK])[♣♦♥♠CDHS]`)
	talonLabel = regexp.MustCompile(` T( |$)`)
	number     = regexp.MustCompile(`\d+`)
	cursorBar  = regexp.MustCompile(`▀{7}|\^{7}`)
	asNotation = strings.NewReplacer("10", "T", "♣", "C", "♦", "D", "♥", "H", "♠", "S")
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

// Table reads the table. It is false if none is showing.
func (s Screen) Table() (t Table, ok bool) {
	labels, ok := s.Find(columnLabels)
	if !ok {
		return t, false
	}
	left := labels.X - cardWidth/2
	columnAt := func(x int) (engine.Pile, bool) {
		return engine.Pile((x - left) / columnPitch), x >= left && x < left+engine.Columns*columnPitch
	}
	talons := slices.DeleteFunc(s.matches(talonLabel, labels.Y), func(m match) bool { _, in := columnAt(m.X); return in })
	if len(talons) == 0 || talons[0].Y+cardHeight >= len(s) {
		return t, false
	}
	talon := talons[0].Point
	t.Mirrored = talon.X > left
	side := func(stockLeft, stockRight, y int) Point {
		if t.Mirrored {
			return Point{left + stockRight, y}
		}
		return Point{left + stockLeft, y}
	}
	for pile := range engine.Columns {
		t.PileAt[pile] = Point{labels.X + pile*columnPitch, labels.Y + 2}
	}
	t.PileAt[engine.SuitStack] = side(-19, 65, labels.Y+2)
	t.PileAt[engine.Talon] = Point{talon.X + 1, talon.Y + 2}
	t.StockAt = side(-19, 73, talon.Y+3)
	count := side(-24, 77, t.StockAt.Y)
	if row := []rune(s[count.Y]); count.X >= 0 && count.X+2 <= len(row) {
		t.Stock, _ = strconv.Atoi(number.FindString(string(row[count.X : count.X+2])))
	}

	pileAt := func(at Point) engine.Pile {
		if pile, in := columnAt(at.X); in {
			return pile
		} else if at.Y > talon.Y {
			return engine.Talon
		}
		return engine.SuitStack
	}
	t.CardAt = map[engine.Card]Point{}
	for _, m := range s.matches(cardName, labels.Y) {
		card := Card(m.groups[1] + m.groups[2])
		t.CardAt[card] = Point{m.X + 1, m.Y}
		switch pile := pileAt(m.Point); pile {
		case engine.Talon:
			t.Talon = card
		case engine.SuitStack:
			t.Stacks[card.Suit()] = card.Rank()
		default:
			t.Columns[pile] = andCard(t.Columns[pile], card)
		}
	}
	for _, m := range s[:talon.Y+2].matches(fannedName, talon.Y) {
		if pileAt(m.Point) == engine.Talon {
			t.Fan = andCard(t.Fan, Card(m.groups[0]))
		}
	}
	for _, m := range s.matches(cursorBar, labels.Y) {
		t.Cursor = pileAt(m.Point)
	}
	return t, true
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
func (s Screen) matches(re *regexp.Regexp, below int) (all []match) {
	for y := below + 1; y < len(s); y++ {
		for _, at := range re.FindAllStringIndex(s[y], -1) {
			all = append(all, match{Point{utf8.RuneCountInString(s[y][:at[0]]), y}, re.FindStringSubmatch(s[y][at[0]:at[1]])})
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
