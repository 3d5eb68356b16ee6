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
	effort     effort
	candidates []*candidate
	samples    []*sample
	hard       []*sample // those that some plan has lost
	guesses    int       // those that could not be won included

	closed bool // no more plans may enter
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
	yield  int // the takings of its playouts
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
	mostSamples    = 2048
	mostCandidates = 24
	// A leader that loses under one sample in so many is not worth bettering.
	harmless = 150
)

// newContest enters the first plans. Where looking through the stock is free, a
// good player first turns up whatever can be: the only question is in which order.
func (v *view) newContest(budget int) *contest {
	c := &contest{trial: v.newTrial(), effort: v.effort(budget)}
	plans := v.turnUps(&v.start)
	if c.closed = len(plans) > 0 && v.mayLookAhead(); !c.closed {
		shortest, _ := v.shortestPlans(v.style().seedNodes)
		plans = append(plans, shortest...)
		if v.stockUnseen() {
			plans = append(plans, plan{draw: true})
		}
		if v.forScore() || v.stockUnseen() {
			plans = append(plans, v.naturalPlans()...)
		}
	}
	for _, p := range plans {
		c.enter(p)
	}
	return c
}

// hold returns the winner within the budget. There is none if nothing told the plans apart.
func (c *contest) hold(ctx context.Context) *candidate {
	var best *candidate
	for c.spent < c.effort.positions && ctx.Err() == nil {
		leader := c.leader()
		if s := c.unmet(leader); s != nil {
			c.meet(ctx, leader, s)
			continue
		}
		best = leader
		if len(c.samples) == mostSamples || best != nil && (best.losses+1)*harmless <= len(c.samples) {
			break
		}
		c.addSample(ctx, best)
	}
	if len(c.samples) == 0 && !c.view.forScore() {
		return nil
	}
	return best
}

// enter adds a plan in its tidy forms, unless it draws with a card there to be turned up.
func (c *contest) enter(p plan) {
	v := c.view
	// A search puts a card up and takes it down again without a thought.
	p.steps = v.direct(p.steps)
	if p.draw && len(v.turnUps(new(v.after(v.start, plan{steps: p.steps})))) > 0 {
		return
	}
	c.admit(v.tidy(p, false))
	if v.homeStraight() {
		c.admit(v.tidy(p, true))
	}
}

// admit adds a plan, unless one that ends in the same node is there.
func (c *contest) admit(p plan) {
	b := c.view.after(c.view.start, p)
	end := newEntry(&b, 1)
	sameEnd := func(r *candidate) bool { return r.end == end }
	if len(c.candidates) == mostCandidates || slices.ContainsFunc(c.candidates, sameEnd) {
		return
	}
	entrant := &candidate{plan: p, end: end, cost: c.view.cost(p), met: make([]bool, mostSamples)}
	entrant.yield = c.view.yield(p, c.effort)
	c.candidates = append(c.candidates, entrant)
}

// handicap is how far a candidate is behind, in thousandths of a sample.
func (c *contest) handicap(r *candidate) int64 {
	takings := int64(r.yield) * int64(c.guesses+1) / int64(max(1, c.effort.playouts))
	return int64(1000*r.losses+r.cost*(len(c.samples)+1)) - takings
}

// The most that a rival may be behind, in thousandths of the samples and of a win's score.
const (
	closeMargin  = 20
	closeTakings = 1
)

// rival returns a plan that begins otherwise and is nearly as good as the best. One
// that can still be made afterwards is no rival: the two differ only in order.
func (c *contest) rival(ctx context.Context, best *candidate) *candidate {
	if len(best.steps) == 0 {
		return nil
	}
	limit := c.handicap(best) + int64(closeMargin*len(c.samples)+closeTakings*c.effort.weight*(c.guesses+1))
	end := c.view.after(c.view.start, plan{steps: best.steps[:1]})
	stop := c.spent + c.effort.positions/2 + guessBudget
	for _, r := range c.candidates {
		if len(r.steps) == 0 || slices.Contains(best.steps, r.steps[0]) || c.view.legal(&end).has(r.steps[0]) {
			continue
		}
		for c.handicap(r) <= limit && c.spent < stop && ctx.Err() == nil {
			s := c.unmet(r)
			if s == nil {
				return r
			}
			c.meet(ctx, r, s)
		}
	}
	return nil
}

func (c *contest) meet(ctx context.Context, r *candidate, s *sample) {
	c.take(&s.guess)
	c.score(r, s, c.try(ctx, r.plan, &s.win, guessBudget) == Winnable)
}

// leader returns the best candidate, if each were to win all that it has yet to meet.
func (c *contest) leader() (best *candidate) {
	for _, r := range c.candidates {
		if best == nil || c.handicap(r) < c.handicap(best) {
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
	c.guesses++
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
	if ok && !c.closed && len(c.candidates) < mostCandidates {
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
