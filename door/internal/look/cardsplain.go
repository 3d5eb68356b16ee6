package look

import (
	"cmp"
	"fmt"
	"strings"

	"soldoor/engine"
)

// sections puts the talon after the columns, so that a draw prints only that.
func (t *Cards) sections(_ Style, f *Frame) []section {
	p := &t.Position
	stacks := ""
	for suit := range engine.Spades + 1 {
		stacks += cardsInWords(StackSpot(suit).Reachable(p))
	}
	cards := []string{"Suit stacks:" + cmp.Or(stacks, " empty")}
	for pile := range engine.Pile(engine.Columns) {
		cards = append(cards, Spot{Pile: pile}.InWords(p))
	}
	pack := []string{TalonSpot.InWords(p), stockInWords(p)}
	return []section{
		{lines: []string{"", f.Title, legendsInWords(f.Keys)}, state: f.Title},
		{lines: cards},
		{lines: append(pack, readingsInWords(append(f.Readings, f.timeLeft()...))), state: fmt.Sprint(pack, t.Moves)},
	}
}

// CardName returns a name such as "10♣". Its suit is drawn as the terminal allows.
func CardName(c engine.Card) string { return cardNames[c] }

var cardNames = func() (names [cardCount]string) {
	for c := engine.NewCard(engine.Ace, engine.Clubs); int(c) < len(names); c++ {
		names[c] = strings.Replace(c.String()[:1], "T", "10", 1) + string(suitSymbols[c.Suit()])
	}
	return names
}()

// MoveInWords returns words such as "7♠ to column C".
func MoveInWords(m engine.Move) string {
	switch {
	case m.IsDraw():
		return "draw"
	case m.To == engine.SuitStack:
		return CardName(m.Card) + " to its suit stack"
	}
	return CardName(m.Card) + " to column " + string(columnLetter(m.To))
}

func columnLetter(column engine.Pile) rune { return 'A' + rune(column) }

func cardsInWords(cards []engine.Card) (words string) {
	for _, card := range cards {
		words += " " + CardName(card)
	}
	return words
}

// InWords says what lies at a spot. Of the talon, the card that plays comes first.
func (s Spot) InWords(p *engine.Position) string {
	cards := s.Reachable(p)
	words := cmp.Or(cardsInWords(cards), " empty")
	switch s.Pile {
	case engine.SuitStack:
		return "suit stack:" + words
	case engine.Talon:
		for i := len(fan(p)) - 2; i >= 0; i-- {
			words += ", on " + CardName(fan(p)[i])
		}
		return "Talon:" + words
	}
	if down, _ := p.Column(s.Pile); len(down) > 0 {
		words = fmt.Sprintf(" %d down,%s", len(down), words)
	}
	return string(columnLetter(s.Pile)) + ":" + words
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
