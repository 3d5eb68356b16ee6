package solver

import (
	"context"
	"fmt"
	"math/rand/v2"

	"soldoor/engine"
)

// A Grade says how often casual players win a deal that the hard house wins.
type Grade uint8

// The grades. Their numbers may be stored.
const (
	NoGrade    Grade = iota // the hard house loses the deal; to [Rate], any grade will do
	EasyDeal                // casual players win it four times in five, or more
	MediumDeal              // they win it sometimes
	HardDeal                // they win it once in ten times, or less
)

// String returns "easy", "medium" or "hard", and nothing for NoGrade.
func (g Grade) String() string {
	return map[Grade]string{EasyDeal: "easy", MediumDeal: "medium", HardDeal: "hard"}[g]
}

// A Rating is what is known of a deal before it is played. Hints from the start
// win any deal that has a grade.
type Rating struct {
	Grade Grade
	Par   int // the hard house's moves, draws included
}

// Changing any of these, or how the hard house plays, changes which deal a seed gives.
const (
	casualGames = 100
	easyWins    = 80
	hardWins    = 10
	// screenBudget proves most lost games lost.
	screenBudget = 1000
)

// Rate returns a deal's rating, which is zero unless the hard house wins it with
// the wanted grade; NoGrade wants any. A deal of another grade is turned down
// in about a millisecond, and the rest take up to a game of the house's.
// It fails if the rules, the deal or the grade are not valid, or ctx ends.
func Rate(ctx context.Context, rules engine.Rules, deal engine.Deal, wanted Grade) (Rating, error) {
	if wanted > HardDeal {
		return Rating{}, fmt.Errorf("there is no grade %d", wanted)
	}
	p, err := engine.NewPosition(rules, deal)
	if err != nil {
		return Rating{}, err
	}
	grade := casualGrade(&p)
	if wanted != NoGrade && grade != wanted {
		return Rating{}, ctx.Err()
	}
	par, won := game{rules: rules, deal: deal}.par(ctx)
	if !won || ctx.Err() != nil {
		return Rating{}, ctx.Err()
	}
	return Rating{Grade: grade, Par: par}, nil
}

// par returns the length of the hard house's game, if it wins. A search that sees
// every card looks on, and ends a lost game long before the house would give up.
func (g game) par(ctx context.Context) (moves int, won bool) {
	for ctx.Err() == nil {
		next := house{strength: Hard, budget: houseBudget}.choose(ctx, g.look()).moves
		if len(next) == 0 {
			break
		}
		if g = g.then(next...); decide(ctx, g.position(), screenBudget).Verdict == Unwinnable {
			break
		}
	}
	return len(g.moves), new(g.position()).Won()
}

func casualGrade(p *engine.Position) Grade {
	l, start := laid(p)
	// A casual player does not think of sliding a run across to uncover a card.
	l.splitRuns = false
	random := rand.New(rand.NewPCG(uint64(start.up), uint64(start.placed)))
	wins := 0
	for range casualGames {
		b := start
		l.playOut(&b, 2, casual(random))
		if b.won() {
			wins++
		}
	}
	switch {
	case wins >= easyWins:
		return EasyDeal
	case wins > hardWins:
		return MediumDeal
	}
	return HardDeal
}
