package ui

import (
	"slices"

	"soldoor/engine"
)

// A hand is what the player has picked up. The cards stay in the position until
// they are placed, so putting them back cannot go wrong.
type hand struct {
	from  spot
	cards []engine.Card // deepest first; empty if nothing is held
	// exact is set when the mouse chose the first card. Otherwise the
	// destination decides how much of the run moves.
	exact bool
}

func (h hand) holding() bool { return len(h.cards) > 0 }

// moveTo returns the move that placing the hand on a pile stands for. It may be
// illegal: the engine then says why.
func (h hand) moveTo(p *engine.Position, to engine.Pile) engine.Move {
	m := engine.Move{Card: h.cards[0], To: to}
	if h.exact {
		return m
	}
	if to == engine.SuitStack {
		m.Card = h.cards[len(h.cards)-1]
	} else if onto := (spot{pile: to}).reachable(p); len(onto) > 0 {
		fits := func(c engine.Card) bool { return c.Rank()+1 == onto[len(onto)-1].Rank() }
		if i := slices.IndexFunc(h.cards, fits); i >= 0 {
			m.Card = h.cards[i]
		}
	}
	return m
}

// cursorKey handles the keys that move the cursor, pick up and place, and
// reports whether k was one.
func (t *table) cursorKey(k key) bool {
	switch {
	case k == '4' || k == '6':
		t.stepAcross(k)
	case k == '2' && t.cursor.pile.IsColumn():
		t.moveTo(talonSpot)
	case k == '2':
		t.moveTo(spot{pile: t.lastColumn})
	case k == '7':
		t.stepThroughStacks()
	case k == '5':
		t.pickOrPlace(t.cursor)
		return true
	case k == 'T':
		t.pickOrPlace(talonSpot)
		return true
	case k >= 'A' && k < 'A'+engine.Columns:
		t.pickOrPlace(spot{pile: engine.Pile(k - 'A')})
		return true
	default:
		return false
	}
	if t.message == "" && t.Look().Plain {
		t.Say(t.cursorInWords())
	}
	return true
}

func (t *table) moveTo(s spot) {
	t.cursor = s
	if s.pile.IsColumn() {
		t.lastColumn = s.pile
	}
}

func (t *table) stepAcross(k key) {
	switch pile := t.cursor.pile; {
	case pile.IsColumn():
		t.moveTo(spot{pile: engine.Pile(step(int(pile), engine.Columns, k, '4', '6'))})
	case pile == engine.Talon && !t.hand.holding():
		t.Say("2 goes back to the columns.")
	case k == '4':
		t.moveTo(spot{pile: engine.Columns - 1})
	default:
		t.moveTo(spot{pile: 0})
	}
}

func (t *table) stepThroughStacks() {
	position := t.game.Position()
	if !position.Rules().TakeBack {
		t.Say("In this game a card on a suit stack stays there.")
		return
	}
	first := engine.Clubs
	if t.cursor.pile == engine.SuitStack {
		first = t.cursor.suit + 1
	}
	for i := range engine.Suit(4) {
		if suit := (first + i) % 4; position.Stack(suit) > 0 {
			t.moveTo(stackSpot(suit))
			return
		}
	}
	t.Say("The suit stacks are empty.")
}

const noCardThere = "There is no card there."

func (t *table) pickOrPlace(s spot) {
	t.moveTo(s)
	position, held := t.game.Position(), t.hand
	t.hand = hand{}
	switch {
	case !held.holding():
		if t.hand = (hand{from: s, cards: s.reachable(&position)}); !t.hand.holding() {
			t.Say(noCardThere)
		}
	case s == held.from:
		t.announce("Put back.")
	default:
		t.acted(t.game.Play(held.moveTo(&position, s.pile)))
	}
}

func (t *table) playUp(s spot) {
	position := t.game.Position()
	if cards := s.reachable(&position); len(cards) == 0 {
		t.Say(noCardThere)
	} else {
		t.acted(t.game.Play(engine.Move{Card: cards[len(cards)-1], To: engine.SuitStack}))
	}
}

func (t *table) tapAtCursor() {
	position := t.game.Position()
	t.tap(hand{from: t.cursor, cards: t.cursor.reachable(&position)})
}

// tap sends the hand wherever it can go: its last card to the suit stack, or
// else as much of it as any column takes.
func (t *table) tap(h hand) {
	if !h.holding() {
		t.Say(noCardThere)
		return
	}
	position := t.game.Position()
	card, longest := h.cards[0], len(h.cards)
	for to := range engine.SuitStack + 1 {
		m := h.moveTo(&position, to)
		if position.Check(m) != nil {
			continue
		}
		if i := slices.Index(h.cards, m.Card); i < longest || to == engine.SuitStack {
			card, longest = m.Card, i
		}
	}
	if m, err := t.game.Tap(card); t.acted(err) {
		t.announce(t.Look().move(m) + ".")
	}
}
