package solver

import (
	"slices"

	"soldoor/engine"
)

// A deed is a move of a card, with what it does to the table.
type deed struct {
	engine.Move
	before, after engine.Position

	from    engine.Pile
	onto    engine.Card // the card that it lands on in a column
	off     engine.Card // the face-up card that it leaves bare, in a column or the talon
	beneath int         // the face-down cards in its column, if it turns one up
	drawn   bool        // draws came just before it
}

// deeds returns the moves of cards in a legal line.
func deeds(p engine.Position, moves []engine.Move) (all []deed) {
	for i, m := range moves {
		d := deed{Move: m, before: p, drawn: i > 0 && moves[i-1].IsDraw()}
		if p.Apply(m) != nil {
			break
		}
		if !m.IsDraw() {
			d.after = p
			d.locate()
			all = append(all, d)
		}
	}
	return all
}

func (d *deed) locate() {
	d.from = engine.SuitStack
	if lastOf(d.before.Talon()) == d.Card {
		d.from, d.off = engine.Talon, lastOf(d.after.Talon())
	}
	for pile := range engine.Pile(engine.Columns) {
		down, up := d.before.Column(pile)
		if pile == d.To {
			d.onto = lastOf(up)
		}
		switch i := slices.Index(up, d.Card); {
		case i == 0:
			d.from, d.beneath = pile, len(down)
		case i > 0:
			d.from, d.off = pile, up[i-1]
		}
	}
}

func lastOf(cards []engine.Card) engine.Card {
	if len(cards) == 0 {
		return 0
	}
	return cards[len(cards)-1]
}

func (d *deed) goesUp() bool  { return d.To == engine.SuitStack }
func (d *deed) empties() bool { return d.from.IsColumn() && d.off == 0 && d.beneath == 0 }

// laid returns a position's layout and node.
func laid(p *engine.Position) (*layout, node) {
	l := new(layout)
	return l, l.lay(p)
}

// explain returns the reason for the first move of a card in a decision, or for
// its draw if it moves none. It reads the reason off the moves that follow.
func (s *sight) explain(moves []engine.Move) Reason {
	line := deeds(s.standIn, moves)
	if len(line) == 0 {
		return s.explainDraw()
	}
	d, later := &line[0], line[1:]
	for _, reason := range []Reason{d.plainReason(later), d.turnUpReason(), d.purpose(later)} {
		if reason.Kind != NoReason {
			return reason
		}
	}
	return d.ownMerit(later)
}

// point is explain, but looks past a card that only goes up on the way. That card
// is not what made the plan better than a mistake.
func (s *sight) point(moves []engine.Move) Reason {
	line := deeds(s.standIn, moves)
	if len(line) > 1 && line[0].plainReason(nil).Kind != NoReason && line[len(line)-1].beneath > 0 {
		return because(Prepares, line[len(line)-1].Card)
	}
	return s.explain(moves)
}

func (s *sight) explainDraw() Reason {
	v := s.view()
	for _, c := range (v.start.up & v.start.wanted()).cards() {
		if s.standIn.Check(engine.Move{Card: c.engine(), To: engine.SuitStack}) == nil {
			return because(StaysDown, c.engine())
		}
	}
	if v.mayLookAhead() {
		return because(LooksFirst, 0)
	}
	return because(DrawsOn, 0)
}

// wanted returns the cards, from the threes up, with a child that has yet to find a place.
func (b *node) wanted() set { return ((b.placed | b.packed()) &^ aces).parents().either() }

// plainReason is for a card that goes up at no risk.
func (d *deed) plainReason(later []deed) Reason {
	if !d.goesUp() {
		return Reason{}
	}
	end := &d.after
	if len(later) > 0 {
		end = &later[len(later)-1].after
	}
	l, b := laid(&d.before)
	switch {
	case d.Card.Rank() == engine.Ace:
		return because(AceGoesUp, 0)
	case d.Card.Rank() == 2:
		return because(TwoGoesUp, 0)
	case b.hidden() == 0 && end.Won():
		return because(PlaysOut, 0)
	case d.beneath == 0 && l.unneeded(&b).has(fromEngine(d.Card)):
		return because(SafeGoesUp, d.Card)
	}
	return Reason{}
}

func (d *deed) turnUpReason() Reason {
	deeper := 0
	for pile := range engine.Pile(engine.Columns) {
		if down, _ := d.before.Column(pile); pile != d.from && len(down) >= d.beneath {
			deeper++
		}
	}
	switch {
	case d.beneath == 0:
		return Reason{}
	case d.onto != 0 && d.before.Check(engine.Move{Card: d.onto, To: engine.SuitStack}) == nil:
		return because(StayedDown, d.onto)
	case d.onto == 0 && !d.goesUp():
		return because(KingTurnsUp, 0)
	case d.beneath == 1:
		return because(TurnsUpLast, 0)
	case deeper == 0:
		return because(TurnsUpDeepest, 0)
	}
	return because(TurnsUp, 0)
}

// purpose names the first later move that this one makes possible.
func (d *deed) purpose(later []deed) Reason {
	for i := range later {
		if later[i].Card == d.Card {
			break
		}
		if kind := d.serves(&later[i], i == 0); kind != NoReason {
			return because(kind, later[i].Card)
		}
	}
	for i := range later {
		if later[i].from == engine.Talon && d.bringsInReach(later[i].Card) {
			return because(BringsInReach, later[i].Card)
		}
	}
	return Reason{}
}

// serves says how the move makes way for a later one, if it does.
func (d *deed) serves(later *deed, next bool) ReasonKind {
	uncovers := d.from.IsColumn() && d.off != 0
	sameSuit := later.Card.Suit() == d.Card.Suit()
	switch {
	case d.empties() && later.onto == 0 && later.To == d.from:
		return FreesColumnFor
	case later.onto == d.Card && d.from == engine.SuitStack:
		return ComesDownToHold
	case later.onto == d.Card && d.from == engine.Talon && later.beneath > 0 && next:
		return HoldsToTurnUp
	case later.onto == d.Card && d.from == engine.Talon:
		return Holds
	case uncovers && later.Card == d.off && later.goesUp():
		return UncoversToGoUp
	case uncovers && later.onto == d.off:
		return UncoversToHold
	case d.goesUp() && later.goesUp() && sameSuit && later.Card.Rank() == d.Card.Rank()+1:
		return LetsFollow
	case d.from == engine.SuitStack && later.from == engine.SuitStack && sameSuit:
		return ComesDownToFree
	case d.from == engine.Talon && later.Card == d.off && next && !later.drawn:
		return UncoversInTalon
	}
	return NoReason
}

// bringsInReach reports whether draws can bring the card to the top only after the move.
func (d *deed) bringsInReach(c engine.Card) bool {
	_, before := laid(&d.before)
	_, after := laid(&d.after)
	return (after.menu &^ before.menu).has(fromEngine(c))
}

// ownMerit is for a move that no later one plainly depends on.
func (d *deed) ownMerit(later []deed) Reason {
	_, b := laid(&d.before)
	scoring := d.before.Rules().Scoring
	switch {
	case d.goesUp() && scoring == engine.VegasScoring:
		return because(Pays, 0)
	case d.goesUp() && scoring == engine.ClassicScoring:
		return because(Scores, 0)
	case d.empties():
		return because(FreesColumn, 0)
	case d.goesUp() && d.Card.Rank() < engine.King:
		return because(GoesUp, engine.NewCard(d.Card.Rank()+1, d.Card.Suit()))
	case d.from != engine.Talon && len(later) > 0:
		return because(Prepares, later[len(later)-1].Card)
	case d.from != engine.Talon:
		return Reason{}
	case d.onto == 0 && !d.goesUp():
		return because(KingTakesColumn, 0)
	case d.before.LastPass():
		return because(LastChance, 0)
	case !d.goesUp() && b.wanted().has(fromEngine(d.Card)):
		return because(OpensPlace, d.Card)
	}
	return because(LeavesStock, 0)
}

// harm says what a mistake gave away, given the moves that were better.
func (s *sight) harm(made engine.Move, better []engine.Move) Reason {
	instead := deeds(s.standIn, better)
	if made.IsDraw() {
		return s.drawHarm(instead)
	}
	d := &deeds(s.standIn, []engine.Move{made})[0]
	l, before := laid(&d.before)
	_, after := laid(&d.after)
	for _, other := range instead {
		if other.Card != d.Card && (before.menu &^ after.menu).has(fromEngine(other.Card)) {
			return because(ShiftedStock, other.Card)
		}
	}
	moved := fromEngine(d.Card).set()
	homeless := before.placed&^l.bottoms | before.packed()
	switch {
	case d.from == engine.SuitStack && d.onto != 0:
		return because(CameDown, 0)
	case d.goesUp() && before.wanted()&moved != 0:
		return because(WentUpTooSoon, d.Card)
	case d.goesUp():
	case d.onto == 0 && homeless&kings&^moved != 0:
		return because(TookColumn, 0)
	case d.onto != 0 && homeless&moved.twins() != 0:
		return because(TookPlace, moved.twins().lowest().engine())
	}
	return because(ClosedWays, 0)
}

func (s *sight) drawHarm(instead []deed) Reason {
	p := &s.standIn
	top := lastOf(p.Talon())
	plays := slices.ContainsFunc(p.Moves(), func(m engine.Move) bool { return top != 0 && m.Card == top })
	switch {
	case plays:
		return because(DrewPast, top)
	case len(p.Stock()) == 0 && p.Rules().Passes != 0 && len(instead) > 0 && !instead[0].drawn:
		return because(SpentPass, 0)
	}
	return because(ClosedWays, 0)
}
