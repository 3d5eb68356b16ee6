package solver

import "math/bits"

const (
	firstSlots = 1 << 9
	mostSlots  = 1 << 21 // 32 MB
)

// An entry is a board that the search has been to. Zero is an empty slot.
type entry struct {
	key  uint64 // board.key, and above it board.turned
	rest uint64 // board.ties, and above it the round, 1 or more
}

// A table is an open-addressed set of boards. It is exact: no two boards are
// ever taken for one. Boards that differ only in their ties or in how far the
// pack is drawn share a hash, so one probe finds any that is as good.
type table struct {
	slots []entry
	used  int
}

const (
	keyMask   = 1<<keyBits - 1
	tiesBits  = 48
	tiesMask  = 1<<tiesBits - 1
	spareBits = 5
	roundAt   = tiesBits + spareBits
	lastRound = 1<<(64-roundAt) - 1
)

func (t *table) home(key uint64) int {
	slot, _ := bits.Mul64(key&keyMask*0x9e3779b97f4a7c15, uint64(len(t.slots)))
	return int(slot)
}

func newEntry(b *board, round int) entry {
	return entry{
		key:  b.key | uint64(b.turned)<<keyBits,
		rest: uint64(b.ties) | uint64(b.spare)<<tiesBits | uint64(round)<<roundAt,
	}
}

func (e entry) round() int    { return int(e.rest >> roundAt) }
func (e entry) turned() uint8 { return uint8(e.key >> keyBits) }
func (e entry) spare() uint8  { return uint8(e.rest>>tiesBits) & (1<<spareBits - 1) }
func (e entry) ties() set     { return set(e.rest & tiesMask) }

// visit records the board for a round. It returns false instead if that round
// or a later one has a board that can do all that this one can.
func (t *table) visit(l *layout, b *board, round int) bool {
	fresh, reuse := newEntry(b, round), -1
	i := t.home(b.key)
	for ; t.slots[i].rest != 0; i = (i + 1) & (len(t.slots) - 1) {
		e := t.slots[i]
		if e.key&keyMask != b.key {
			continue
		}
		if e.round() < round {
			reuse = i
		} else if e.ties()&^b.ties == 0 && l.canDrawTo(b, e.turned(), e.spare()) {
			return false
		}
	}
	if reuse >= 0 {
		t.slots[reuse] = fresh
		return true
	}
	t.slots[i] = fresh
	if t.used++; t.used > len(t.slots)/4*3 || t.used > len(t.slots)/2 && len(t.slots) < mostSlots {
		t.grow(round)
	}
	return true
}

func (t *table) grow(round int) {
	old := t.slots
	t.slots, t.used = make([]entry, min(4*len(old), mostSlots)), 0
	if len(old) == mostSlots {
		return
	}
	for _, e := range old {
		if e.rest == 0 {
			continue
		}
		i := t.home(e.key)
		for t.slots[i].rest != 0 {
			i = (i + 1) & (len(t.slots) - 1)
		}
		t.slots[i] = e
		t.used++
	}
}
