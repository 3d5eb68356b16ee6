package solver

// The order in which steps are tried has no bearing on a verdict, only on how
// soon a win is found and how short it is. These merits were tuned on
// numbered deals, for the fewest nodes searched.
const (
	headMerit     = 70 // it turns up a card or empties a column
	depthMerit    = 4  // for each card beneath that head
	movedMerit    = 60 // a moved card goes up
	packMerit     = 70
	toStackMerit  = 10  // the head or the card from the pack goes up
	unblocksMerit = 20  // it goes up, and the next of its suit is a head
	passedMerit   = -2  // for each card drawn on the way
	turnOverMerit = -30 // the talon is turned over on the way
)

// bonuses are added to the merits, by card and destination, to give each round
// its own order. Random ones run from 0 to 63, and the first round has none.
type bonuses struct {
	toColumn, toStack [64]int16
	state             uint64
}

func (b *bonuses) randomize() {
	for c := range deck.count() {
		b.state = b.state*6364136223846793005 + 1442695040888963407 // Knuth's MMIX generator
		b.toColumn[c], b.toStack[c] = int16(b.state>>58), int16(b.state>>50&63)
	}
}

type ranked struct {
	step
	merit int16
}

// rank appends the steps to an empty list, the most promising first.
func (s *search) rank(b *node, steps choice, list []ranked) []ranked {
	for !steps.empty() {
		step := steps.next()
		r := ranked{step: step, merit: int16(s.merit(b, step))}
		i := len(list)
		list = append(list, r)
		for ; i > 0 && list[i-1].merit < r.merit; i-- {
			list[i] = list[i-1]
		}
		list[i] = r
	}
	return list
}

func (s *search) merit(b *node, step step) int {
	c := step.card & 63
	merit, upMerit := int(s.bonuses.toColumn[c]), 0
	if step.toStack {
		merit, upMerit = int(s.bonuses.toStack[c]), toStackMerit
	}
	if b.heads().has(c) {
		return merit + headMerit + upMerit + depthMerit*int(s.depth[c])
	}
	if step.toStack && b.heads().lower().has(c) {
		merit += unblocksMerit
	}
	switch {
	case b.up.has(c):
		merit += movedMerit
	case b.menu.has(c):
		draws, turnOver := s.drawsTo(b, c)
		merit += packMerit + upMerit + passedMerit*draws*int(s.draw)
		if turnOver {
			merit += turnOverMerit
		}
	}
	return merit
}
