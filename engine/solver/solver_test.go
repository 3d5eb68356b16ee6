package solver

import (
	"context"
	"math"
	"slices"
	"testing"

	"soldoor/engine"
)

// hardDeal is unwinnable at draw 3, and takes a long search to prove it.
func hardDeal(t testing.TB) engine.Position {
	return parsed(t, engine.Standard(3), rows(t, "standard3")[966][0])
}

func TestKnownVerdicts(t *testing.T) {
	for _, game := range games {
		deals, decided := rows(t, game.name), 0
		deals = deals[:min(len(deals), 25**scale)]
		for i, row := range deals {
			p := parsed(t, game.rules, row[0])
			got := Solve(t.Context(), p, 20_000**scale)
			if got.Verdict == Unknown {
				continue
			}
			decided++
			end := after(t, p, got.Moves...)
			if row[1] != "unknown" && row[1] != got.Verdict.String() || end.Won() != (got.Verdict == Winnable) {
				t.Errorf("%s, deal %d: got %v with %v, want %s", game.name, i+1, got.Verdict, got.Moves, row[1])
			}
		}
		if decided*100 < len(deals)*80 {
			t.Errorf("%s: only %d of %d decided", game.name, decided, len(deals))
		}
	}
}

// Among these are the draw-3 games that a "safe" play from the talon loses.
func TestTemptingShortcutsAreNotTaken(t *testing.T) {
	rules := map[string]engine.Rules{}
	for _, game := range games {
		rules[game.name] = game.rules
	}
	for _, row := range rows(t, "shortcuts") {
		if got := Solve(t.Context(), parsed(t, rules[row[2]], row[0]), DefaultBudget).Verdict; got.String() != row[1] {
			t.Errorf("%s under %s is %v: %s", row[0], row[2], got, row[3])
		}
	}
}

// Each kind of rules takes its own shortcuts, so they can check each other.
func TestLooserRulesNeverLoseAWin(t *testing.T) {
	allows := func(loose, strict engine.Rules) bool {
		return (loose.Draw == strict.Draw || loose.Draw == 1) &&
			(loose.Passes == 0 || strict.Passes != 0 && loose.Passes >= strict.Passes) &&
			(loose.SplitRuns || !strict.SplitRuns) && (loose.TakeBack || !strict.TakeBack)
	}
	for n := range uint64(5 * *scale) {
		var verdicts [3][]engine.Rules
		for _, rules := range everyKindOfRules() {
			got := Solve(t.Context(), dealt(t, rules, engine.Numbered(n)), 1000)
			if got.Verdict == Unknown && got.Positions < 1000 {
				t.Errorf("the engine refused the win of deal %d under %+v", n, rules)
			}
			verdicts[got.Verdict] = append(verdicts[got.Verdict], rules)
		}
		for _, won := range verdicts[Winnable] {
			for _, lost := range verdicts[Unwinnable] {
				if allows(lost, won) {
					t.Errorf("deal %d is won under %+v but lost under %+v", n, won, lost)
				}
			}
		}
	}
}

func TestWinsAreShort(t *testing.T) {
	var lengths []int
	for n := range uint64(200) {
		if r := Solve(t.Context(), dealt(t, engine.Standard(3), engine.Numbered(n)), 1000); r.Verdict == Winnable {
			lengths = append(lengths, len(r.Moves))
		}
	}
	slices.Sort(lengths)
	if median := lengths[len(lengths)/2]; median > 135 {
		t.Errorf("the median win has %d moves", median)
	}
}

func TestAnyNumberOfPasses(t *testing.T) {
	for n := range uint64(10) {
		verdict := func(passes int) Verdict {
			return Solve(t.Context(), dealt(t, engine.Classic(passes), engine.Numbered(n)), 5000).Verdict
		}
		endless := verdict(0)
		for _, passes := range []int{24, 25, 257, math.MaxInt} {
			if got := verdict(passes); got != endless && got != Unknown && endless != Unknown {
				t.Errorf("deal %d is %v with %d passes, and %v with no limit", n, got, passes, endless)
			}
		}
	}
}

func TestBudgetIsKept(t *testing.T) {
	for _, budget := range []int{-1, 0, 1, 777, 20_000} {
		if got := Solve(t.Context(), hardDeal(t), budget); got.Verdict != Unknown || got.Positions != max(budget, 0) {
			t.Errorf("a budget of %d gave %+v", budget, got)
		}
	}
}

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	asked int
}

func (c *endsAfter) Err() error {
	if c.asked--; c.asked < 0 {
		return context.Canceled
	}
	return nil
}

func TestSearchCanBeCancelled(t *testing.T) {
	got := Solve(&endsAfter{t.Context(), 3}, hardDeal(t), math.MaxInt)
	if got.Verdict != Unknown || got.Positions == 0 || got.Positions > 3*longestRound {
		t.Errorf("got %+v", got)
	}
}

func TestNothingIsAllocatedPerPosition(t *testing.T) {
	p := hardDeal(t)
	if allocs := testing.AllocsPerRun(1, func() { Solve(t.Context(), p, 30_000) }); allocs > 20 {
		t.Errorf("30,000 positions took %v allocations", allocs)
	}
}

func TestFullTableForgetsInsteadOfGrowing(t *testing.T) {
	full := memory{slots: make([]entry, mostSlots), used: mostSlots / 8 * 5, round: 1}
	var l layout
	b := node{key: 1}
	if !full.visit(&l, &b) || len(full.slots) != mostSlots || full.used != 0 {
		t.Errorf("%d of %d slots are used", full.used, len(full.slots))
	}
}

// Boards that share a daily seed rely on getting the same deals on any machine.
func TestFoundDealsAreTheSameEverywhere(t *testing.T) {
	var got []uint64
	next := counter()
	for grade := EasyDeal; grade <= HardDeal; grade++ {
		number, rating, err := findDeal(t.Context(), engine.Standard(1), grade, next)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, number, uint64(rating.Par))
	}
	if want := []uint64{5, 160, 9, 164, 11, 150}; !slices.Equal(got, want) {
		t.Errorf("the numbers and pars are %v, want %v", got, want)
	}
}
