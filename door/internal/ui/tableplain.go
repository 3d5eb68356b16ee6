package ui

import (
	"fmt"
	"strings"

	"soldoor/engine"
)

// sections puts the talon after the columns, so that a draw prints only that.
func (t *table) sections() []section {
	position := t.game.Position()
	look := t.Look()
	keys := "Keys: Enter draws. A to G or T picks up, then A to G places or 8 plays up. L lists the table."
	for _, l := range t.legends() {
		if strings.ContainsRune("9-+N?Q", rune(l.key)) {
			keys += " " + l.cap + " " + l.does + "."
		}
	}

	cards := []string{"Suit stacks:"}
	for suit := range engine.Spades + 1 {
		cards[0] += look.cardsInWords(stackSpot(suit).reachable(&position))
	}
	if !strings.Contains(cards[0], ": ") {
		cards[0] += " empty"
	}
	for pile := range engine.Pile(engine.Columns) {
		cards = append(cards, look.columnInWords(&position, pile))
	}

	var readings []string
	for _, r := range t.withTimeLeft(t.readings()) {
		readings = append(readings, r.String())
	}
	pack := []string{look.talonInWords(t.layout(&position)), stockInWords(&position)}
	return []section{
		{lines: []string{"", t.title(), keys}, state: t.title()},
		{lines: cards},
		{lines: append(pack, strings.Join(readings, ", ")), state: fmt.Sprint(pack, t.game.Moves())},
		{lines: []string{t.standing()}, standing: true},
	}
}

func (l Look) cardsInWords(cards []engine.Card) (words string) {
	for _, card := range cards {
		words += " " + l.card(card)
	}
	return words
}

func (l Look) columnInWords(p *engine.Position, pile engine.Pile) string {
	down, up := p.Column(pile)
	words := string(columnLetter(pile)) + ":"
	switch {
	case len(up) == 0:
		return words + " empty"
	case len(down) > 0:
		words += fmt.Sprintf(" %d down,", len(down))
	}
	return words + l.cardsInWords(up)
}

// talonInWords names the card that plays first.
func (l Look) talonInWords(table layout) string {
	fan := table.fan()
	if len(fan) == 0 {
		return "Talon: empty"
	}
	words := "Talon: " + l.card(fan[len(fan)-1])
	for i := len(fan) - 2; i >= 0; i-- {
		words += ", on " + l.card(fan[i])
	}
	return words
}

func stockInWords(p *engine.Position) string {
	words := fmt.Sprintf("Stock: %d", len(p.Stock()))
	switch {
	case p.LastPass():
		return words + ", no turn-over left"
	case len(p.Stock()) == 0 && len(p.Talon()) > 0:
		return words + ", Enter turns the talon over"
	}
	return words
}

func (t *table) cursorInWords() string {
	position, look := t.game.Position(), t.Look()
	switch t.cursor.pile {
	case engine.Talon:
		return "At " + look.talonInWords(t.layout(&position))
	case engine.SuitStack:
		return "At suit stack:" + look.cardsInWords(t.cursor.reachable(&position))
	}
	return "At " + look.columnInWords(&position, t.cursor.pile)
}
