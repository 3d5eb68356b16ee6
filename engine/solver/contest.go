package solver

import (
	"context"
	"slices"
)

// A contest finds the plan that loses the fewest guesses at the unseen cards.
//
// All plans meet the same guesses, so luck in guessing favours none. Only the
// leader is ever searched: a plan that has lost more than the leader need not
// meet another guess until the leader has lost as many.
type contest struct {
	*trial
	candidates []*candidate
	samples    []*sample
	hard       []*sample // those that some plan has lost
}

// A sample is a guess that can be won.
type sample struct {
	guess guess
	win   precedent
	index int
	hard  bool
}

// A candidate is a plan and its record.
type candidate struct {
	plan
	end    entry
	cost   int
	losses int
	met    []bool // by sample.index
	// How far it has gone through the contest's lists.
	samplesAt, hardAt int
}

const (
	// A guess that takes more than guessBudget positions to win counts as lost.
	// A blind player would hardly find that win.
	guessBudget    = 200
	simplifyBudget = 50
	seedNodes      = 100 // for the plans that a contest begins with
	mostSamples    = 1024
	mostCandidates = 24
	// A leader that loses under one sample in so many is not worth bettering.
	harmless = 150
)

// bestPlan holds a contest within the budget. It is false if no guess was won.
func (v *view) bestPlan(ctx context.Context, budget int) (plan, bool) {
	c := contest{trial: v.newTrial()}
	for _, p := range v.shortestPlans(seedNodes) {
		c.enter(p)
	}
	if v.stockUnseen() {
		c.enter(plan{draw: true})
	}
	var best *candidate
	for c.spent < budget && ctx.Err() == nil {
		leader := c.leader()
		if s := c.unmet(leader); s != nil {
			c.take(&s.guess)
			c.score(leader, s, c.try(ctx, leader.plan, &s.win, guessBudget) == Winnable)
			continue
		}
		best = leader
		if len(c.samples) == mostSamples || best != nil && (best.losses+1)*harmless <= len(c.samples) {
			break
		}
		c.addSample(ctx, best)
	}
	if best == nil || len(c.samples) == 0 {
		return plan{}, false
	}
	return best.plan, true
}

// enter adds a plan, unless one that ends in the same node is there.
func (c *contest) enter(p plan) {
	b := c.view.after(c.view.start, p)
	end := newEntry(&b, 1)
	sameEnd := func(r *candidate) bool { return r.end == end }
	if len(c.candidates) == mostCandidates || slices.ContainsFunc(c.candidates, sameEnd) {
		return
	}
	entrant := &candidate{plan: p, end: end, cost: c.view.cost(p), met: make([]bool, mostSamples)}
	c.candidates = append(c.candidates, entrant)
}

// leader returns the best candidate, if each were to win all that it has yet to meet.
func (c *contest) leader() (best *candidate) {
	handicap := func(r *candidate) int { return 1000*r.losses + r.cost*(len(c.samples)+1) }
	for _, r := range c.candidates {
		if best == nil || handicap(r) < handicap(best) {
			best = r
		}
	}
	return best
}

// unmet returns a sample that the candidate has not met. The hard ones come first,
// since they are the likeliest to put it out of the lead.
func (c *contest) unmet(r *candidate) *sample {
	if r == nil {
		return nil
	}
	for ; r.hardAt < len(c.hard); r.hardAt++ {
		if s := c.hard[r.hardAt]; !r.met[s.index] {
			return s
		}
	}
	for ; r.samplesAt < len(c.samples); r.samplesAt++ {
		if s := c.samples[r.samplesAt]; !r.met[s.index] {
			return s
		}
	}
	return nil
}

func (c *contest) score(r *candidate, s *sample, won bool) {
	r.met[s.index] = true
	if won {
		return
	}
	r.losses++
	if !s.hard {
		s.hard = true
		c.hard = append(c.hard, s)
	}
}

// addSample tries the leader, if there is one, on a new guess. If it loses and
// something else wins, that joins the contest.
func (c *contest) addSample(ctx context.Context, leader *candidate) {
	g := c.view.guess(c.random)
	c.take(&g)
	if c.deadlocked() {
		return
	}
	verdict := Unwinnable
	if leader != nil {
		if verdict = c.try(ctx, leader.plan, nil, guessBudget); verdict == Winnable {
			c.score(leader, c.keep(&g, leader.plan), true)
			return
		}
	}
	if c.try(ctx, plan{}, nil, guessBudget) != Winnable {
		return
	}
	s := c.keep(&g, plan{})
	p, ok := c.view.opening(c.search.line)
	if leader != nil {
		// If it only ran out of budget, it tries again with the win to go by.
		won := verdict == Unknown && c.try(ctx, leader.plan, &s.win, guessBudget) == Winnable
		c.score(leader, s, won)
		if won {
			return
		}
	}
	if ok && len(c.candidates) < mostCandidates {
		c.enter(c.simplify(ctx, p, s))
	}
}

// keep makes a sample of the guess in hand, which has just been won after a plan.
func (c *contest) keep(g *guess, p plan) *sample {
	s := &sample{guess: *g, index: len(c.samples)}
	s.win.learn(c.search.layout, c.search.after(c.start, p), c.search.line)
	c.samples = append(c.samples, s)
	return s
}

// simplify drops the steps that a plan can win the guess in hand without. They
// may as well wait until more has been seen.
func (c *contest) simplify(ctx context.Context, p plan, s *sample) plan {
	last := len(p.steps) - 1
	if !p.draw {
		last-- // the step that turns the card up stays
	}
	for i := last; i >= 0; i-- {
		shorter := plan{steps: slices.Delete(slices.Clone(p.steps), i, i+1), draw: p.draw}
		if c.view.allows(shorter) && c.try(ctx, shorter, &s.win, simplifyBudget) == Winnable {
			p = shorter
		}
	}
	return p
}
