package solver

import (
	"context"
	"math/rand/v2"
)

// A trial searches guesses at the unseen cards, one after another, in the same memory.
type trial struct {
	view   *view
	random *rand.Rand
	search *search
	start  node // of the guess in hand
	spent  int  // positions, over all the searches
}

// setUpCost is what starting a search costs, counted in positions.
const setUpCost = 4

// newTrial returns a trial whose guesses depend only on the view.
func (v *view) newTrial() *trial {
	s := new(layout).newSearch(shortSchedule)
	// This holds any search of a guess, so the memory does not have to grow.
	s.memory.slots = make([]entry, 4*firstSlots)
	return &trial{view: v, random: rand.New(rand.NewPCG(uint64(v.unseen), 0)), search: s}
}

// take puts a guess in hand.
func (t *trial) take(g *guess) {
	t.start = t.view.suppose(g, t.search.layout)
	t.search.memory.forget()
}

// try searches the guess in hand from the end of a plan. The precedent may be nil.
func (t *trial) try(ctx context.Context, p plan, known *precedent, budget int) Verdict {
	s := t.search
	b := s.after(t.start, p)
	s.positions = 0
	s.precedent = known
	s.bonuses = bonuses{}
	if known != nil {
		s.bonuses = known.order
	}
	s.memory.nextRound()
	verdict := s.run(ctx, &b, budget)
	t.spent += (s.positions + setUpCost) * t.price()
	return verdict
}

// deadlocked reports whether the guess in hand is plainly lost.
func (t *trial) deadlocked() bool {
	t.spent += setUpCost * t.price()
	return t.search.deadlocked(&t.start)
}

// price is what a position counts for. In the last pass each is checked for a
// deadlock, which takes several times as long as the rest of its search.
func (t *trial) price() int {
	if t.start.spare == 0 {
		return 4
	}
	return 1
}
