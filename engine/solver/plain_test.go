package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

// plainSearch tries every move that the engine allows, with no shortcut and
// none of the solver's code. Winnable means that it reached the goal.
func plainSearch(start engine.Position, goal func(*engine.Position) bool, limit int) Verdict {
	seen := map[string]bool{picture(&start): true}
	for todo := []engine.Position{start}; len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if goal(&p) {
			return Winnable
		}
		if len(seen) > limit {
			return Unknown
		}
		// Moves to a stack go last, to be tried first.
		moves := p.Moves()
		slices.SortStableFunc(moves, func(a, b engine.Move) int { return int(a.To) - int(b.To) })
		for _, m := range moves {
			next := p
			if next.Apply(m) != nil {
				return Unknown
			}
			if key := picture(&next); !seen[key] {
				seen[key] = true
				todo = append(todo, next)
			}
		}
	}
	return Unwinnable
}

// picture tells positions apart, but for the order of their columns.
func picture(p *engine.Position) string {
	piles := [engine.Columns]engine.Pile{0, 1, 2, 3, 4, 5, 6}
	var shown [engine.Columns]engine.Card
	for _, pile := range piles {
		if _, up := p.Column(pile); len(up) > 0 {
			shown[pile] = up[0]
		}
	}
	slices.SortFunc(piles[:], func(a, b engine.Pile) int { return int(shown[a]) - int(shown[b]) })
	text := append(make([]byte, 0, 80), byte(min(p.Pass(), p.Rules().Passes)))
	add := func(cards []engine.Card) {
		for _, c := range cards {
			text = append(text, byte(c))
		}
		text = append(text, 0)
	}
	for _, pile := range piles {
		down, up := p.Column(pile)
		add(down)
		add(up)
	}
	add(p.Talon())
	add(p.Stock())
	return string(text)
}

func stacked(p *engine.Position) int {
	return int(p.Stack(engine.Clubs) + p.Stack(engine.Diamonds) + p.Stack(engine.Hearts) + p.Stack(engine.Spades))
}

// inEveryKindOfRules runs a check on late positions until its oracle has said
// both yes and no so many times under each. The solver's own guess only serves
// to pass over positions of the kind that there have been enough of.
func inEveryKindOfRules(t *testing.T, each, most int, check func(*testing.T, engine.Position) Verdict) {
	each *= *scale
	for _, rules := range everyKindOfRules() {
		t.Run(
			fmt.Sprintf(
				"draw=%d,passes=%d,split=%v,back=%v",
				rules.Draw,
				rules.Passes,
				rules.SplitRuns,
				rules.TakeBack,
			),
			func(t *testing.T) {
				var found [3]int
				for p := range lateGames(t, rules, 2000*each, most) {
					guess := Solve(t.Context(), p, 100**scale)
					if guess.Verdict == Unknown || found[guess.Verdict] >= each ||
						guess.Verdict == Unwinnable && guess.Positions > 10**scale {
						continue
					}
					if found[check(t, p)]++; found[Winnable] >= each && found[Unwinnable] >= each {
						return
					}
				}
				t.Errorf("only %d yes and %d no", found[Winnable], found[Unwinnable])
			},
		)
	}
}

func agrees(t *testing.T, p engine.Position, want Verdict) Verdict {
	if want == Unknown {
		return want
	}
	got := Solve(t.Context(), p, DefaultBudget)
	if end := after(t, p, got.Moves...); got.Verdict != want || end.Won() != (want == Winnable) {
		t.Errorf("got %v with %v, want %v, from %v", got.Verdict, got.Moves, want, p)
	}
	return want
}

func TestAgreesWithPlainSearch(t *testing.T) {
	inEveryKindOfRules(t, 1, 22, func(t *testing.T, p engine.Position) Verdict {
		return agrees(t, p, plainSearch(p, (*engine.Position).Won, 500**scale))
	})
}

// Boards are quick enough to check the shortcuts earlier in the game, where
// they have more to get wrong.
func TestAgreesWithEveryLegalStep(t *testing.T) {
	inEveryKindOfRules(t, 4, 34, func(t *testing.T, p engine.Position) Verdict {
		var l layout
		seen := map[entry]bool{}
		for todo := []node{l.lay(&p)}; len(todo) > 0; {
			b := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			if b.won() {
				if start := l.lay(&p); l.deadlocked(&start) {
					t.Errorf("a winnable position is called deadlocked: %v", p)
				}
				return agrees(t, p, Winnable)
			}
			if len(seen) > 2000**scale {
				return Unknown
			}
			first := len(todo)
			for steps := l.legal(&b); !steps.empty(); {
				next := b
				l.play(&next, steps.next())
				if key := newEntry(&next, 1); !seen[key] {
					seen[key] = true
					todo = append(todo, next)
				}
			}
			slices.Reverse(todo[first:])
		}
		return agrees(t, p, Unwinnable)
	})
}

func TestStuckAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	var found [3]int
	for _, rules := range everyKindOfRules() {
		for p := range lateGames(t, rules, 4**scale, 45) {
			// Casual play leads to where a game gets stuck, by way of a near miss.
			moves, _ := playedCasually(p, random)
			last := after(t, p, moves[:max(0, len(moves)-1)]...)
			p = after(t, p, moves...)
			found[checkStuck(t, last)]++
			if !p.Won() {
				found[checkStuck(t, p)]++
			}
		}
	}
	if found[Winnable] < 30 || found[Unwinnable] < 30 {
		t.Errorf("only %d positions were stuck and %d not", found[Unwinnable], found[Winnable])
	}
}

func checkStuck(t *testing.T, p engine.Position) Verdict {
	cards, height := len(unplayed(&p)), stacked(&p)
	want := plainSearch(
		p,
		func(q *engine.Position) bool { return len(unplayed(q)) < cards || stacked(q) > height },
		500**scale,
	)
	if want != Unknown && Stuck(p) != (want == Unwinnable) {
		t.Errorf("Stuck is %v in %v", Stuck(p), p)
	}
	return want
}

// The solver rests on the same rule, so only its wins, which the engine has
// replayed, count here. The plain search judges the rest.
func TestSafeMoveNeverLoses(t *testing.T) {
	var found [3]int
	for _, rules := range everyKindOfRules() {
		for p := range lateGames(t, rules, 15**scale, 20) {
			played := p
			for m, ok := played.SafeMove(); ok; m, ok = played.SafeMove() {
				played = after(t, played, m)
			}
			if played == p {
				continue
			}
			verdict := Solve(t.Context(), played, DefaultBudget).Verdict
			if verdict != Winnable {
				if verdict = plainSearch(p, (*engine.Position).Won, 300**scale); verdict == Winnable {
					t.Errorf("safe moves lose %v", p)
				}
			}
			found[verdict]++
		}
	}
	if found[Winnable] < 50 || found[Unwinnable] < 5 {
		t.Errorf("only %d positions stayed winnable and %d were lost already", found[Winnable], found[Unwinnable])
	}
}
