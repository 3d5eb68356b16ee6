package solver

import (
	"context"

	"soldoor/engine"
)

// These are points of chance.
const (
	suspectCost = 5 // a move that seems to cost this much is judged on more guesses
	mistakeCost = 8
	goodChance  = 10 // too good to give up
)

const judgeGuesses = 400

// planOf returns a legal move as a plan, and whether it changes what can be done.
func (v *view) planOf(m engine.Move) (p plan, matters bool) {
	if m.IsDraw() {
		p = plan{draw: true}
		return p, !v.endless || v.after(v.start, p).menu != v.start.menu
	}
	s := step{card: fromEngine(m.Card), toStack: m.To == engine.SuitStack}
	slides := v.start.moved() | v.bottoms&kings
	return plan{steps: []step{s}}, s.toStack || !slides.has(s.card)
}

// planOfAll returns the moves of one of the house's decisions as a plan.
func (v *view) planOfAll(moves []engine.Move) (p plan) {
	b := v.start
	for _, m := range moves {
		if p.draw = m.IsDraw(); p.draw {
			continue
		}
		s := step{card: fromEngine(m.Card), toStack: m.To == engine.SuitStack}
		if s.toStack || !b.moved().has(s.card) {
			p.steps = append(p.steps, s)
			v.play(&b, s)
		}
	}
	return p
}

// judge compares a move with the house's, on the same guesses at the unseen cards.
func judge(ctx context.Context, g game, made engine.Move) (Misplay, bool) {
	s := g.look()
	v := s.view()
	better := new(Coach).next(ctx, g)
	played, matters := v.planOf(made)
	if !matters || len(better.moves) == 0 || better.moves[0] == made {
		return Misplay{}, false
	}
	count := v.tally(ctx, judgeGuesses, 1, played, v.planOfAll(better.moves))
	hint := better.hint(s)
	m := Misplay{
		After:        len(g.moves),
		Made:         made,
		Harm:         s.harm(made, better.moves),
		Better:       hint.Moves,
		Reason:       s.point(better.moves),
		MadeChance:   v.chance(count.after[0], count.guesses),
		BetterChance: v.chance(count.after[1], count.guesses),
	}
	return m, m.Cost() >= mistakeCost
}

// judgeStopping says whether it was a mistake to end a game with this chance left.
func judgeStopping(ctx context.Context, g game, chance int) (Misplay, bool) {
	if chance < goodChance {
		return Misplay{}, false
	}
	better := new(Coach).next(ctx, g)
	if len(better.moves) == 0 {
		return Misplay{}, false
	}
	hint := better.hint(g.look())
	return Misplay{
		After:        len(g.moves),
		GaveUp:       true,
		Harm:         because(StoppedEarly, 0),
		Better:       hint.Moves,
		Reason:       hint.Reason,
		BetterChance: chance,
	}, true
}
