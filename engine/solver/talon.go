package solver

import "math/bits"

// Drawing is not a step. The pack is a menu of the cards that some number of
// draws would bring to the top of the talon.

// A stops has bit n set if the talon can be made n cards high.
type stops uint32

// ahead returns the stops left in this pass, the present one included.
func (l *layout) ahead(turned, size uint8) stops {
	every := ^stops(0)
	if l.draw == 3 {
		every = 0x49249249
	}
	end := stops(1) << (size & 31)
	return every<<(turned&31)&(end-1) | end
}

// menu returns the cards of the pack that can be brought to the top. A second
// turn-over would only show what the first did.
func (l *layout) menu(b *board) set {
	if l.freeTalon() {
		return b.packed()
	}
	reach := l.ahead(b.turned, b.size)
	if b.spare > 0 {
		reach |= l.ahead(0, b.size)
	}
	var cards set
	for reach >>= 1; reach != 0; reach &= reach - 1 {
		cards |= b.pack[bits.TrailingZeros32(uint32(reach))].set()
	}
	return cards
}

// freeTalon reports whether every card of the pack can be had at any time.
func (l *layout) freeTalon() bool { return l.endless && l.draw == 1 }

// take removes a card of the menu from the pack, in this pass if it can, and
// returns the number of draws that took.
func (l *layout) take(b *board, c card) (draws int) {
	// The key's pack field marks which of the cards before this one have gone.
	earlier := l.weight[c&63] - 1
	at := uint8(bits.OnesCount64(earlier &^ b.key))
	ahead, upTo := l.ahead(b.turned, b.size), stops(4)<<(at&31)-1
	if ahead>>(at+1)&1 != 0 {
		draws = bits.OnesCount32(uint32(ahead&upTo)) - 1
	} else {
		draws = bits.OnesCount32(uint32(ahead)) + bits.OnesCount32(uint32(l.ahead(0, b.size)&upTo)) - 1
		if !l.endless {
			b.spare--
		}
	}
	copy(b.pack[at:], b.pack[at+1:])
	b.size--
	b.turned = at
	b.key += l.weight[c&63]
	return draws
}

// canDrawTo reports whether draws alone lead from one state of b's pack to b's.
func (l *layout) canDrawTo(b *board, turned, spare uint8) bool {
	if spare < b.spare {
		return false
	}
	reach := l.ahead(turned, b.size)
	if l.endless || spare > b.spare {
		reach |= l.ahead(0, b.size)
	}
	return reach>>(b.turned&31)&1 != 0
}
