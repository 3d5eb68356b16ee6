package view

import (
	"fmt"
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Seek is the command of a pointer on a review's graph. Its Row is 1 for the deal, and
// one more for each move.
const Seek = "seek"

// A Review is what a table adds when it goes over a finished game.
type Review struct {
	Moves int // in the whole game
	At    int // how many of them the table shows
	// Chances[n] is that of winning after n moves, in percent. They come in order, and
	// Done is set when there are no more to come.
	Chances []int
	Done    bool
	// Mistakes has, for each, the number of moves before it.
	Mistakes []int

	// Made and Better are set at a mistake. A move that must wait for draws starts at the stock.
	Made, Better *engine.Move
	// Words tell of this point in the game, a sentence or two in each.
	Words []Text
}

// InWords returns the graph for those who cannot see it.
func (r *Review) InWords() string {
	if !r.Done {
		return ""
	}
	const stretches = 8
	var points []string
	for i := range min(stretches, r.Moves) + 1 {
		move := i * r.Moves / max(1, min(stretches, r.Moves))
		points = append(points, fmt.Sprintf("move %d %d%%", move, r.Chances[move]))
	}
	points[0] = fmt.Sprintf("at the deal %d%%", r.Chances[0])
	words := "Chance of winning: " + strings.Join(points, ", ") + "."
	if len(r.Mistakes) == 0 {
		return words
	}
	numbers := make([]string, len(r.Mistakes))
	for i, after := range r.Mistakes {
		numbers[i] = "move " + strconv.Itoa(after+1)
		if after == r.Moves {
			numbers[i] = "stopping"
		}
	}
	return words + " Mistakes: " + strings.Join(numbers, ", ") + "."
}

// Destination returns the spot to which a move of a card goes.
func Destination(m engine.Move) Spot {
	if m.To == engine.SuitStack {
		return StackSpot(m.Card.Suit())
	}
	return Spot{Pile: m.To}
}

// ShortMove returns words such as "7♠ on 8♥" or "7♠ up", after any draws that lead to it.
// It names no column, since a phone shows no letters.
func (p *Piles) ShortMove(moves ...engine.Move) string {
	draws, last := len(moves)-1, moves[len(moves)-1]
	switch {
	case last.IsDraw() && draws > 0:
		return strconv.Itoa(len(moves)) + " draws"
	case last.IsDraw():
		return "draw"
	case draws > 0:
		return game.Plural(draws, "draw", "draws") + ", " + p.ShortMove(last)
	case last.To == engine.SuitStack:
		return CardName(last.Card) + " up"
	}
	onto := p.Columns[last.To].FaceUp
	if len(onto) == 0 {
		return CardName(last.Card) + " to the gap"
	}
	return CardName(last.Card) + " on " + CardName(onto[len(onto)-1])
}
