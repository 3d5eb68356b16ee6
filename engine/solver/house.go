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
	// Easy makes every move as soon as it sees it.
	Easy Strength = iota
	// Fair remembers the stock and finds the shortest way to turn up a card, but
	// does not ask what that costs later. It stacks a column's card whenever it
	// can, and does not think of taking one back.
	Fair
	// Hard weighs its choices against many guesses at the unseen cards.
	Hard
)

// PlayBlind has the house play a deal until it wins or gives up, and returns
// its moves. The house is shown only what a person at the table is, and its
// moves depend on nothing else. It fails if the rules, the deal or the
// strength are not valid, or ctx ends.
func PlayBlind(
	ctx context.Context, rules engine.Rules, deal engine.Deal, strength Strength,
) (moves []engine.Move, won bool, err error) {
	if strength > Hard {
		return nil, false, fmt.Errorf("there is no strength %d", strength)
	}
	g, err := newGame(rules, deal, nil)
	if err != nil {
		return nil, false, err
	}
	g = g.playedBy(ctx, house{strength: strength, budget: houseBudget})
	if ctx.Err() != nil {
		return nil, false, ctx.Err()
	}
	end := g.position()
	return g.moves, end.Won(), nil
}

func (g game) playedBy(ctx context.Context, h house) game {
	for ctx.Err() == nil {
		moves := h.choose(ctx, g.look()).moves
		if len(moves) == 0 {
			break
		}
		g = g.then(moves...)
	}
	return g
}

// A house is the player that never peeks: it is given sights, and keeps nothing.
type house struct {
	strength Strength
	budget   int  // positions for one choice
	explains bool // it also looks for a rival to each choice
}

// A decision is the house's next moves, which are none if it gives up.
type decision struct {
	moves []engine.Move
	rival []engine.Move // others that were nearly as good, if there were any
}

const (
	houseBudget = 36_000
	// knownBudget is for the search of a game in which every card is known.
	knownBudget = 15_000
	// shortcutNodes is how far the house looks for any way to turn up a card.
	shortcutNodes = 2000
)

// choose returns the house's next moves, or none if it gives up. Either they
// show a card, or they win, or they take none back from a stack and so cannot
// be undone before a card is shown. That is why the house never goes in circles.
func (h house) choose(ctx context.Context, s sight) decision {
	switch h.strength {
	case Easy:
		return decision{moves: s.toMoves(s.view().eyeCatcher())}
	case Fair:
		return decision{moves: h.chooseFair(ctx, &s)}
	}
	return h.chooseHard(ctx, &s)
}

func (h house) chooseFair(ctx context.Context, s *sight) []engine.Move {
	v := s.view()
	v.takeBack = false
	if !v.guessing() {
		if win := Solve(ctx, s.standIn, knownBudget).Moves; win != nil {
			return win
		}
	}
	if p, ok := v.obvious(); ok {
		return s.toMoves(p)
	}
	return s.toMoves(v.shortcut())
}

// obvious returns a plan that needs no thought, or that seems to need none.
func (v *view) obvious() (plan, bool) {
	b := v.known(v.start)
	if steps, forced := v.steps(&b); forced {
		return plan{steps: []step{steps.next()}}, true
	}
	if up := v.legal(&b).toStack & b.up; up != 0 {
		return plan{steps: []step{{card: up.lowest(), toStack: true}}}, true
	}
	return plan{draw: true}, v.mayLookAhead()
}

// shortcut returns the cheapest way to turn up a card. It falls back on eyeCatcher
// if there is none, and sooner than leave a card behind in a pass that counts.
func (v *view) shortcut() plan {
	fallback := v.eyeCatcher()
	if v.stockUnseen() {
		return fallback
	}
	plans, _ := v.shortestPlans(shortcutNodes)
	if len(plans) == 0 {
		return fallback
	}
	best := slices.MinFunc(plans, func(a, b plan) int { return cmp.Compare(v.roughCost(a), v.roughCost(b)) })
	if v.turnOvers(best) > 0 && len(fallback.steps) > 0 && v.turnOvers(fallback) == 0 {
		return fallback
	}
	return best
}

// roughCost puts the plans that turn up a card in order: the fewest passes,
// then the fewest steps, then the deepest column.
func (v *view) roughCost(p plan) int {
	return 20*v.turnOvers(p) + 4*len(p.steps) - int(v.depth[p.steps[len(p.steps)-1].card])
}

// eyeCatcher returns the move that first catches the eye, or else a draw while
// there is more to see. It is empty if the rest of the pack has nothing to play.
func (v *view) eyeCatcher() plan {
	b := v.known(v.start)
	steps := v.legal(&b)
	steps.toColumn &^= b.stacked
	if steps.empty() {
		return plan{draw: v.stockUnseen()}
	}
	best := steps.next()
	for !steps.empty() {
		if s := steps.next(); v.appeal(s) > v.appeal(best) {
			best = s
		}
	}
	return plan{steps: []step{best}}
}

// appeal puts what is on show before what takes a draw, then a card that goes
// to its stack, then the head of the deepest column, and the talon's card last.
func (v *view) appeal(s step) (appeal int) {
	if s.toStack {
		appeal = 10
	}
	switch b := &v.start; {
	case b.menu.has(s.card):
		draws, _ := v.drawsTo(b, s.card)
		appeal -= 20 * draws
	case b.placed.has(s.card):
		appeal += 1 + int(v.depth[s.card])
	}
	return appeal
}
