package solver

import (
	"strings"

	"soldoor/engine"
)

// A Reason says why a move is good, or what was wrong with one.
type Reason struct {
	Kind ReasonKind
	// Card is the card that the sentence speaks of, if any. The player has seen it.
	Card engine.Card
}

// A ReasonKind is one of the things that can be said of a move.
type ReasonKind uint8

// The reasons for a move. Each is what its sentence says.
const (
	NoReason ReasonKind = iota
	AceGoesUp
	TwoGoesUp
	SafeGoesUp
	PlaysOut
	TurnsUp
	TurnsUpDeepest
	TurnsUpLast
	KingTurnsUp
	FreesColumnFor
	FreesColumn
	KingTakesColumn
	HoldsToTurnUp
	Holds
	ComesDownToHold
	ComesDownToFree
	StayedDown
	UncoversToGoUp
	UncoversToHold
	UncoversInTalon
	LetsFollow
	BringsInReach
	LastChance
	Pays
	Scores
	GoesUp
	OpensPlace
	LeavesStock
	Prepares

	// These are for a draw.
	StaysDown
	LooksFirst
	DrawsOn
	NothingPlays

	// These are for a mistake.
	WentUpTooSoon
	DrewPast
	SpentPass
	TookPlace
	TookColumn
	ShiftedStock
	CameDown
	ClosedWays
	StoppedEarly
)

// In a sentence, CARD is "five of hearts", PAIR "red five" and CHILD "black four".
var sentences = [...]string{
	AceGoesUp:       "An ace always goes up: it starts its suit stack",
	TwoGoesUp:       "A two can always go up: no card needs to lie on it",
	SafeGoesUp:      "Safe to go up: no CHILD needs to lie on it",
	PlaysOut:        "No card is face down now: play them up to win",
	TurnsUp:         "Turns up a face-down card, which gives you more to play",
	TurnsUpDeepest:  "Turns up a card in the deepest column",
	TurnsUpLast:     "Turns up the last face-down card in its column",
	KingTurnsUp:     "The king takes the empty column, and a card turns up",
	FreesColumnFor:  "Frees a column for the CARD",
	FreesColumn:     "Empties a column, ready for a king",
	KingTakesColumn: "A king fills the empty column, to be built on",
	HoldsToTurnUp:   "The PAIR can move onto it and turn up a card",
	Holds:           "Makes a place for the CARD",
	ComesDownToHold: "Comes back down to hold the CARD",
	ComesDownToFree: "Comes down so that the CARD can come down too",
	StayedDown:      "The PAIR stays down: this CHILD needs it",
	UncoversToGoUp:  "Uncovers the CARD, so that it can go up",
	UncoversToHold:  "Clears a place for the CARD",
	UncoversInTalon: "Uncovers the CARD in the talon, to play next",
	LetsFollow:      "Lets the CARD follow it up",
	BringsInReach:   "Shifts the stock, so the CARD comes up",
	LastChance:      "Play it now: the stock will not come round again",
	Pays:            "Each card on a suit stack pays $5",
	Scores:          "Each card on a suit stack scores 100",
	GoesUp:          "Builds its suit stack, ready for the CARD",
	OpensPlace:      "Out of the talon, it gives a CHILD a place to go",
	LeavesStock:     "One card fewer in the stock, and one more in play",
	Prepares:        "A step towards playing the CARD",

	StaysDown:    "The PAIR stays down: a CHILD may need it",
	LooksFirst:   "See the rest of the stock first: the table can wait",
	DrawsOn:      "Draw: no move on the table does more good",
	NothingPlays: "Nothing in the rest of the stock is of use",

	WentUpTooSoon: "Once up, the PAIR could not hold a CHILD",
	DrewPast:      "The draw buried the CARD, which could be played",
	SpentPass:     "It used up a pass with a move still on the table",
	TookPlace:     "It took a place that the CARD could have used",
	TookColumn:    "It took the column that another king could have used",
	ShiftedStock:  "It put the CARD out of reach in the stock",
	CameDown:      "It took a card off its suit stack, and covered another",
	ClosedWays:    "It left fewer ways to win",
	StoppedEarly:  "The game was ended with a good chance left",
}

var (
	rankNames = [...]string{
		"", "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
	}
	suitNames = [...]string{
		engine.Clubs: "clubs", engine.Diamonds: "diamonds", engine.Hearts: "hearts", engine.Spades: "spades",
	}
	colourNames = map[bool]string{false: "black", true: "red"}
)

func because(kind ReasonKind, c engine.Card) Reason { return Reason{Kind: kind, Card: c} }

// String returns one sentence of at most 62 ASCII characters, with no full stop.
func (r Reason) String() string {
	if r.Card == 0 {
		return sentences[r.Kind]
	}
	rank, suit := r.Card.Rank(), r.Card.Suit()
	return strings.NewReplacer(
		"CARD", rankNames[rank]+" of "+suitNames[suit],
		"PAIR", colourNames[suit.Red()]+" "+rankNames[rank],
		"CHILD", colourNames[!suit.Red()]+" "+rankNames[rank-1],
	).Replace(sentences[r.Kind])
}
