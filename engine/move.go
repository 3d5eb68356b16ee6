package engine

import (
	"fmt"
	"strings"
)

// Columns is the number of columns.
const Columns = 7

// A Pile is a place for cards. 0 to 6 are the columns A to G.
type Pile uint8

// The piles that are not columns. A card's suit says which suit stack is meant.
const (
	SuitStack Pile = Columns + iota
	Talon
)

// IsColumn reports whether the pile is one of the columns.
func (p Pile) IsColumn() bool { return p < Columns }

// pileLetters names, by Pile, the places that a card can go to.
const pileLetters = "abcdefgs"

// A Move takes a card, with all that lies on it, to a column or its suit
// stack. The zero Move is a draw, which turns the talon over when the stock
// is empty.
type Move struct {
	Card Card
	To   Pile
}

// IsDraw reports whether the move is a draw.
func (m Move) IsDraw() bool { return m.Card == 0 }

// String returns the move's notation: "draw", "7S-c" for column C, or "AH-s"
// for the suit stack.
func (m Move) String() string {
	if m.IsDraw() {
		return "draw"
	}
	if m.To > SuitStack {
		return m.Card.String() + "-?"
	}
	return m.Card.String() + "-" + pileLetters[m.To:m.To+1]
}

// ParseMove reads the notation that Move.String writes, in either case.
func ParseMove(text string) (Move, error) {
	if strings.EqualFold(text, "draw") {
		return Move{}, nil
	}
	name, place, _ := strings.Cut(text, "-")
	to := strings.Index(pileLetters, strings.ToLower(place))
	if len(place) != 1 || to < 0 {
		return Move{}, fmt.Errorf("%q is not a move: write draw, or a card and its place, as in 7S-c or AH-s", text)
	}
	card, err := parseCard(name)
	if err != nil {
		return Move{}, err
	}
	return Move{Card: card, To: Pile(to)}, nil
}

// A Refusal is the error for an illegal action, worded for the player.
type Refusal string

func (r Refusal) Error() string { return string(r) }

const (
	errNothingToDraw Refusal = "The stock and the talon are empty."
	errNoPassLeft    Refusal = "No passes left: the stock is finished."
	errNotInPlay     Refusal = "That card cannot be reached."
	errNoSuchPlace   Refusal = "Cards go to a column or a suit stack."
	errAlreadyThere  Refusal = "That card is already there."
	errCovered       Refusal = "Only a column's last card goes to its suit stack."
	errAceFirst      Refusal = "A suit stack starts with its ace."
	errStackOrder    Refusal = "A suit stack builds up one rank at a time."
	errNoTakingBack  Refusal = "A card on a suit stack stays there."
	errWholeRun      Refusal = "A column's face-up cards move as one unit."
	errKingOnly      Refusal = "Only a king goes to an empty column."
	errRankOrder     Refusal = "Columns build down one rank at a time."
	errSameColour    Refusal = "Columns alternate red and black."
	errWon           Refusal = "The game is won."
	errNoAids        Refusal = "This game has no undo and no hints."
	errNothingToUndo Refusal = "There is nothing to undo."
)
