package solver

// A precedent is a win that guides the search of a node near its start. Most
// steps can change places, so that search tries them in the same order, and
// can stop as soon as it has joined the win.
type precedent struct {
	order bonuses
	// passed has a node of the win for each number of unplayed cards.
	passed [mostUnplayed + 1]entry
}

const (
	mostUnplayed = 21 + packLimit
	// A precedent orders its first guidedSteps, in merits that outweigh all others.
	guidedSteps = 200
	guidedMerit = 128
)

// learn takes the precedent from the nodes and steps of a win.
func (p *precedent) learn(l *layout, b node, win []step) {
	for i, s := range win[:min(len(win), guidedSteps)] {
		merit := &p.order.toColumn[s.card&63]
		if s.toStack {
			merit = &p.order.toStack[s.card&63]
		}
		*merit = max(*merit, int16(guidedSteps-i)*guidedMerit)
		p.passed[b.unplayed()] = newEntry(&b, 1)
		l.play(&b, s)
	}
}

// joined reports whether the node can do all that one of the win's can.
func (p *precedent) joined(l *layout, b *node) bool {
	e := p.passed[b.unplayed()]
	return e.key&keyMask == b.key && e.rest != 0 && l.covers(newEntry(b, 1), e, b.size)
}
