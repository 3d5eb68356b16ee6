package engine

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Suit is one of the four suits.
type Suit uint8

// The suits, in the order of their letters.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Red reports whether the suit is diamonds or hearts.
func (s Suit) Red() bool { return s == Diamonds || s == Hearts }

// A Rank runs from Ace, which is 1, to King, which is 13.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// A Card is one of the 52 cards. The zero Card is no card.
type Card uint8

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

// NewCard returns the card of a rank and suit.
func NewCard(r Rank, s Suit) Card { return Card(r)<<2 | Card(s) }

// Rank returns the card's rank, which is 0 for no card.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// String returns the card's notation, such as "TH" for the ten of hearts.
func (c Card) String() string {
	if !c.valid() {
		return "??"
	}
	return string([]byte{rankLetters[c.Rank()-Ace], suitLetters[c.Suit()]})
}

func (c Card) valid() bool { return c.Rank() >= Ace && c.Rank() <= King }

// bit is the card's place in a set of cards.
func (c Card) bit() uint64 { return 1 << c }

// asTyped turns the other ways of writing a card into the notation.
var asTyped = strings.NewReplacer(
	"10", "T", "\ufe0f", "", "\ufe0e", "",
	"♣", "C", "♦", "D", "♥", "H", "♠", "S",
	"♧", "C", "♢", "D", "♡", "H", "♤", "S",
)

func parseCard(word string) (Card, error) {
	if s := asTyped.Replace(strings.ToUpper(word)); len(s) == 2 {
		rank, suit := strings.IndexByte(rankLetters, s[0]), strings.IndexByte(suitLetters, s[1])
		if rank >= 0 && suit >= 0 {
			return NewCard(Ace+Rank(rank), Suit(suit)), nil
		}
	}
	const quoted = 12
	if utf8.RuneCountInString(word) > quoted {
		word = string([]rune(word)[:quoted]) + "..."
	}
	return 0, fmt.Errorf("%q is not a card: write a rank (%s) and then a suit (%s)", word, rankLetters, suitLetters)
}
