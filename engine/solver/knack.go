package solver

// A knack is a practised player's eye for a step: what each of its traits is
// worth. It looks at no unseen card, so unlike a search it knows what playing
// blind costs, and what a lost game still pays.
type knack [traits]int

// The traits of a step. One that is worth less than nothing gives way to a draw.
const (
	headToColumn = iota
	headToStack
	movedToStack
	packToColumn
	packToStack
	perCardBeneath
	emptiesForKing
	emptiesIdly

	upUnneeded
	upWanted      // a child has yet to find a place, and its twin offers none
	upBeforeHead  // the next of its suit is a head
	upBeforeOther // the next of its suit is face up or on the menu
	upPerLead     // for each rank that it is above the lowest stack

	downHoldsHead
	downHoldsPack
	downLeadsToHead // a child in the pack could then hold a head
	downRivalsHead  // its twin is a head, and wants the same place
	downRivalsHidden
	downKing
	downCoversRiser // a parent could go up
	downPerRank

	perDraw
	turnsOver
	inFirstPass
	inLastPass
	leavesUsefulAhead // a card that frees a head is then within reach in this pass
	leavesUsefulLater // or in the next
	traits
)

// playWell plays a node out by the knack. While some of the stock is unseen it
// goes draw by draw; after that it fetches what it likes.
func (l *layout) playWell(b *node, stockUnseen bool) {
	for {
		stockUnseen = stockUnseen && b.turned < b.size
		switch s, ok := l.knackStep(b, stockUnseen); {
		case ok:
			l.shift(b, s)
		case stockUnseen:
			l.turn(b)
		default:
			return
		}
	}
}

// knackStep sets the node's menu, and returns the knack's step unless it would draw or stop.
func (l *layout) knackStep(b *node, stockUnseen bool) (step, bool) {
	b.menu = b.top()
	if !stockUnseen {
		b.menu = l.menu(b)
	}
	s, worth, ok := l.knack().best(l, b, stockUnseen)
	return s, ok && (worth >= 0 || !stockUnseen)
}

// best returns the step that is worth most, if there is any.
func (k *knack) best(l *layout, b *node, stockUnseen bool) (best step, most int, ok bool) {
	steps := l.legal(b)
	steps.toColumn &^= b.stacked
	if steps.empty() {
		return step{}, 0, false
	}
	if safe := steps.toStack & b.up & l.unneeded(b); safe != 0 {
		return step{card: safe.lowest(), toStack: true}, 0, true
	}
	for !steps.empty() {
		s := steps.next()
		worth := k.origin(l, b, s, stockUnseen)
		if s.toStack {
			worth += k.rise(l, b, s.card)
		} else if b.menu.has(s.card) {
			worth += k.descent(l, b, s.card)
		}
		if !ok || worth > most {
			best, most, ok = s, worth, true
		}
	}
	return best, most, true
}

// when returns a trait's worth if there are any such cards.
func (k *knack) when(trait int, cards set) int {
	if cards == 0 {
		return 0
	}
	return k[trait]
}

// origin weighs what a step leaves behind.
func (k *knack) origin(l *layout, b *node, s step, stockUnseen bool) int {
	switch {
	case b.menu.has(s.card):
		return k.fetch(l, b, s, stockUnseen)
	case !b.placed.has(s.card):
		return k[movedToStack]
	}
	worth := k[headToColumn]
	if s.toStack {
		worth = k[headToStack]
	}
	switch {
	case !l.bottoms.has(s.card):
		return worth + k[perCardBeneath]*int(l.depth[s.card&63])
	case kings&(b.heads()&^l.bottoms|b.menu) != 0:
		return worth + k[emptiesForKing]
	}
	return worth + k[emptiesIdly]
}

func (k *knack) fetch(l *layout, b *node, s step, stockUnseen bool) int {
	worth := k[packToColumn]
	if s.toStack {
		worth = k[packToStack]
	}
	if b.spare == 0 {
		worth += k[inLastPass]
	}
	if stockUnseen {
		return worth + k[inFirstPass]
	}
	draws, turnOver := l.drawsTo(b, s.card)
	if worth += k[perDraw] * draws; turnOver {
		worth += k[turnsOver]
	}
	after := *b
	l.shift(&after, s)
	heads := after.heads() &^ l.bottoms
	useful := after.packed() & (after.stacked.following() |
		heads.parents().either()&exposed(after.up, after.moved()).children())
	for ; useful != 0; useful &= useful - 1 {
		switch height := l.height(&after, useful.lowest()); {
		case l.ahead(after.turned, after.size).has(height):
			worth += k[leavesUsefulAhead]
		case after.spare > 0 && l.ahead(0, after.size).has(height):
			worth += k[leavesUsefulLater]
		}
	}
	return worth
}

// rise weighs a card's going to its stack.
func (k *knack) rise(l *layout, b *node, rising card) int {
	c := rising.set()
	lead := int(rising/4) - b.fullRanks()
	return k.when(upUnneeded, c&l.unneeded(b)) +
		k.when(upWanted, c&b.wanted()&^b.up.twins()) +
		k.when(upBeforeHead, c.higher()&b.heads()) +
		k.when(upBeforeOther, c.higher()&(b.moved()|b.menu)) +
		k[upPerLead]*lead
}

// descent weighs a card's going from the pack to a column.
func (k *knack) descent(l *layout, b *node, falling card) int {
	c, heads := falling.set(), b.heads()&^l.bottoms
	children := c.either().children()
	return k.when(downHoldsHead, children&heads) +
		k.when(downHoldsPack, children&b.packed()) +
		k.when(downLeadsToHead, (children&b.packed()).either().children()&heads) +
		k.when(downRivalsHead, c.twins()&heads) +
		k.when(downRivalsHidden, c.twins()&b.hidden()) +
		k.when(downKing, c&kings) +
		k.when(downCoversRiser, c.either().parents()&b.up&b.stacked.following()) +
		k[downPerRank]*int(falling/4)
}

// fullRanks counts the ranks that have all four cards on the stacks.
func (b *node) fullRanks() int { return int((^b.stacked).lowest() / 4) }
