package solver

import "soldoor/engine"

// A choice is a set of steps: the cards that go to a column, and to a stack.
type choice struct{ toColumn, toStack set }

func (c choice) has(s step) bool {
	if s.toStack {
		return c.toStack.has(s.card)
	}
	return c.toColumn.has(s.card)
}

// next removes and returns one step of a choice that is not empty.
func (c *choice) next() step {
	if c.toStack != 0 {
		s := step{c.toStack.lowest(), true}
		c.toStack &= c.toStack - 1
		return s
	}
	s := step{c.toColumn.lowest(), false}
	c.toColumn &= c.toColumn - 1
	return s
}

func (c choice) empty() bool { return c.toColumn|c.toStack == 0 }

// exposed returns the pairs that have more cards in the columns than children
// lying on them, so that one is uncovered.
func exposed(inColumns, lying set) set {
	load := lying.parents()
	return inColumns.either()&^load.either() | inColumns.both()&^load.both()
}

func (l *layout) emptyColumns(b *board) int {
	return engine.Columns - (b.placed&l.bottoms | b.moved()&kings).count()
}

// steps returns the steps worth trying. It leaves out only those that a win
// can always do without, so a search that runs dry is a proof.
func (l *layout) steps(b *board, lazy bool) choice {
	menu, moved := l.menu(b), b.moved()
	bare := exposed(b.up, moved)
	uncovered := b.up & bare
	if !l.splitRuns {
		uncovered &^= b.pinned(moved)
	}
	toStack := b.stacked.following() & (uncovered | menu)

	// An unneeded card goes up at once. From the pack it may not: its absence
	// changes what later draws show, and fetching it may use up a pass.
	unneeded := l.unneeded(b)
	safe := toStack & unneeded
	if !l.freeTalon() {
		safe &= b.up
	}
	if safe != 0 {
		return choice{toStack: safe & -safe}
	}

	// A king that has a column to itself has nowhere better to go.
	heads := b.heads() &^ (l.bottoms & kings)
	movable := heads | menu&^(toStack&unneeded)
	if l.takeBack {
		movable |= b.stacked &^ b.stacked.lower() &^ unneeded
	}
	fits := bare.children()
	hasSpace := l.emptyColumns(b) > 0
	if hasSpace {
		fits |= kings
	}
	// Emptying a column only covers a parent, until a king needs the space.
	if hasSpace || movable&kings == 0 {
		movable &^= heads & l.bottoms
	}
	if lazy && l.splitRuns {
		movable &^= l.premature(b, menu, bare, unneeded)
	}
	return choice{movable & fits, toStack}
}

// unneeded returns the cards that are of no use in a column, because whatever
// would lie on them can go to its stack instead.
func (l *layout) unneeded(b *board) set {
	ready := b.stacked | b.stacked.following()
	// Both children are ready, and so are their children.
	childrenReady := ready.both().parents() | aces
	unneeded := childrenReady & (childrenReady.parents() | aces)
	if !l.takeBack {
		// Then a child that is stacked, or tied down, never moves to a parent again.
		unneeded |= (b.stacked | b.moved()&b.ties.either()).both().parents()
	}
	return unneeded
}

// premature returns the cards that can wait where they are. A card on top of
// a stack, or in a free talon, can be fetched at any time, and until it is put
// to use it would only cover a parent. So it need not be fetched before then.
func (l *layout) premature(b *board, menu, bare, unneeded set) set {
	var onCall set
	if l.takeBack {
		onCall = b.stacked &^ unneeded
	}
	waiting := b.heads()
	if l.freeTalon() {
		onCall |= menu
	} else {
		waiting |= menu
	}
	// A card is of use when its pair has none uncovered, and either a child
	// waits for a parent or its twin has to shed a child to go up.
	wanted := (waiting.parents() | b.up&b.stacked.following()).either() &^ bare & onCall
	// A wanted card may need a parent in turn, or lie under another on its stack.
	for more := wanted; more != 0; wanted |= more {
		more = (more.parents().either()&^bare | more.higher()&b.stacked) & onCall &^ wanted
	}
	return onCall &^ wanted
}
