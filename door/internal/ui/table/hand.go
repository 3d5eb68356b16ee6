package table

import (
	"slices"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

const noCardThere = "There is no card there."

// A hand is what the player has picked up. The cards stay in the position until
// they are placed, so putting them back cannot go wrong.
type hand struct {
	from  view.Spot
	cards []engine.Card // deepest first; empty if nothing is held
	// exact is set when a pointer chose the first card. Otherwise the
	// destination decides how much of the run moves.
	exact bool
}

func (h hand) holding() bool { return len(h.cards) > 0 }

// moveTo returns the move that placing the hand on a pile stands for. It may be
// illegal: the engine then says why.
func (h hand) moveTo(piles *view.Piles, to engine.Pile) engine.Move {
	m := engine.Move{Card: h.cards[0], To: to}
	if h.exact {
		return m
	}
	if to == engine.SuitStack {
		m.Card = h.cards[len(h.cards)-1]
		return m
	}
	onto := piles.Reachable(view.Spot{Pile: to})
	for _, card := range h.cards {
		if len(onto) > 0 && card.Rank()+1 == onto[len(onto)-1].Rank() {
			m.Card = card
		}
	}
	return m
}

// moves returns the legal moves of the hand, one at most for each pile.
func (h hand) moves(piles *view.Piles, legal []engine.Move) (moves []engine.Move) {
	if !h.holding() {
		return nil
	}
	for to := range engine.SuitStack + 1 {
		if m := h.moveTo(piles, to); slices.Contains(legal, m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// handAt returns all that could be picked up at a spot.
func (t *tableScreen) handAt(s view.Spot) hand {
	return hand{from: s, cards: t.piles().Reachable(s)}
}

// takeHand returns the hand, and leaves it empty.
func (t *tableScreen) takeHand() hand {
	held := t.hand
	t.hand = hand{}
	return held
}

func (t *tableScreen) pickOrPlace(s view.Spot) screen.Step {
	t.moveTo(s)
	held := t.takeHand()
	switch {
	case held.holding() && s == held.from:
		return screen.Step{Announce: view.Plain("Put back.")}
	case held.holding():
		return t.place(held.moveTo(t.piles(), s.Pile))
	}
	t.hand = t.handAt(s)
	if !t.hand.holding() {
		return screen.Say(noCardThere)
	}
	return screen.Step{}
}

// miss refuses a try that has no card to play.
func (t *tableScreen) miss(why engine.Refusal) screen.Step { return screen.Fail(t.game.Miss(why)) }

func (t *tableScreen) playUp() screen.Step {
	cards := t.handAt(t.cursor).cards
	if len(cards) == 0 {
		return t.miss(noCardThere)
	}
	return t.place(engine.Move{Card: cards[len(cards)-1], To: engine.SuitStack})
}

// tap sends a hand wherever it can go: its last card to the suit stack, or else as
// much of it as any column takes.
func (t *tableScreen) tap(h hand) screen.Step {
	if !h.holding() {
		return t.miss(noCardThere)
	}
	position := t.game.Position()
	card, deepest := h.cards[0], len(h.cards)
	for _, m := range h.moves(t.piles(), position.Moves()) {
		if depth := slices.Index(h.cards, m.Card); depth < deepest || m.To == engine.SuitStack {
			card, deepest = m.Card, depth
		}
	}
	step := t.act(func() error { return t.game.Tap(card) })
	if goesOn(step) {
		step.Announce = view.Plain(view.MoveInWords(t.game.JustMoved()[0]) + ".")
	}
	return step
}
