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
	return reach.has(f.turned())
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
func (m *memory) visit(l *layout, b *node) bool { return m.add(l, b, m.round) }

func (m *memory) markLost(l *layout, b *node) { m.add(l, b, forever) }

func (m *memory) add(l *layout, b *node, round int) bool {
	fresh := newEntry(b, round)
	var outdated *entry
	i := m.home(b.key)
	for ; m.slots[i].rest != 0; i = m.after(i) {
		switch e := m.slots[i]; {
		case e.key&keyMask != b.key:
		case e.round() >= round && l.covers(e, fresh, b.size):
			return false
		case e.round() < m.round, e.round() <= round && l.covers(fresh, e, b.size):
			outdated = &m.slots[i]
		}
	}
	if outdated != nil {
		*outdated = fresh
		return true
	}
	m.slots[i] = fresh
	m.used++
	if m.used > len(m.slots)/8*5 {
		m.makeRoom()
	}
	return true
}

func (m *memory) home(key uint64) int {
	slot, _ := bits.Mul64(key&keyMask*0x9e3779b97f4a7c15, uint64(len(m.slots)))
	return int(slot)
}

func (m *memory) after(slot int) int { return (slot + 1) & (len(m.slots) - 1) }

// makeRoom grows the memory, or empties one that may not grow. Forgetting
// nodes costs time, never truth.
func (m *memory) makeRoom() {
	old := m.slots
	m.used = 0
	if len(old) == mostSlots {
		clear(old)
		return
	}
	m.slots = make([]entry, max(2*len(old), min(4*len(old), manySlots)))
	for _, e := range old {
		if e.round() >= m.round {
			i := m.home(e.key)
			for m.slots[i].rest != 0 {
				i = m.after(i)
			}
			m.slots[i] = e
			m.used++
		}
	}
}

func (m *memory) nextRound() {
	m.round++
	if m.round == forever {
		m.forget()
	}
}

// forget empties the memory, for a search of another layout.
func (m *memory) forget() {
	clear(m.slots)
	m.used, m.round = 0, 1
}
