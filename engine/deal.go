package engine

import (
	"fmt"
	"math/bits"
	"strings"
	"unicode"
)

// A Deal is the 52 cards in the order they are laid out. The first 28 are the
// columns from the left, each from its buried card to its face-up one. The
// last 24 are the stock in the order it is turned.
type Deal [52]Card

// Numbered returns the deal with that number, the same in every release.
//
// The shuffle is written out here, Fisher-Yates over SplitMix64, because no
// library promises to keep its sequence.
func Numbered(number uint64) Deal {
	var d Deal
	for i := range d {
		d[i] = NewCard(Ace, Clubs) + Card(i)
	}
	// Mixing first keeps one number's stream from being another's, shifted.
	state := mix(number)
	for i := len(d) - 1; i > 0; i-- {
		state += 0x9e3779b97f4a7c15
		j, _ := bits.Mul64(mix(state), uint64(i+1))
		d[i], d[j] = d[j], d[i]
	}
	return d
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// ParseDeal reads 52 cards, each a rank (A23456789TJQK) and a suit (CDHS).
// It also takes lower case, 10 for T, suit symbols, and what a spreadsheet
// puts around cards: commas, semicolons, tabs and quotes.
func ParseDeal(text string) (Deal, error) {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;\"\ufeff", r)
	})
	cards := make([]Card, len(words))
	for i, word := range words {
		var err error
		if cards[i], err = parseCard(word); err != nil {
			return Deal{}, err
		}
	}
	if len(cards) != len(Deal{}) {
		return Deal{}, fmt.Errorf("a deal has 52 cards, but this has %d", len(cards))
	}
	if err := Deal(cards).validate(); err != nil {
		return Deal{}, err
	}
	return Deal(cards), nil
}

func (d Deal) validate() error {
	var seen uint64
	var twice Card
	for i, c := range d {
		if !c.valid() {
			return fmt.Errorf("card %d of the deal is not a card", i+1)
		}
		if seen&c.bit() != 0 {
			twice = c
		}
		seen |= c.bit()
	}
	for c := NewCard(Ace, Clubs); c.valid(); c++ {
		if seen&c.bit() == 0 {
			return fmt.Errorf("%v is there twice and %v is missing", twice, c)
		}
	}
	return nil
}

// String returns the deal's notation: the cards with spaces between.
func (d Deal) String() string {
	words := make([]string, len(d))
	for i, c := range d {
		words[i] = c.String()
	}
	return strings.Join(words, " ")
}
