package engine

// A step is a move as it turned out: enough to score it and to take it back.
type step struct {
	Move
	from       Pile
	count      uint8 // cards moved or drawn
	turnedUp   bool  // it uncovered a face-down card
	turnedOver bool  // it was a draw that turned the talon over
}

// Apply makes a move. An illegal one returns a [Refusal] and changes nothing.
func (p *Position) Apply(m Move) error {
	if err := p.Check(m); err != nil {
		return err
	}
	p.apply(m)
	return nil
}

func (p *Position) apply(m Move) step {
	s := step{Move: m}
	switch {
	case !m.IsDraw():
		s.from, s.count = p.find(m.Card)
		p.carry(m.Card, s.count, s.from, m.To)
		s.turnedUp = s.from.IsColumn() && p.columns[s.from].turnUp()
	case p.turned == p.packSize:
		s.turnedOver = true
		p.turned = 0
		p.pass++
	default:
		s.count = min(uint8(p.rules.Draw), p.packSize-p.turned)
		p.turned += s.count
	}
	return s
}

func (p *Position) revert(s step) {
	switch {
	case !s.IsDraw():
		if s.turnedUp {
			p.columns[s.from].down++
		}
		p.carry(s.Card, s.count, s.To, s.from)
	case s.turnedOver:
		p.turned = p.packSize
		p.pass--
	default:
		p.turned -= s.count
	}
}

func (c *column) turnUp() bool {
	if c.size == 0 || c.down < c.size {
		return false
	}
	c.down--
	return true
}

// carry moves count cards, headed by card, without asking the rules. Emptied
// slots are cleared so that equal positions compare equal.
func (p *Position) carry(card Card, count uint8, from, to Pile) {
	run := [King]Card{card}
	switch from {
	case Talon:
		copy(p.pack[p.turned-1:], p.pack[p.turned:])
		p.pack[stockSize-1] = 0
		p.turned--
		p.packSize--
	case SuitStack:
		p.stacks[card.Suit()]--
	default:
		c := &p.columns[from]
		c.size -= count
		copy(run[:count], c.cards[c.size:])
		clear(c.cards[c.size:])
	}
	switch to {
	case Talon:
		copy(p.pack[p.turned+1:], p.pack[p.turned:])
		p.pack[p.turned] = card
		p.turned++
		p.packSize++
	case SuitStack:
		p.stacks[card.Suit()]++
	default:
		c := &p.columns[to]
		c.size += uint8(copy(c.cards[c.size:], run[:count]))
	}
}
