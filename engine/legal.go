package engine

// Check returns nil if the move is legal, and otherwise a [Refusal].
func (p *Position) Check(m Move) error {
	if why := p.refusal(m); why != "" {
		return why
	}
	return nil
}

// refusal is the only place that decides what is legal. It is empty if m is.
func (p *Position) refusal(m Move) Refusal {
	if p.Won() {
		return errWon
	}
	if m.IsDraw() {
		return p.drawRefusal()
	}
	from, count := p.find(m.Card)
	return p.cardRefusal(m, from, count)
}

// cardRefusal is the part of refusal for a card that has been looked for.
func (p *Position) cardRefusal(m Move, from Pile, count uint8) Refusal {
	switch {
	case count == 0:
		return errNotInPlay
	case m.To > SuitStack:
		return errNoSuchPlace
	case from == m.To:
		return errAlreadyThere
	case m.To == SuitStack:
		return p.stackRefusal(m.Card, count)
	case from == SuitStack && !p.rules.TakeBack:
		return errNoTakingBack
	}
	if why := buildRefusal(m.Card, p.columns[m.To].last()); why != "" {
		return why
	}
	if from.IsColumn() && !p.rules.SplitRuns && count < p.columns[from].size-p.columns[from].down {
		return errWholeRun
	}
	return ""
}

func (p *Position) drawRefusal() Refusal {
	switch {
	case p.packSize == 0:
		return errNothingToDraw
	case p.turned == p.packSize && p.LastPass():
		return errNoPassLeft
	}
	return ""
}

func (p *Position) stackRefusal(card Card, count uint8) Refusal {
	switch top := p.stacks[card.Suit()]; {
	case count > 1:
		return errCovered
	case top+1 == card.Rank():
		return ""
	case top == 0:
		return errAceFirst
	}
	return errStackOrder
}

func buildRefusal(card, onto Card) Refusal {
	switch {
	case onto == 0 && card.Rank() == King:
		return ""
	case onto == 0:
		return errKingOnly
	case card.Rank()+1 != onto.Rank():
		return errRankOrder
	case card.Suit().Red() == onto.Suit().Red():
		return errSameColour
	}
	return ""
}

// Moves returns every legal move.
func (p *Position) Moves() []Move { return p.AppendMoves(nil) }

// AppendMoves adds those to a list.
func (p *Position) AppendMoves(moves []Move) []Move {
	if p.Won() {
		return moves
	}
	if p.refusal(Move{}) == "" {
		moves = append(moves, Move{})
	}
	for card := NewCard(Ace, Clubs); card.valid(); card++ {
		from, count := p.find(card)
		if count == 0 {
			continue
		}
		for to := range SuitStack + 1 {
			m := Move{Card: card, To: to}
			if p.cardRefusal(m, from, count) == "" {
				moves = append(moves, m)
			}
		}
	}
	return moves
}
