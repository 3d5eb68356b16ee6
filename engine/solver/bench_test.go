//go:build unix

package solver

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"soldoor/engine"
)

func inEachGame(b *testing.B, measure func(*testing.B, engine.Rules)) {
	for _, game := range games {
		b.Run(game.name, func(b *testing.B) { measure(b, game.rules) })
	}
}

// cpuTime is the clock for percentiles, which a busy machine would swamp.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func reportTimes(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for unit, percentile := range map[string]int{"median-ms": 50, "p95-ms": 95, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*percentile/100].Seconds()*1000, unit)
	}
}

// BenchmarkDefaultBudget is the longest that a verdict takes.
func BenchmarkDefaultBudget(b *testing.B) {
	p := hardDeal(b)
	b.ReportAllocs()
	var times []time.Duration
	for b.Loop() {
		began := cpuTime(b)
		b.ReportMetric(float64(Solve(b.Context(), p, DefaultBudget).Positions), "positions")
		times = append(times, cpuTime(b)-began)
	}
	reportTimes(b, times)
}

// BenchmarkShares counts the verdicts on numbered deals.
func BenchmarkShares(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		var count [3]int
		for next := counter(); b.Loop(); {
			count[Solve(b.Context(), dealt(b, rules, engine.Numbered(next())), DefaultBudget).Verdict]++
		}
		for verdict, n := range count {
			b.ReportMetric(float64(n), Verdict(verdict).String())
		}
	})
}

// BenchmarkStuck goes over every position of games, most of which are lost.
func BenchmarkStuck(b *testing.B) {
	var positions []engine.Position
	for n := range uint64(100) {
		p := dealt(b, engine.Vegas(1), engine.Numbered(n))
		moves, _ := playedBlind(b, engine.Vegas(1), engine.Numbered(n), Easy)
		for _, m := range moves {
			p = after(b, p, m)
			positions = append(positions, p)
		}
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		Stuck(positions[i%len(positions)])
	}
}

// BenchmarkVerdict times the search of numbered deals, without shortening their wins.
func BenchmarkVerdict(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		var times []time.Duration
		for next := counter(); b.Loop(); {
			p := dealt(b, rules, engine.Numbered(next()))
			began := cpuTime(b)
			decide(b.Context(), p, DefaultBudget)
			times = append(times, cpuTime(b)-began)
		}
		reportTimes(b, times)
	})
}

// BenchmarkReview reviews the numbered deals that the easy and the fair house lose, by turns.
func BenchmarkReview(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		var times []time.Duration
		var causes [BadLuck + 1]int
		for next := counter(); b.Loop(); {
			var deal engine.Deal
			var moves []engine.Move
			for won := true; won; {
				deal = engine.Numbered(next())
				moves, won = playedBlind(b, rules, deal, Strength(len(times)%2))
			}
			began := cpuTime(b)
			causes[reviewed(b, rules, deal, moves).Cause]++
			times = append(times, cpuTime(b)-began)
		}
		reportTimes(b, times)
		reportCauses(b, causes)
	})
}

func reportCauses(b *testing.B, causes [BadLuck + 1]int) {
	units := []string{NotSure: "not-sure", BadDeal: "bad-deal", GaveUp: "gave-up", Mistake: "mistake", BadLuck: "bad-luck"}
	for cause, unit := range units {
		b.ReportMetric(float64(causes[cause]), unit)
	}
}
