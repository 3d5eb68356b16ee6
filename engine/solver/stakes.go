package solver

import (
	"math/rand/v2"
	"slices"

	"soldoor/engine"
)

// With limited passes most games are lost, and what matters is the score. There
// the house also plays each plan out by its knack, and counts the takings.

func (v *view) forScore() bool { return !v.endless }

// An effort is how a choice's budget is spent.
type effort struct {
	positions int // for searching guesses
	playouts  int // for each plan
	// A playout's takings count up to most, and weight times as much as a search's win.
	most, weight int
}

func (v *view) effort(budget int) effort {
	switch {
	case !v.forScore() && v.stockUnseen():
		// One hint may hold a contest at each of several draws.
		return effort{positions: budget / 3, playouts: 0}
	case !v.forScore() && v.draw == 3:
		// Most games are lost while many cards are face down, and there more guesses pay.
		return effort{positions: budget * v.start.hidden().count() / 8, playouts: 0}
	case !v.forScore():
		return effort{positions: budget, playouts: 0}
	case v.draw == 1 && v.start.spare == 0:
		// A single pass leaves little to plan, and the knack plays it nearly as well as can be.
		return effort{positions: 1 + budget/300, playouts: 1 + budget/60, most: 1000, weight: 10}
	}
	// The search judges who wins. A playout's rare win would only be noise.
	e := effort{positions: budget, playouts: 1 + budget/500, most: 350, weight: 2}
	if v.stockUnseen() {
		// A few guesses at each draw beat the knack alone, and more gain nothing.
		e.positions = budget / 8
	}
	return e
}

// takings returns what a finished game has earned, in thousandths of a win's score.
func (v *view) takings(b *node) int {
	if v.scoring != engine.ClassicScoring {
		return 1000 * b.stacked.count() / deck.count()
	}
	const perCard, perRank, forKings, forWin = 100, 500, 5000, 16_200
	points := perCard*b.stacked.count() + perRank*min(b.fullRanks(), int(engine.Queen))
	if b.won() {
		points += forKings
	}
	return 1000 * points / forWin
}

// yield returns a plan's weighted takings, summed over its playouts. Every plan meets the same guesses.
func (v *view) yield(p plan, e effort) (sum int) {
	random := rand.New(rand.NewPCG(uint64(v.unseen), playoutStream))
	var l layout
	for range e.playouts {
		g := v.guess(random)
		b := v.suppose(&g, &l)
		b = l.after(b, p)
		l.playWell(&b, v.stockUnseen())
		sum += e.weight * min(e.most, v.takings(&b))
	}
	return sum
}

const playoutStream = 1 << 32

// naturalPlans returns a plan for each step on offer: that step, and then what
// the knack would do until a card is shown.
func (v *view) naturalPlans() (plans []plan) {
	start := v.known(v.start)
	steps := v.legal(&start)
	steps.toColumn &^= start.stacked
	for !steps.empty() {
		p := v.byKnack(steps.next())
		plans = append(plans, p)
		if p.draw && len(p.steps) > 1 {
			plans = append(plans, plan{steps: slices.Clone(p.steps[:1]), draw: true})
		}
	}
	return plans
}

// byKnack returns the plan that begins with a step and goes on by the knack.
func (v *view) byKnack(first step) (p plan) {
	b := v.start
	for s, ok := first, true; ok; s, ok = v.knackStep(&b, v.stockUnseen()) {
		if p.steps = append(p.steps, s); v.turnsUp(&b, s) {
			return p
		}
		v.shift(&b, s)
	}
	p.draw = v.stockUnseen()
	return p
}
