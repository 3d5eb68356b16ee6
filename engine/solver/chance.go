package solver

import (
	"context"
	"math"
	"math/rand/v2"
)

// A tally counts the guesses at the unseen cards that can be won: from where the
// game stands, and after each of some plans.
type tally struct {
	guesses, wins int
	after         []int
}

// tally tries so many guesses. Each stream has its own, and none has the house's.
func (v *view) tally(ctx context.Context, guesses int, stream uint64, plans ...plan) tally {
	budget := guessBudget
	if !v.guessing() {
		guesses, budget = 1, knownBudget
	}
	t := v.newTrial()
	t.random = rand.New(rand.NewPCG(uint64(v.unseen), 1+stream))
	count := tally{guesses: guesses, after: make([]int, len(plans))}
	for i := 0; i < guesses && ctx.Err() == nil; i++ {
		g := v.guess(t.random)
		t.take(&g)
		if t.deadlocked() || t.try(ctx, plan{}, nil, budget) != Winnable {
			continue
		}
		count.wins++
		var win precedent
		win.learn(t.search.layout, t.start, t.search.line)
		for j, p := range plans {
			if t.try(ctx, p, &win, 2*budget) == Winnable {
				count.after[j]++
			}
		}
	}
	return count
}

// A curve turns the share of guesses that can be won, by one who sees every card,
// into how often the house wins without. It is linear in the log of the odds.
type curve struct{ base, share, hidden, unseenStock float64 }

// curve returns the one for the game whose rules are nearest. Each was fitted to
// about 900 positions from 240 games that the house played out. Their bases were
// then set on 300 to 500 games more, and the first was scaled on 1,000.
func (v *view) curve() curve {
	switch {
	case v.freeTalon():
		return curve{base: 0.87, share: 0.77, hidden: -0.068, unseenStock: 0.014}
	case v.endless:
		return curve{base: 0.45, share: 1.01, hidden: -0.06, unseenStock: -0.007}
	case v.draw == 1:
		return curve{base: -0.37, share: 0.67, hidden: -0.055, unseenStock: -0.017}
	case v.splitRuns:
		return curve{base: 0.3, share: 1.26, hidden: -0.084, unseenStock: 0.022}
	}
	return curve{base: 0.55, share: 0.91, hidden: -0.085, unseenStock: 0.002}
}

// chance returns how often, in percent, the house wins if so many guesses can be won.
func (v *view) chance(wins, guesses int) int {
	if wins == 0 || !v.guessing() {
		return 100 * wins / guesses
	}
	c := v.curve()
	odds := c.base + c.share*logOdds(wins, guesses) + c.hidden*float64(v.start.hidden().count()) +
		c.unseenStock*float64((v.start.packed()&v.unseen).count())
	return int(math.Round(100 / (1 + math.Exp(-odds))))
}

// logOdds stays finite, and the same for a share however many guesses it comes from.
func logOdds(wins, guesses int) float64 {
	const margin = 0.005
	share := float64(wins) / float64(guesses)
	return math.Log((share + margin) / (1 - share + margin))
}
