package solver

import (
	"context"

	"soldoor/engine"
)

// chooseHard is the hard house's decision.
func (h house) chooseHard(ctx context.Context, s *sight) decision {
	v := s.view()
	if m, ok := s.standIn.SafeMove(); ok && v.guessing() {
		return decision{moves: []engine.Move{m}}
	}
	if !v.guessing() {
		if win := s.shortWin(ctx, v); win != nil {
			return decision{moves: win}
		}
	}
	if p, ok := v.plainPlan(); ok {
		return decision{moves: s.toMoves(p)}
	}
	if !v.guessing() || !v.stockUnseen() && v.cannotTurnUp() {
		return decision{moves: s.toMoves(v.lastMoves(ctx))}
	}
	c := v.newContest(h.budget)
	best := c.hold(ctx)
	if best == nil {
		return decision{moves: s.toMoves(v.shortcut())}
	}
	d := decision{moves: s.toMoves(best.plan)}
	if h.explains {
		if rival := c.rival(ctx, best); rival != nil {
			d.rival = s.toMoves(rival.plan)
		}
	}
	return d
}

// shortWin returns a win of a game in which every card is known, if it finds one.
func (s *sight) shortWin(ctx context.Context, v *view) []engine.Move {
	win := Solve(ctx, s.standIn, knownBudget).Moves
	quick := s.toMoves(plan{steps: v.quickFinish(v.start)})
	if len(quick) > 0 && (win == nil || len(quick) <= len(win)) {
		return quick
	}
	return win
}

// plainPlan returns what a good player does without thought, if there is such a thing.
func (v *view) plainPlan() (plan, bool) {
	b := v.start
	b.menu = b.top()
	steps := v.legal(&b)
	if safe := steps.toStack & v.unneeded(&b) & (b.up | v.atHand(&b)); safe != 0 {
		return plan{steps: []step{{card: safe.lowest(), toStack: true}}}, true
	}
	if !v.stockUnseen() {
		return plan{}, false
	}
	plain := v.turnUps(&b)
	if len(plain) > 0 {
		return plain[0], len(plain) == 1 && v.mayLookAhead()
	}
	if v.mayLookAhead() && v.draw == 3 {
		return plan{draw: true}, true
	}
	steps.toColumn &^= v.premature(&b, steps.toColumn&b.stacked)
	if v.freeTalon() {
		// The table can wait, unless it leads to a card's being turned up.
		steps.toStack &= b.menu | b.heads().lower()
		steps.toColumn &= b.menu | b.stacked
	}
	return plan{draw: true}, steps.empty()
}

// turnUps returns the single steps that turn up a card.
func (v *view) turnUps(b *node) (plans []plan) {
	steps, heads := v.legal(b), b.heads()&^v.bottoms
	steps = choice{toColumn: steps.toColumn & heads, toStack: steps.toStack & heads}
	for !steps.empty() {
		plans = append(plans, plan{steps: []step{steps.next()}})
	}
	return plans
}

// cannotTurnUp reports whether it is proved that no more cards can be turned up.
func (v *view) cannotTurnUp() bool {
	plans, all := v.shortestPlans(v.style().seedNodes)
	if len(plans) == 0 && !all {
		plans, all = v.shortestPlans(shortcutNodes)
	}
	return len(plans) == 0 && all
}

// salvageBudget is for making the best of a game without a win.
const salvageBudget = 3000

// lastMoves makes the best of a lost game. They end with more cards played or
// stacked than there were, and where a card is turned up.
func (v *view) lastMoves(ctx context.Context) plan {
	s := v.newSearch(usualSchedule)
	s.salvaging, s.bestWorth = true, v.start.worth()
	if s.run(ctx, &v.start, salvageBudget) == Winnable {
		s.best = s.line
	}
	line := v.direct(s.best)
	if p, ok := v.opening(line); ok {
		return p
	}
	if len(line) == 0 {
		return v.eyeCatcher()
	}
	return plan{steps: line}
}

// worth rates a node for a player who cannot win. Stacked cards pay the most.
func (b *node) worth() int { return 4*b.stacked.count() - b.unplayed() }
