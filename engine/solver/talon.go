package solver

import "math/bits"

// Drawing is not a step. The pack is a menu of the cards that some number of
// draws would bring to the top of the talon.

// A stops has bit n set if the talon can be made n cards high.
type stops uint32

func (s stops) count() int            { return bits.OnesCount32(uint32(s)) }
func (s stops) has(height uint8) bool { return s>>(height&31)&1 != 0 }

// ahead returns the stops left in this pass, the present one included.
func (l *layout) ahead(turned, size uint8) stops {
	every := ^stops(0)
	if l.draw == 3 {
		every = 0o11111111111
	}
	end := stops(1) << (size & 31)
	return every<<(turned&31)&(end-1) | end
}

// freeTalon reports whether every card of the pack can be had at any time.
func (l *layout) freeTalon() bool { return l.endless && l.draw == 1 }

// menu works out node.menu. A second turn-over would only show what the first did.
func (l *layout) menu(b *node) set {
	if l.draw == 1 && b.spare > 0 {
		return b.packed()
	}
	reach := l.ahead(b.turned, b.size)
	if b.spare > 0 {
		reach |= l.ahead(0, b.size)
	}
	var cards set
	reach >>= 1 // an empty talon has no card on top
	for ; reach != 0; reach &= reach - 1 {
		cards |= b.pack[bits.TrailingZeros32(uint32(reach))].set()
	}
	return cards
}

// atHand returns the cards of the pack that can be taken without putting any
// other out of reach. At draw 3 there are none.
func (l *layout) atHand(b *node) (cards set) {
	switch {
	case l.draw == 3:
		return 0
	case l.endless:
		return b.menu
	}
	for _, c := range b.pack[max(b.turned, 1)-1 : min(b.turned+1, b.size)] {
		cards |= c.set()
	}
	return cards
}

// beyond returns the cards of the pack that can only be reached by drawing
// past one of these in the stock.
func (b *node) beyond(these set) set {
	var before set
	for _, c := range b.pack[max(b.turned, 1)-1 : b.size] {
		before |= c.set()
		if these.has(c) {
			return b.menu &^ before
		}
	}
	return 0
}

// height returns how high the talon is with a card of the pack on top.
func (l *layout) height(b *node, c card) uint8 {
	return uint8((l.earlier[c&63] & b.packed()).count()) + 1
}

// drawsTo returns the fewest draws that bring a card of the menu to the top,
// and whether one of them turns the talon over.
func (l *layout) drawsTo(b *node, c card) (draws int, turnOver bool) {
	height, ahead := l.height(b, c), l.ahead(b.turned, b.size)
	lower := stops(1)<<(height&31) - 1
	if ahead.has(height) {
		return (ahead & lower).count(), false
	}
	return ahead.count() + (l.ahead(0, b.size) & lower).count(), true
}

// take removes a card of the menu from the pack, in this pass if it can.
func (l *layout) take(b *node, c card) {
	height := l.height(b, c)
	if !l.endless && !l.ahead(b.turned, b.size).has(height) {
		b.spare--
	}
	copy(b.pack[height-1:], b.pack[height:])
	b.size--
	b.turned = height - 1
}

// laterMenu returns those of some cards in the pack that a later pass could
// bring to the top, if any of the removable ones may be taken out first.
func (l *layout) laterMenu(b *node, cards, removable set) (menu set) {
	removable &= b.packed()
	for ; cards != 0; cards &= cards - 1 {
		c := cards.lowest()
		height, shift := l.height(b, c), (l.earlier[c&63] & removable).count()
		// Taking earlier cards moves it to a stop; taking the next uncovers it.
		if int(height%3) <= shift || height < b.size && removable.has(b.pack[height]) {
			menu |= c.set()
		}
	}
	return menu
}

// A lastPass plays through a node's pack without changing the node.
type lastPass struct {
	taken  uint32 // by place in the pack
	turned uint8  // counting the cards taken
}

// top returns the talon's top card and its bit in taken, or nothing.
func (p *lastPass) top(b *node) (set, uint32) {
	height := bits.Len32((1<<(p.turned&31) - 1) &^ p.taken)
	if height == 0 {
		return 0, 0
	}
	return b.pack[height-1].set(), 1 << (height - 1)
}

// drawTo draws until one of the cards is on top. It is false if none comes.
func (p *lastPass) drawTo(l *layout, b *node, cards set) bool {
	for p.turned < b.size {
		p.turned = min(p.turned+l.draw, b.size)
		if cards.has(b.pack[p.turned-1]) {
			return true
		}
	}
	return false
}
