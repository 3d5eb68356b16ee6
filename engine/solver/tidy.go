package solver

import (
	"cmp"
	"slices"
)

// A search does not care how often it goes round the stock. A person does.

// tidy returns a plan that is as good, in fewer moves. It matters only where any card
// of the pack can be had at any time. There a card that can safely go up is not
// fetched until it is wanted, and goes up when a draw brings it by. If eager, so
// does every other card that comes by and can be played.
func (v *view) tidy(p plan, eager bool) plan {
	if !v.freeTalon() || v.stockUnseen() {
		return p
	}
	todo := v.withoutErrands(p.steps)
	var done []step
	for b := v.start; len(todo) > 0; {
		s, ok := v.nextToHand(&b, &todo, eager)
		if ok {
			done = append(done, s)
			v.play(&b, s)
		} else {
			v.turn(&b)
		}
	}
	return plan{steps: v.direct(done)}
}

// direct returns the steps without detours. Dropping one may show up another around it.
func (v *view) direct(steps []step) []step {
	for {
		trimmed, _ := v.trim(&v.start, slices.Clone(steps))
		if len(trimmed) == len(steps) {
			return trimmed
		}
		steps = trimmed
	}
}

// homeStraight reports whether so few cards are face down that it is safe to hurry.
func (v *view) homeStraight() bool { return v.freeTalon() && v.start.hidden().count() <= 7 }

// withoutErrands drops the safe steps to the stacks that the rest can do without.
func (v *view) withoutErrands(steps []step) []step {
	for i := len(steps) - 2; i >= 0; i-- {
		b := v.after(v.start, plan{steps: steps[:i]})
		shorter := slices.Delete(slices.Clone(steps), i, i+1)
		if steps[i].toStack && v.unneeded(&b).has(steps[i].card) && v.allows(plan{steps: shorter}) {
			steps = shorter
		}
	}
	return steps
}

// nextToHand returns a step that needs no draw and leaves the rest of a plan
// legal, and strikes it from the plan. The plan's last step stays last.
func (v *view) nextToHand(b *node, todo *[]step, eager bool) (step, bool) {
	shown := *b
	shown.menu = b.top()
	legal := v.legal(&shown)
	harmless := func(s step, rest []step) bool {
		return legal.has(s) && v.allowsFrom(*b, slices.Concat([]step{s}, rest))
	}
	for i, s := range (*todo)[:max(1, len(*todo)-1)] {
		if rest := slices.Delete(slices.Clone(*todo), i, i+1); harmless(s, rest) {
			*todo = rest
			return s, true
		}
	}
	extras := choice{toStack: (shown.menu | b.moved()) & v.unneeded(b)}
	if eager {
		extras = choice{toStack: extras.toStack | shown.menu, toColumn: shown.menu}
	}
	for !extras.empty() {
		// A card that the plan wants in a column would only have to come down again.
		if s := extras.next(); !slices.Contains(*todo, step{card: s.card}) && harmless(s, *todo) {
			return s, true
		}
	}
	return step{}, false
}

// finishWidth is how many ways to finish are kept at each step.
const finishWidth = 24

// quickFinish looks for a win in few moves where every card is known. It is a
// beam search that takes no card back, so it may miss a win.
func (l *layout) quickFinish(start node) []step {
	type way struct {
		node
		line  []step
		moves int
	}
	// Each card has to go up, and one in the pack has to be drawn, often twice.
	estimate := func(w *way) int { return w.moves - w.stacked.count() + 3*w.unplayed() }
	for beam := []*way{{node: start}}; len(beam) > 0; {
		var next []*way
		for _, w := range beam {
			if w.won() {
				return w.line
			}
			steps := l.legal(&w.node)
			steps.toColumn &^= w.stacked
			if safe := steps.toStack & w.up & l.unneeded(&w.node); safe != 0 {
				steps = choice{toStack: safe & -safe}
			}
			for !steps.empty() {
				s := steps.next()
				on := &way{node: w.node, line: append(slices.Clip(w.line), s), moves: w.moves + l.moves(&w.node, s)}
				l.play(&on.node, s)
				next = append(next, on)
			}
		}
		slices.SortStableFunc(next, func(a, b *way) int { return cmp.Compare(estimate(a), estimate(b)) })
		beam = beam[:0]
		for _, w := range next {
			same := func(kept *way) bool { return kept.key == w.key && kept.turned == w.turned }
			if len(beam) < finishWidth && !slices.ContainsFunc(beam, same) {
				beam = append(beam, w)
			}
		}
	}
	return nil
}
