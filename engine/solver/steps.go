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
		s := step{card: c.toStack.lowest(), toStack: true}
		c.toStack &= c.toStack - 1
		return s
	}
	s := step{card: c.toColumn.lowest(), toStack: false}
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

// hasSpace reports whether a column is empty.
func (l *layout) hasSpace(placed, moved set) bool {
	return (placed&l.bottoms | moved&kings).count() < engine.Columns
}

// legal returns every step that the rules allow, but for moving a card that
// has already moved, which leaves the node as it is.
func (l *layout) legal(b *node) choice {
	menu, moved := b.menu, b.moved()
	bare := exposed(b.up, moved)
	uncovered := b.up & bare
	if b.ties != 0 {
		uncovered &^= b.pinned(moved)
	}
	// A king that has a column to itself has nowhere better to go.
	movable := b.heads()&^(l.bottoms&kings) | menu
	if l.takeBack {
		movable |= b.stacked &^ b.stacked.lower()
	}
	fits := bare.children()
	if movable&kings != 0 && l.hasSpace(b.placed, moved) {
		fits |= kings
	}
	return choice{toColumn: movable & fits, toStack: b.stacked.following() & (uncovered | menu)}
}

// steps returns the steps worth trying, and whether that is a single step as
// good as any. It leaves out only those that a win can always do without, so
// a search that runs out of steps is a proof.
func (l *layout) steps(b *node) (steps choice, forced bool) {
	steps = l.legal(b)

	// An unneeded card goes up at once. From the pack it may not: fetching it
	// can use up a pass, and at draw 3 its absence changes what later draws show.
	unneeded := l.unneeded(b)
	safe := steps.toStack & unneeded
	if free := safe & (b.up | l.atHand(b)); free != 0 {
		return choice{toStack: free & -free}, true
	}
	if safe != 0 && l.draw == 1 {
		// At draw 1 there is still no reason to draw past it.
		beyond := b.beyond(safe)
		steps = choice{toColumn: steps.toColumn &^ beyond, toStack: steps.toStack &^ beyond}
	}
	// An unneeded card does not go to a column if it is on its stack or could be.
	steps.toColumn &^= unneeded & (b.stacked | safe)

	// Emptying a column only covers a parent, until a king needs the space.
	if emptying := steps.toColumn & b.heads() & l.bottoms; emptying != 0 {
		homeless := kings & (b.heads()&^l.bottoms | b.menu | b.stacked)
		if homeless == 0 || l.hasSpace(b.placed, b.moved()) {
			steps.toColumn &^= emptying
		}
	}
	return steps, false
}

// unneeded returns the cards that are of no use in a column, because whatever
// would lie on them can go to its stack instead.
func (l *layout) unneeded(b *node) set {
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
func (l *layout) premature(b *node, candidates set) set {
	onCall := b.stacked
	if l.freeTalon() {
		onCall |= b.packed()
	}
	// Where runs cannot be split, when a card is fetched decides its tie.
	if candidates&onCall == 0 || !l.splitRuns {
		return 0
	}
	waiting, bare := b.heads()|b.menu&^onCall, exposed(b.up, b.moved())
	// A card is of use when its pair has none uncovered, and either a child
	// waits for a parent or its twin has to shed a child to go up.
	wanted := (waiting.parents() | b.up&b.stacked.following()).either() &^ bare & onCall
	// A wanted card may need a parent in turn, or lie under another on its stack.
	for more := wanted; more != 0; wanted |= more {
		more = (more.parents().either()&^bare | more.higher()&b.stacked) & onCall &^ wanted
	}
	return onCall &^ wanted
}
