package ui

import (
	"slices"

	"soldoor/door/internal/look"
	"soldoor/engine"
)

// A hand is what the player has picked up. The cards stay in the position until
// they are placed, so putting them back cannot go wrong.
type hand struct {
	from  look.Spot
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
	} else if onto := (look.Spot{Pile: to}).Reachable(p); len(onto) > 0 {
		fits := func(c engine.Card) bool { return c.Rank()+1 == onto[len(onto)-1].Rank() }
		if i := slices.IndexFunc(h.cards, fits); i >= 0 {
			m.Card = h.cards[i]
		}
	}
	return m
}

// cursorKey handles the keys that move the cursor, pick up and place, and
// reports whether key was one.
func (t *tableScreen) cursorKey(key rune) (s step, ok bool) {
	switch {
	case key == '4' || key == '6':
		s = t.stepAcross(key)
	case key == '2' && t.cursor.Pile.IsColumn():
		t.moveTo(look.TalonSpot)
	case key == '2':
		t.moveTo(look.Spot{Pile: t.lastColumn})
	case key == '7':
		s = t.stepThroughStacks()
	case key == '5':
		return t.pickOrPlace(t.cursor), true
	case key == 'T':
		return t.pickOrPlace(look.TalonSpot), true
	case key >= 'A' && key < 'A'+engine.Columns:
		return t.pickOrPlace(look.Spot{Pile: engine.Pile(key - 'A')}), true
	default:
		return s, false
	}
	s.announce = "At " + t.cursor.InWords(new(t.table.Position()))
	return s, true
}

func (t *tableScreen) moveTo(s look.Spot) {
	t.cursor = s
	if s.Pile.IsColumn() {
		t.lastColumn = s.Pile
	}
}

func (t *tableScreen) stepAcross(key rune) step {
	switch pile := t.cursor.Pile; {
	case pile.IsColumn():
		t.moveTo(look.Spot{Pile: engine.Pile(stepped(int(pile), engine.Columns, key))})
	case pile == engine.Talon && !t.hand.holding():
		return say("2 goes back to the columns.")
	case key == '4':
		t.moveTo(look.Spot{Pile: engine.Columns - 1})
	default:
		t.moveTo(look.Spot{Pile: 0})
	}
	return step{}
}

func (t *tableScreen) stepThroughStacks() step {
	position := t.table.Position()
	if !position.Rules().TakeBack {
		return say("In this game a card on a suit stack stays there.")
	}
	first := engine.Clubs
	if t.cursor.Pile == engine.SuitStack {
		first = t.cursor.Suit + 1
	}
	for i := range engine.Suit(4) {
		if suit := (first + i) % 4; position.Stack(suit) > 0 {
			t.moveTo(look.StackSpot(suit))
			return step{}
		}
	}
	return say("The suit stacks are empty.")
}

const noCardThere = "There is no card there."

// handAt returns all that could be picked up at a spot.
func (t *tableScreen) handAt(s look.Spot) hand {
	return hand{from: s, cards: s.Reachable(new(t.table.Position()))}
}

func (t *tableScreen) pickOrPlace(s look.Spot) step {
	t.moveTo(s)
	held := t.hand
	switch t.hand = (hand{}); {
	case held.holding() && s == held.from:
		return step{announce: "Put back."}
	case held.holding():
		return t.place(held.moveTo(new(t.table.Position()), s.Pile))
	}
	if t.hand = t.handAt(s); !t.hand.holding() {
		return say(noCardThere)
	}
	return step{}
}

func (t *tableScreen) playUp() step {
	cards := t.handAt(t.cursor).cards
	if len(cards) == 0 {
		return say(noCardThere)
	}
	return t.place(engine.Move{Card: cards[len(cards)-1], To: engine.SuitStack})
}

// tap sends the hand wherever it can go: its last card to the suit stack, or
// else as much of it as any column takes.
func (t *tableScreen) tap(h hand) step {
	if !h.holding() {
		return say(noCardThere)
	}
	position := t.table.Position()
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
	s := t.act(func() error { return t.table.Tap(card) })
	if s.goesOn() {
		s.announce = look.MoveInWords(t.table.JustMoved()[0]) + "."
	}
	return s
}
