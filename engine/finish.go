package engine

// Finish returns the moves that win a game that has become mechanical: no card is
// face down, and playing up whatever goes up, or else drawing, wins within the
// passes left. For any other position it returns none.
func (p *Position) Finish() (moves []Move) {
	for i := range p.columns {
		if p.columns[i].down > 0 {
			return nil
		}
	}
	// After two turn-overs with no card played, the same ones only come by again.
	at := *p
	turnOvers := 0
	for !at.Won() {
		m := at.lowestToGoUp()
		if at.Check(m) != nil || turnOvers == 2 {
			return nil
		}
		if !m.IsDraw() {
			turnOvers = 0
		}
		if at.apply(m).turnedOver {
			turnOvers++
		}
		moves = append(moves, m)
	}
	return moves
}

// lowestToGoUp returns a draw if no card can go to its suit stack.
func (p *Position) lowestToGoUp() (best Move) {
	for suit, top := range p.stacks {
		m := Move{Card: NewCard(top+1, Suit(suit)), To: SuitStack}
		if top < King && p.refusal(m) == "" && (best.IsDraw() || m.Card < best.Card) {
			best = m
		}
	}
	return best
}

// SafeTalonMove is like SafeMove, for the talon's top card. There is such a move
// only at draw 1, where a missing card changes nothing that later draws turn up.
func (p *Position) SafeTalonMove() (Move, bool) {
	if p.rules.Draw != 1 || p.turned == 0 {
		return Move{}, false
	}
	m := Move{Card: p.pack[p.turned-1], To: SuitStack}
	return m, p.refusal(m) == "" && p.unneeded(m.Card)
}
