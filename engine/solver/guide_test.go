package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

// followHints plays hints until there is none, and returns where they led.
func followHints(t *testing.T, g *Guide, p engine.Position) engine.Position {
	t.Helper()
	for seen := map[string]bool{}; ; {
		m, ok := g.Hint(t.Context(), p)
		if ok && Stuck(p) {
			t.Fatalf("%v is hinted, though it is stuck: %v", m, p)
		}
		if !ok {
			return p
		}
		// Drawing round to a card may pass the same way twice.
		if key := picture(&p) + m.String(); seen[key] && !m.IsDraw() || len(seen) > 2000 || p.Pass() > 100 {
			t.Fatalf("hints go in circles at %v in %v", m, p)
		}
		seen[picture(&p)+m.String()] = true
		p = after(t, p, m)
	}
}

func TestHintsWinEveryWinnableDeal(t *testing.T) {
	for _, game := range games {
		next := counter()
		for range 10 * *scale {
			number, err := WinnableDeal(t.Context(), game.rules, next)
			if err != nil {
				t.Fatal(err)
			}
			if end := followHints(
				t,
				new(Guide),
				dealt(t, game.rules, engine.Numbered(number)),
			); !end.Won() ||
				Stuck(end) {
				t.Errorf("%s: hints do not win deal %d", game.name, number)
			}
		}
	}
}

func TestHintsComeToAStopInLostGames(t *testing.T) {
	for _, game := range games {
		for n, left := uint64(1), 3**scale; left > 0; n++ {
			p := dealt(t, game.rules, engine.Numbered(n))
			if Solve(t.Context(), p, 2000).Verdict != Unwinnable {
				continue
			}
			left--
			if end := followHints(t, new(Guide), p); !Stuck(end) {
				t.Errorf("%s: hints stop in deal %d before it is stuck", game.name, n)
			}
		}
	}
}

func TestHintsRecoverWhenThePlayerStrays(t *testing.T) {
	random, recovered := rand.New(rand.NewPCG(1, 2)), 0
	for n := range uint64(20 * *scale) {
		var g Guide
		p := dealt(t, engine.Standard(3), engine.Numbered(n))
		if Solve(t.Context(), p, 2000).Verdict != Winnable {
			continue
		}
		for range 30 {
			m, _ := g.Hint(t.Context(), p)
			p = after(t, p, m)
		}
		if p = wander(t, p, 10, random); Solve(t.Context(), p, 2000).Verdict == Winnable {
			if end := followHints(t, &g, p); !end.Won() {
				t.Errorf("hints do not win deal %d from %v", n, p)
			}
			recovered++
		}
	}
	if recovered < 5 {
		t.Errorf("only %d games were tried", recovered)
	}
}

func TestUndoAlongTheLineNeedsNoSearch(t *testing.T) {
	var g Guide
	start := parsed(t, engine.Standard(3), rows(t, "standard3")[0][0])
	followHints(t, &g, start)
	line := slices.Clone(g.line)
	for i, want := range slices.Backward(line) {
		// A search would ask the context a second time.
		if got, ok := g.Hint(&endsAfter{t.Context(), 1}, after(t, start, line[:i]...)); !ok || got != want {
			t.Fatalf("move %d: got %v, %v; want %v", i, got, ok, want)
		}
	}
}

func TestGuideFollowsAChangeOfDraw(t *testing.T) {
	var g Guide
	deal := rows(t, "standard3")[0][0]
	for _, draw := range []int{1, 3, 1} {
		if end := followHints(t, &g, parsed(t, engine.Standard(draw), deal)); !end.Won() {
			t.Errorf("hints do not win at draw %d", draw)
		}
	}
}

func TestALongFailureIsNotRepeated(t *testing.T) {
	var g Guide
	p := parsed(t, engine.Standard(1), rows(t, "standard1")[276][0])
	// A search asks the context once a round, so that counts its effort.
	effort := func() int {
		ctx := &endsAfter{t.Context(), 1000}
		if _, ok := g.Hint(ctx, p); !ok {
			t.Fatal("there is no hint")
		}
		g.line = nil
		return 1000 - ctx.asked
	}
	if first, second := effort(), effort(); second >= first {
		t.Errorf("the first search took %d rounds and the second %d", first, second)
	}
}

func TestCancelledHintLeavesNoTrace(t *testing.T) {
	var g Guide
	if m, ok := g.Hint(&endsAfter{t.Context(), 30}, hardDeal(t)); ok || g.line != nil || g.gaveUpAt != 0 {
		t.Errorf("got %v, %v and the guide %+v", m, ok, g)
	}
}

func TestStuckAllocatesNothing(t *testing.T) {
	p := parsed(t, engine.Vegas(1), rows(t, "vegas1")[0][0])
	for want, p := range map[bool]engine.Position{false: p, true: followHints(t, new(Guide), p)} {
		var got bool
		if allocs := testing.AllocsPerRun(10, func() { got = Stuck(p) }); allocs != 0 || got != want {
			t.Errorf("got %v with %v allocations, want %v with none", got, allocs, want)
		}
	}
}
