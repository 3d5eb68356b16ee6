//go:build unix

package solver

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"soldoor/engine"
)

// The house was tuned on no deal from 1 to a million. The chances were set on those
// up to 500, and at draw 1 also on 10,001 to 11,000.
var firstNumber = flag.Uint64("first", 1, "the number of the first deal that a benchmark of the house plays")

func numbers() func() uint64 {
	next := counter()
	return func() uint64 { return *firstNumber + next() - 1 }
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func scoreOf(b *testing.B, g game) int {
	scored, err := engine.NewGame(g.rules, g.deal)
	for i := 0; err == nil && i < len(g.moves); i++ {
		err = scored.Do(engine.Action{Move: g.moves[i]})
	}
	if err != nil {
		b.Fatal(err)
	}
	return scored.Score().Total()
}

// A calibration sets chances against what happened, in fifths of the scale.
type calibration [5]struct{ count, chances, wins int }

func (c *calibration) add(chance int, won bool) {
	band := &c[min(chance/20, 4)]
	band.count++
	band.chances += chance
	if won {
		band.wins++
	}
}

// worstGap leaves out a fifth with too few positions to judge by.
func (c *calibration) worstGap() (gap float64) {
	for _, band := range c {
		if band.count >= 50 {
			gap = max(gap, math.Abs(float64(band.chances-100*band.wins))/float64(band.count))
		}
	}
	return gap
}

// BenchmarkHouse plays numbered deals by hints alone, which is the hard house's game. The
// times are of a hint. At two moves of each game it sets the review's chance against the result.
func BenchmarkHouse(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		var times []time.Duration
		var winLengths []int
		var chances calibration
		var total time.Duration
		score, unlike, random := 0, 0, rand.New(rand.NewPCG(1, 1))
		for next := numbers(); b.Loop(); {
			g, began := game{rules: rules, deal: engine.Numbered(next())}, cpuTime(b)
			g.moves = hinted(b, g, oneCoach(), func(game, Hint) {
				now := cpuTime(b)
				times, total, began = append(times, now-began), total+now-began, now
			})
			won := new(g.position()).Won()
			if won {
				winLengths = append(winLengths, len(g.moves))
			}
			if unlikeAPerson(b, g) != "" {
				unlike++
			}
			score += scoreOf(b, g)
			if *show {
				fmt.Println("game:", won, scoreOf(b, g), len(g.moves), unlikeAPerson(b, g))
			}
			for range 2 {
				// The move is not picked from the game's length, which would give its end away.
				if move := random.IntN(80); move <= len(g.moves) {
					v := new(g.upTo(move).look()).view()
					count := v.tally(b.Context(), graphGuesses, 0)
					chances.add(v.chance(count.wins, count.guesses), won)
				}
			}
		}
		reportTimes(b, times)
		slices.Sort(winLengths)
		if len(winLengths) > 0 {
			b.ReportMetric(float64(winLengths[len(winLengths)/2]), "moves/win")
		}
		b.ReportMetric(percent(len(winLengths), b.N), "%-won")
		b.ReportMetric(float64(score)/float64(b.N), "score")
		b.ReportMetric(total.Seconds()/float64(b.N), "s/game")
		b.ReportMetric(float64(unlike), "unlike-a-person")
		b.ReportMetric(chances.worstGap(), "chance-gap")
		b.Logf("positions, the sum of their chances, and wins: %v", chances)
	})
}

// BenchmarkAnalysis reviews the games that a casual player loses, and every fourth
// time one of the hard house's own.
func BenchmarkAnalysis(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		var times []time.Duration
		var causes [BadLuck + 1]int
		blamed, random := 0, rand.New(rand.NewPCG(1, 2))
		for next := numbers(); b.Loop(); {
			g, housesOwn := game{rules: rules}, len(times)%4 == 3
			for won := true; won; {
				g.deal = engine.Numbered(next())
				g.moves, won = playedCasually(dealt(b, rules, g.deal), random)
			}
			if housesOwn {
				g.moves, _, _ = PlayBlind(b.Context(), rules, g.deal, Hard)
			}
			began := cpuTime(b)
			a := analysed(b, g)
			times = append(times, cpuTime(b)-began)
			if !housesOwn {
				causes[a.Cause]++
			} else if len(a.Mistakes) > 0 {
				blamed++
			}
		}
		reportTimes(b, times)
		reportCauses(b, causes)
		b.ReportMetric(float64(blamed), "house-blamed")
	})
}

// BenchmarkBlunders plants a random move in the house's game. It is a blunder if the house,
// playing on through guesses at the unseen cards, wins 30 in 100 fewer after it.
func BenchmarkBlunders(b *testing.B) {
	inEachGame(b, func(b *testing.B, rules engine.Rules) {
		found, random := 0, rand.New(rand.NewPCG(1, 3))
		for next := numbers(); b.Loop(); {
			g := plantBlunder(b, rules, next, random)
			// The review judges each move by itself, so it can start at the last.
			analyst := Analyst{game: g, found: Analysis{Chances: make([]int, len(g.moves)-1)}}
			if analyst.weighNext(b.Context()); len(analyst.found.Mistakes) > 0 {
				found++
			}
		}
		b.ReportMetric(float64(found), "found")
	})
}

func plantBlunder(b *testing.B, rules engine.Rules, next func() uint64, random *rand.Rand) game {
	quick := house{strength: Hard, budget: 1000}
	cost := func(g game, m engine.Move, guesses int) (lost int) {
		for range guesses {
			guessed := g.shuffled(g.look().unseen, random)
			if new(guessed.playedBy(b.Context(), quick).position()).Won() {
				lost++
			}
			if new(guessed.then(m).playedBy(b.Context(), quick).position()).Won() {
				lost--
			}
		}
		return 100 * lost / guesses
	}
	for {
		whole := game{rules: rules, deal: engine.Numbered(next())}.playedBy(b.Context(), quick)
		for i := 0; i < whole.lastNews() && new(whole.position()).Won(); i++ {
			g := whole.upTo(i)
			legal := new(g.position()).Moves()
			m := legal[random.IntN(len(legal))]
			// Only a move that loses the real deal is worth the trial.
			if decide(b.Context(), g.then(m).position(), 100).Verdict != Unwinnable {
				continue
			}
			if cost(g, m, 6) >= 30 && cost(g, m, 40) >= 30 {
				return g.then(m)
			}
			break
		}
	}
}

// BenchmarkGrades finds graded Standard deals, which is what the times are of. Hints
// and a casual player then play them.
func BenchmarkGrades(b *testing.B) {
	for _, kind := range games[:2] {
		for grade := EasyDeal; grade <= HardDeal; grade++ {
			b.Run(kind.name+"/"+grade.String(), func(b *testing.B) { measureGrade(b, kind.rules, grade) })
		}
	}
}

func measureGrade(b *testing.B, rules engine.Rules, grade Grade) {
	const casualTries = 10
	var times []time.Duration
	casualWins, hintedWins, random := 0, 0, rand.New(rand.NewPCG(1, 4))
	for next := numbers(); b.Loop(); {
		began := cpuTime(b)
		number, rating, err := findDeal(b.Context(), rules, grade, next)
		if err != nil {
			b.Fatal(err)
		}
		times = append(times, cpuTime(b)-began)
		g := game{rules: rules, deal: engine.Numbered(number)}
		for range casualTries {
			if _, won := playedCasually(g.position(), random); won {
				casualWins++
			}
		}
		g.moves = hinted(b, g, oneCoach(), func(game, Hint) {})
		if new(g.position()).Won() && len(g.moves) == rating.Par {
			hintedWins++
		}
	}
	reportTimes(b, times)
	b.ReportMetric(percent(casualWins, casualTries*b.N), "%-casual-wins")
	b.ReportMetric(float64(hintedWins), "hints-win-at-par")
}
