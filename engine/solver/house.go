package solver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"soldoor/engine"
)

// A Strength is how well the house plays.
type Strength uint8

// The strengths.
const (
	// Easy makes every move as soon as it sees it, and never takes a card back.
	Easy Strength = iota
	// Fair remembers the stock and finds the shortest way to turn up a card,
	// but does not ask what that will cost it later.
	Fair
	// Hard weighs its choices against many guesses at the unseen cards.
	Hard
)

// PlayBlind has the house play a deal until it wins or gives up, and returns
// its moves. The house is shown only what a person at the table is, and its
// moves depend on nothing else. It fails if the rules, the deal or the
// strength are not valid, or ctx ends.
func PlayBlind(ctx context.Context, rules engine.Rules, deal engine.Deal, strength Strength) (moves []engine.Move, won bool, err error) {
	if strength > Hard {
		return nil, false, fmt.Errorf("there is no strength %d", strength)
	}
	g, err := newGame(rules, deal, nil)
	if err != nil {
		return nil, false, err
	}
	for {
		s := g.look()
		next := s.choose(ctx, strength)
		if ctx.Err() != nil {
			return nil, false, ctx.Err()
		}
		if len(next) == 0 {
			return g.moves, s.standIn.Won(), nil
		}
		g = g.then(next...)
	}
}

// choose returns the house's next moves, or none if it gives up. They show a
// card or make progress that is not undone before one is shown, so the house
// cannot go in circles.
func (s *sight) choose(ctx context.Context, strength Strength) []engine.Move {
	v := s.view()
	if strength == Easy {
		return s.spell(v.habit())
	}
	// A last unseen card is no secret.
	if v.unseen.count() <= 1 {
		if win := Solve(ctx, s.standIn, contestBudget).Moves; win != nil {
			return win
		}
	}
	return s.spell(v.think(ctx, strength))
}

// fairNodes is how far the house looks for any way to turn up a card.
const fairNodes = 2000

func (v *view) think(ctx context.Context, strength Strength) plan {
	known := v.known(v.start)
	if steps, forced := v.steps(&known); forced {
		return plan{steps: []step{steps.next()}}
	}
	if v.mayLookAhead() {
		return plan{draw: true}
	}
	if strength == Hard && v.unseen.count() > 1 {
		if p, ok := v.bestPlan(ctx, contestBudget); ok {
			return p
		}
	}
	if !v.stockUnseen() {
		if plans := v.shortestPlans(fairNodes); len(plans) > 0 {
			return slices.MinFunc(plans, func(a, b plan) int { return cmp.Compare(v.cost(a), v.cost(b)) })
		}
	}
	return v.habit()
}

// habit returns the first move that catches the eye: a card to its stack, then
// the head of the deepest column, then the talon's card, and else a draw. None
// of these can be undone without taking a card back.
func (v *view) habit() plan {
	b := v.known(v.start)
	steps := v.legal(&b)
	steps.toColumn &^= b.stacked
	lure := func(s step) int {
		lure := 0
		if b.menu.has(s.card) {
			draws, _ := v.drawsTo(&b, s.card)
			lure = -20 * draws
		} else if b.placed.has(s.card) {
			lure = 1 + int(v.depth[s.card])
		}
		if s.toStack {
			lure += 10
		}
		return lure
	}
	if steps.empty() {
		return plan{draw: v.stockUnseen()}
	}
	best := steps.next()
	for !steps.empty() {
		if s := steps.next(); lure(s) > lure(best) {
			best = s
		}
	}
	return plan{steps: []step{best}}
}
