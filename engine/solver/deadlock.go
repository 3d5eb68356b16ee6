package solver

// Most lost boards have a knot that no order of play undoes, such as a head
// that lies over both its parents and a lower card of its suit. A search
// would try every arrangement of the other cards before giving up.
//
// This file finds knots by playing a far more generous game, in which nothing
// is ever given up: a card that could go to its stack counts as being there,
// and still serves as a parent. If even that game cannot turn up every card,
// the real one is lost.

// deadlocked reports whether the board is certainly lost.
func (l *layout) deadlocked(b *board) bool {
	return !l.untangles(b, b.moved().twins())
}

// untangles reports whether the generous game can be won.
//
// It keeps one real limit. While only one parent is to be had, only one of
// two twins can lie on it, and the other must wait until that one can go to
// its stack. Those that are known to come second are given; for the other
// pairs both ways are tried, where it makes a difference.
func (l *layout) untangles(b *board, second set) bool {
	won, refused := l.playGenerously(b, second)
	for ; !won && refused != 0; refused &= refused - 1 {
		c := refused & -refused
		won = l.untangles(b, second|c.twins())
		second |= c
	}
	return won
}

// playGenerously gives a lone parent to whichever twin asks first. If it does
// not win, it returns the cards that are still waiting for that reason alone.
func (l *layout) playGenerously(b *board, second set) (won bool, refused set) {
	var (
		given   = second
		moved   = b.moved()
		packed  = b.packed()
		placed  = b.placed
		stacked = b.stacked
		hosts   = b.up               // cards that could be face up in a column
		seen    = deck &^ b.hidden() // cards that could be face up anywhere
		spaces  = l.emptyColumns(b)
	)
	for seen != deck {
		lying := moved &^ stacked
		covered := b.up&^exposed(hosts, lying) | b.pinned(lying)
		rising := stacked.following() & seen &^ covered
		stacked |= rising

		movable := (placed | packed) & seen
		if l.takeBack {
			// The cards above it on its stack have to come down first.
			movable |= b.stacked &^ (b.stacked &^ hosts).lower()
		}
		movable &^= hosts &^ placed
		fits := (hosts.both().children() | hosts.children()&stacked.twins()) & movable
		fits |= hosts.either().children() & stacked.twins() & movable
		if spaces+(b.placed&^placed&l.bottoms|moved&stacked&kings).count() > 0 {
			fits |= kings & movable &^ l.bottoms
		}
		asking := hosts.either().children() & movable &^ fits
		granted := asking &^ second
		granted &^= granted & firstTwins << 1
		second |= granted.twins()
		fits |= granted

		leaving := placed & seen & (fits | stacked)
		if rising|fits|leaving == 0 {
			return false, asking &^ given
		}
		hosts |= fits
		placed &^= leaving
		for ; leaving != 0; leaving &= leaving - 1 {
			turnedUp := l.beneath[leaving.lowest()&63]
			hosts |= turnedUp
			seen |= turnedUp
		}
	}
	return true, 0
}
