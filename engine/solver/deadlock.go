package solver

// Most lost nodes have a knot that no order of play undoes, such as a head
// that lies over both its parents and a lower card of its suit. A search
// would try every arrangement of the other cards before giving up.
//
// This file finds knots by playing a generous game, in which nothing is ever
// given up: a card that could go to its stack counts as being there, and still
// serves as a parent. No move can do harm in that game, so it needs no search.
// If even it cannot free every card, the real game is lost.
//
// It keeps one real choice. While only one parent is to be had, only one of
// two twins can lie on it. The other comes second: it waits for the other
// parent, or until its twin can go to its stack.

// deadlocked reports whether the node is certainly lost.
func (l *layout) deadlocked(b *node) bool {
	return !l.untangles(b, b.moved().twins())
}

// untangles reports whether the generous game can be won, given the cards
// that are known to come second.
func (l *layout) untangles(b *node, second set) bool {
	game := generous{placed: b.placed, stacked: b.stacked, hosts: b.up, second: second}
	won := game.play(l, b)
	// Only the pairs that kept a card waiting are worth trying the other way.
	for refused := game.refused &^ second; !won && refused != 0; refused &= refused - 1 {
		c := refused.lowest().set()
		won = l.untangles(b, second|c.twins())
		second |= c
	}
	return won
}

// generous is the state of the generous game. A lone parent goes to whichever
// twin asks first.
type generous struct {
	placed  set // cards that cannot leave their column yet
	buried  set // cards that cannot be reached yet
	stacked set // cards that could be on the stacks
	hosts   set // cards that could be face up in a column
	second  set // cards whose twin has the claim to a lone parent
	refused set // cards that have had to wait for that reason
}

// play reports whether every card can be reached.
func (g *generous) play(l *layout, b *node) bool {
	packed := b.packed()
	if b.spare == 0 {
		g.buried = b.hidden() | packed
		return g.playLastPass(l, b)
	}
	g.buried = b.hidden() | packed&^b.menu
	g.advance(l, b)
	for g.buried != 0 {
		menu := l.laterMenu(b, g.buried&packed, g.hosts|g.stacked)
		if menu == 0 {
			return false
		}
		g.buried &^= menu
		g.advance(l, b)
	}
	return true
}

// playLastPass follows the real talon. With no turn-over to come, taking a
// card shifts no other, so it is best to take each as soon as it can be played.
func (g *generous) playLastPass(l *layout, b *node) bool {
	pass := lastPass{turned: b.turned}
	g.advance(l, b)
	for g.buried != 0 {
		playable := g.stacked.following() | g.hosts.either().children() | kings
		if top, place := pass.top(b); top&playable != 0 {
			g.buried &^= top
			g.advance(l, b)
			if top&(g.hosts|g.stacked) != 0 {
				pass.taken |= place
				continue
			}
			g.buried |= top
		}
		if !pass.drawTo(l, b, playable) {
			return false
		}
	}
	return true
}

// advance makes every move that it can with the cards within reach.
func (g *generous) advance(l *layout, b *node) {
	moved, packed := b.moved(), b.packed()
	placed, buried, stacked, hosts := g.placed, g.buried, g.stacked, g.hosts
	for {
		// A card that has moved is in the way until it can go to its stack.
		lying := moved &^ stacked
		blocked := buried | b.up&^exposed(hosts, lying)
		if b.ties != 0 {
			blocked |= b.pinned(lying)
		}
		rising := stacked.following() &^ blocked
		stacked |= rising

		movable := (placed | packed&^hosts) &^ buried
		if l.takeBack {
			// The cards above it on its stack have to come down first.
			up := b.stacked &^ hosts
			movable |= up &^ up.lower()
		}
		asking := movable & hosts.either().children()
		fits := asking & (hosts.both().children() | stacked.twins())
		granted := asking &^ fits &^ g.second
		granted &^= granted & firstTwins << 1 // one of each pair
		g.second |= granted.twins()
		fits |= granted
		if movable&kings != 0 && l.hasSpace(placed, lying) {
			fits |= movable & kings &^ (l.bottoms & placed)
		}
		hosts |= fits

		leaving := placed &^ buried & (fits | stacked)
		placed &^= leaving
		for rest := leaving; rest != 0; rest &= rest - 1 {
			turnedUp := l.beneath[rest.lowest()&63]
			hosts |= turnedUp
			buried &^= turnedUp
		}
		if rising|fits|leaving == 0 || buried == 0 && b.spare > 0 {
			g.placed, g.buried, g.stacked, g.hosts = placed, buried, stacked, hosts
			g.refused |= asking
			return
		}
	}
}
