package page

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"soldoor/door/internal/view"
	"soldoor/engine"
)

// TableState is what the script must know of a table, besides its cards.
type TableState struct {
	// Moves has, for each card, those that taking hold of it can make, the best for a tap first.
	Moves     map[string][]string `json:"moves"`
	Playable  bool                `json:"playable"`
	WholeRuns bool                `json:"wholeRuns"`
	TapToMove bool                `json:"tapToMove"`
	Mirrored  bool                `json:"mirrored"`
	Fresh     bool                `json:"fresh"`
	Won       bool                `json:"won"`
	Draw      int                 `json:"draw"`
	Cursor    string              `json:"cursor"`
	Held      []string            `json:"held"`
	Targets   []string            `json:"targets"`
	Marked    []string            `json:"marked"`
	// The two moves at a review's mistake.
	Made   []string `json:"made,omitempty"`
	Better []string `json:"better,omitempty"`
}

func tableStateOf(v *view.View, table *view.Table) *TableState {
	s := &TableState{
		Moves:     movesByCard(table),
		Playable:  table.Cursor != nil,
		WholeRuns: table.WholeRuns,
		TapToMove: v.Looks.TapToMove,
		Mirrored:  v.Looks.Mirrored,
		Fresh:     table.MovesMade == 0 && table.Cursor != nil,
		Won:       table.Celebration > 0,
		Draw:      table.DrawSize,
		Held:      idsOf(table.Held),
		Marked:    idsOf(table.Marked),
		Targets:   []string{},
	}
	if table.Cursor != nil {
		s.Cursor = pileID(*table.Cursor)
	}
	if review := table.Review; review != nil {
		s.Made, s.Better = endsOf(review.Made, table), endsOf(review.Better, table)
	}
	for _, pile := range table.Targets {
		s.Targets = append(s.Targets, pileID(view.Spot{Pile: pile, Suit: table.Held[len(table.Held)-1].Suit()}))
	}
	return s
}

func idsOf(cards []engine.Card) []string {
	ids := make([]string, len(cards))
	for i, card := range cards {
		ids[i] = card.String()
	}
	return ids
}

func movesByCard(table *view.Table) map[string][]string {
	moves := map[string][]string{}
	for _, m := range table.Legal {
		if m.IsDraw() {
			continue
		}
		handles := []engine.Card{m.Card}
		if table.WholeRuns && m.To.IsColumn() {
			handles = table.Run(m.Card)
		}
		for _, id := range idsOf(handles) {
			if m.To == engine.SuitStack {
				moves[id] = slices.Insert(moves[id], 0, m.String())
			} else {
				moves[id] = append(moves[id], m.String())
			}
		}
	}
	return moves
}

var (
	rankNames = [...]string{engine.Ace: "ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"}
	suitNames = [...]string{"clubs", "diamonds", "hearts", "spades"}
)

const suitLetters = "CDHS"

func cardName(card engine.Card) string {
	return rankNames[card.Rank()] + " of " + suitNames[card.Suit()]
}

func pileID(s view.Spot) string {
	switch s.Pile {
	case engine.Talon:
		return "talon"
	case engine.SuitStack:
		return "stack-" + suitLetters[s.Suit:s.Suit+1]
	}
	return "column-" + strings.ToLower(string(view.ColumnLetter(s.Pile)))
}

func pileName(s view.Spot) string {
	switch s.Pile {
	case engine.Talon:
		return "talon"
	case engine.SuitStack:
		return "suit stack of " + suitNames[s.Suit]
	}
	return "column " + string(view.ColumnLetter(s.Pile))
}

// A pile is the stock or a spot, as its templates need it.
type pile struct {
	ID, Class, Name string
	Letter          string // of its key
	To              string // what a move to it is written with
	Slot            string // the picture of its empty place
	Playable        bool
	Stock           int
	FaceDown        int
	// Covered cards show, but cannot be played. Those that can lie on them.
	Covered, FaceUp []engine.Card
}

// pilesOf returns them in the order that Tab goes through them.
func pilesOf(table *view.Table) []pile {
	playable := table.Cursor != nil
	stock := pile{ID: "stock", Slot: "slot", Stock: table.Stock, Playable: playable}
	stock.Name = fmt.Sprintf("Stock %d", table.Stock)
	switch {
	case table.Stock > 0 || len(table.Talon) == 0:
	case table.LastPass:
		stock.Slot = "slot-end"
		stock.Name += ", no pass left"
	default:
		stock.Slot = "slot-again"
		stock.Name += ", turn the talon over"
	}
	piles := []pile{stock}
	for _, spot := range view.Spots {
		p := pile{ID: pileID(spot), Name: pileName(spot), FaceUp: table.Reachable(spot), Playable: playable}
		switch spot.Pile {
		case engine.Talon:
			p.Slot, p.Letter = "slot", "T"
			p.Covered = table.Talon[:len(table.Talon)-len(p.FaceUp)]
		case engine.SuitStack:
			p.Class, p.To, p.Slot = "stack", "s", "slot-"+suitLetters[spot.Suit:spot.Suit+1]
			// The card beneath shows while the top one is in the air.
			if top := table.Stacks[spot.Suit]; top > engine.Ace {
				p.Covered = []engine.Card{engine.NewCard(top-1, spot.Suit)}
			}
		default:
			p.Class, p.Slot, p.Letter = "column", "slot-king", string(view.ColumnLetter(spot.Pile))
			p.To, p.FaceDown = strings.ToLower(p.Letter), table.Columns[spot.Pile].FaceDown
		}
		piles = append(piles, p)
	}
	return piles
}

func (p pile) render() string {
	if p.ID == "stock" {
		return execute("stock", p)
	}
	return execute("pile", p)
}

// Cards returns the pile's face-up cards as markup.
func (p pile) Cards() (markup template.HTML) {
	for _, card := range p.Covered {
		markup += cardMarkup()[card].covered
	}
	for _, card := range p.FaceUp {
		if p.Playable {
			markup += cardMarkup()[card].playable
		} else {
			markup += cardMarkup()[card].watched
		}
	}
	return markup
}

type cardForms struct{ covered, watched, playable template.HTML }

// cardMarkup is made once, since cards are most of what a busy server would otherwise render.
var cardMarkup = sync.OnceValue(func() (all [view.CardCount]cardForms) {
	for card := engine.NewCard(engine.Ace, engine.Clubs); int(card) < view.CardCount; card++ {
		named := struct{ ID, Name string }{ID: card.String(), Name: cardName(card)}
		all[card] = cardForms{
			covered:  template.HTML(execute("covered-card", named)),
			watched:  template.HTML(execute("watched-card", named)),
			playable: template.HTML(execute("playable-card", named)),
		}
	}
	return all
})

// changeInWords tells a screen reader what has moved, and what that has brought to light.
func changeInWords(before *view.Piles, table *view.Table) string {
	var moved, shown []string
	for _, spot := range view.Spots {
		was, now := before.Reachable(spot), table.Reachable(spot)
		i := slices.IndexFunc(now, func(card engine.Card) bool { return !slices.Contains(was, card) })
		switch {
		case i < 0:
		case table.Motion != nil && table.Motion.Cards[0] == now[i]:
			moved = append(moved, cardName(now[i])+" to "+pileName(spot)+".")
		default:
			shown = append(shown, cardName(now[i])+" shows on "+pileName(spot)+".")
		}
	}
	if before.Stock != table.Stock {
		shown = append(shown, fmt.Sprintf("Stock %d.", table.Stock))
	}
	return strings.Join(append(moved, shown...), " ")
}
