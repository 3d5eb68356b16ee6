package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"soldoor/engine"
)

// SuitSymbols has each suit's, by [engine.Suit].
var SuitSymbols = [...]rune{'♣', '♦', '♥', '♠'}

// CardName returns a name such as "10♣".
func CardName(card engine.Card) string { return cardNames[card] }

var cardNames = func() (names [CardCount]string) {
	for card := engine.NewCard(engine.Ace, engine.Clubs); int(card) < CardCount; card++ {
		rank := strings.Replace(card.String()[:1], "T", "10", 1)
		names[card] = rank + string(SuitSymbols[card.Suit()])
	}
	return names
}()

// ColumnLetter returns the letter that names a column.
func ColumnLetter(column engine.Pile) rune { return 'A' + rune(column) }

// MoveInWords returns words such as "7♠ to column C".
func MoveInWords(m engine.Move) string {
	switch {
	case m.IsDraw():
		return "draw"
	case m.To == engine.SuitStack:
		return CardName(m.Card) + " to its suit stack"
	}
	return CardName(m.Card) + " to column " + string(ColumnLetter(m.To))
}

// CardsInWords names cards in order.
func CardsInWords(cards []engine.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = CardName(card)
	}
	return cmp.Or(strings.Join(names, " "), "empty")
}

// InWords says what lies at a spot. Of the talon, the card that plays comes first.
func (p *Piles) InWords(s Spot) string {
	words := CardsInWords(p.Reachable(s))
	switch s.Pile {
	case engine.SuitStack:
		return "suit stack: " + words
	case engine.Talon:
		for _, card := range slices.Backward(p.Talon[:max(0, len(p.Talon)-1)]) {
			words += ", on " + CardName(card)
		}
		return "Talon: " + words
	}
	if down := p.Columns[s.Pile].FaceDown; down > 0 {
		words = fmt.Sprintf("%d down, %s", down, words)
	}
	return fmt.Sprintf("%c: %s", ColumnLetter(s.Pile), words)
}

// InWords returns the scores for those who cannot see the chart.
func (chart Chart) InWords() string {
	words := make([]string, len(chart.Games))
	for i, g := range chart.Games {
		words[i] = chart.Mode.Points(g.Score)
		if g.Won {
			words[i] += " won"
		}
	}
	return "Recent games: " + strings.Join(words, "; ")
}
