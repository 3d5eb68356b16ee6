package solver

import (
	"math/bits"

	"soldoor/engine"
)

// A card is a number from 0 to 51: four to a rank, aces first, with the two
// black suits before the two red ones. That puts twins on adjacent bits of a
// set, and the next card of a suit four bits higher.
type card uint8

var suitOrder = [4]engine.Suit{engine.Clubs, engine.Spades, engine.Diamonds, engine.Hearts}

func fromEngine(c engine.Card) card {
	place := [4]card{engine.Clubs: 0, engine.Spades: 1, engine.Diamonds: 2, engine.Hearts: 3}
	return card(c.Rank()-engine.Ace)*4 + place[c.Suit()]
}

func (c card) engine() engine.Card {
	return engine.NewCard(engine.Ace+engine.Rank(c/4), suitOrder[c%4])
}

func (c card) set() set { return 1 << (c & 63) }

// A set holds any of the cards, so that one word operation asks a question of
// all 52 at once.
type set uint64

const (
	deck  set = 1<<52 - 1
	aces  set = 0xf
	kings set = 0xf << 48

	clubs      set = 0x1111111111111
	firstTwins set = 0x5555555555555
	blacks     set = 0x3333333333333
)

func (s set) has(c card) bool { return s&c.set() != 0 }
func (s set) count() int      { return bits.OnesCount64(uint64(s)) }
func (s set) lowest() card    { return card(bits.TrailingZeros64(uint64(s))) }

func (s set) cards() []card {
	cards := make([]card, 0, s.count())
	for ; s != 0; s &= s - 1 {
		cards = append(cards, s.lowest())
	}
	return cards
}

// twins replaces each card by its twin.
func (s set) twins() set { return s&firstTwins<<1 | s>>1&firstTwins }

// either returns the whole pairs of which s has a card.
func (s set) either() set { return (s | s>>1) & firstTwins * 3 }

// both returns the pairs of which s has both cards.
func (s set) both() set { return s & (s >> 1) & firstTwins * 3 }

// parents replaces each card by one of its parents: a first twin by the first
// and a second by the second. Whole pairs thus become whole pairs.
func (s set) parents() set { return (s&blacks<<6 | s&^blacks<<2) & deck }

// children is the reverse of parents.
func (s set) children() set { return s&blacks>>2&^blacks | s&^blacks>>6 }

// higher replaces each card by the next of its suit, and lower by the one before.
func (s set) higher() set { return s << 4 & deck }
func (s set) lower() set  { return s >> 4 }

// following returns the card that each suit needs next, if s is on the stacks.
func (s set) following() set { return (s.higher() | aces) &^ s }
