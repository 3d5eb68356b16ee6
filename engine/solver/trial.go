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

var trialPace = pace{firstRound: 70, hopeful: 100}

// newTrial returns a trial whose guesses depend only on the view and the seed.
func (v *view) newTrial(seed uint64) *trial {
	s := new(layout).newSearch(trialPace)
	s.memory.slots = make([]entry, 4*firstSlots)
	return &trial{view: v, random: rand.New(rand.NewPCG(uint64(v.unseen), seed)), search: s}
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
	s.positions, s.precedent, s.whims = 0, known, whims{}
	if known != nil {
		s.whims = known.order
	}
	s.memory.nextRound()
	verdict := s.run(ctx, &b, budget)
	t.spent += s.positions + setUpCost
	return verdict
}

// record keeps the win that was just found after a plan, by a search with no precedent.
func (t *trial) record(p plan, known *precedent) {
	known.set(t.search.layout, t.search.after(t.start, p), t.search.line)
}
