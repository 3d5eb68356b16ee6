package solver

import "math/bits"

const (
	firstSlots = 1 << 8
	manySlots  = 1 << 20 // from here on it grows more slowly
	mostSlots  = 1 << 22 // 64 MB; DefaultBudget needs 16 MB at most
)

// An entry is a node that the search has been to. Zero is an empty slot.
type entry struct {
	key  uint64 // node.key, then node.turned
	rest uint64 // node.ties, then node.spare, then the round
}

const (
	keyMask = 1<<keyBits - 1
	spareAt = 48 // kings have no ties
	roundAt = spareAt + 5

	// forever is the round of a node that is proved lost. Any other entry
	// only says that its own round has been there.
	forever = 1<<(64-roundAt) - 1
)

func newEntry(b *node, round int) entry {
	return entry{
		key:  b.key | uint64(b.turned)<<keyBits,
		rest: uint64(b.ties) | uint64(b.spare)<<spareAt | uint64(round)<<roundAt,
	}
}

func (e entry) turned() uint8 { return uint8(e.key >> keyBits) }
func (e entry) ties() set     { return set(e.rest & (1<<spareAt - 1)) }
func (e entry) spare() uint8  { return uint8(e.rest>>spareAt) & (1<<(roundAt-spareAt) - 1) }
func (e entry) round() int    { return int(e.rest >> roundAt) }

// covers reports whether e can do all that f can, given that both have the
// same cards: it has no more ties, and draws alone lead from it to f.
func (l *layout) covers(e, f entry, packSize uint8) bool {
	if e.ties()&^f.ties() != 0 || e.spare() < f.spare() {
		return false
	}
	reach := l.ahead(e.turned(), packSize)
	if l.endless || e.spare() > f.spare() {
		reach |= l.ahead(0, packSize)
	}
	return reach>>(f.turned()&31)&1 != 0
}

// A memory is an open-addressed set of nodes. Entries are exact, so two nodes
// are never taken for one. Those with the same cards share a hash, so that one
// probe meets every entry that could cover a node.
type memory struct {
	slots []entry // a power of two
	used  int
	round int
}

func newMemory() memory { return memory{slots: make([]entry, firstSlots), round: 1} }

// visit records that this round has reached a node. It is false if there is
// no need to search it, because a node that covers it is lost or was reached before.
func (t *memory) visit(l *layout, b *node) bool { return t.add(l, b, t.round) }

func (t *memory) markLost(l *layout, b *node) { t.add(l, b, forever) }

func (t *memory) add(l *layout, b *node, round int) bool {
	fresh := newEntry(b, round)
	var outdated *entry
	i := t.home(b.key)
	for ; t.slots[i].rest != 0; i = t.after(i) {
		switch e := t.slots[i]; {
		case e.key&keyMask != b.key:
		case e.round() >= round && l.covers(e, fresh, b.size):
			return false
		case e.round() < t.round, e.round() <= round && l.covers(fresh, e, b.size):
			outdated = &t.slots[i]
		}
	}
	if outdated != nil {
		*outdated = fresh
		return true
	}
	t.slots[i] = fresh
	if t.used++; t.used > len(t.slots)/8*5 {
		t.makeRoom()
	}
	return true
}

func (t *memory) home(key uint64) int {
	slot, _ := bits.Mul64(key&keyMask*0x9e3779b97f4a7c15, uint64(len(t.slots)))
	return int(slot)
}

func (t *memory) after(slot int) int { return (slot + 1) & (len(t.slots) - 1) }

// makeRoom grows the memory, or empties one that may not grow. Forgetting
// nodes costs time, never truth.
func (t *memory) makeRoom() {
	old := t.slots
	t.used = 0
	if len(old) == mostSlots {
		clear(old)
		return
	}
	t.slots = make([]entry, max(2*len(old), min(4*len(old), manySlots)))
	for _, e := range old {
		if e.round() >= t.round {
			i := t.home(e.key)
			for t.slots[i].rest != 0 {
				i = t.after(i)
			}
			t.slots[i] = e
			t.used++
		}
	}
}

func (t *memory) nextRound() {
	if t.round++; t.round == forever {
		t.forget()
	}
}

// forget empties the memory, for a search of another layout.
func (t *memory) forget() {
	clear(t.slots)
	t.used, t.round = 0, 1
}
