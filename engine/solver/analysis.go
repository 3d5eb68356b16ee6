package solver

import (
	"context"
	"fmt"
	"slices"

	"soldoor/engine"
)

// An Analysis is the review of a game, as far as it has got.
type Analysis struct {
	// Chances[n] is how often in 100 the hard house would win after n moves, from
	// what could be seen then. When Done, there is one more than there are moves.
	Chances  []int
	Mistakes []Misplay // in the order of the game

	// The rest is set when Done.
	Done bool
	Won  bool
	// Cause is why the game was lost, if it was.
	Cause Cause
	// Worst is the index of the mistake that cost most, if there are any.
	Worst int
}

// A Misplay is a mistake: a move that was clearly worse than the house's, for
// all that could be seen then.
type Misplay struct {
	After  int         // how many of the game's moves came before it
	Made   engine.Move // which may be a draw
	GaveUp bool        // the mistake was to end the game here; Made is unused
	Harm   Reason      // what was wrong with it

	// Better is the house's move instead, after any draws that lead to it. It is a
	// lone draw if the house would have seen more of the stock first.
	Better []engine.Move
	Reason Reason // for Better

	MadeChance, BetterChance int // of winning, in percent
}

// Cost returns the points of chance that the mistake threw away.
func (m Misplay) Cost() int { return m.BetterChance - m.MadeChance }

// Summary returns the closing sentence, of at most 76 characters, or nothing
// until the analysis is Done. It numbers the moves from 1.
func (a Analysis) Summary() string {
	switch {
	case !a.Done:
		return ""
	case a.Won && len(a.Mistakes) == 0:
		return "You won, and made no mistake."
	case a.Won:
		return fmt.Sprintf("You won, in spite of a mistake at move %d.", a.Mistakes[a.Worst].After+1)
	case a.Cause == BadDeal:
		return "Nobody could have won this deal, even seeing every card."
	case a.Cause == GaveUp:
		return fmt.Sprintf("The mistake was to stop: your chance was still %d%%.", a.Mistakes[a.Worst].BetterChance)
	case a.Cause == Mistake:
		worst := a.Mistakes[a.Worst]
		return fmt.Sprintf("The mistake that cost most was move %d: your chance fell from %d%% to %d%%.",
			worst.After+1, worst.BetterChance, worst.MadeChance)
	case a.Cause == BadLuck:
		return "Bad luck: for all that you could see, no move was a clear mistake."
	}
	return "No move was a clear mistake; not sure whether this deal could be won."
}

// An Analyst reviews one game, a piece at a time, for one goroutine at a time.
type Analyst struct {
	game  game
	found Analysis
}

// NewAnalyst begins the review of a game, won or not, from the moves that stand.
// It searches nothing yet. It fails if the rules or the deal are not valid, or a
// move is illegal.
func NewAnalyst(rules engine.Rules, deal engine.Deal, moves []engine.Move) (*Analyst, error) {
	g, err := newGame(rules, deal, slices.Clone(moves))
	if err != nil {
		return nil, err
	}
	return &Analyst{game: g}, nil
}

const (
	pieceMoves   = 12
	graphGuesses = 120
)

// Step takes the next dozen moves, or the verdict, and returns all that has been
// found, for the caller to keep. Call it until the analysis is Done. The result is
// the same on every machine. If ctx ends it fails, and can be called again.
func (a *Analyst) Step(ctx context.Context) (Analysis, error) {
	if len(a.found.Chances) > len(a.game.moves) && !a.found.Done {
		a.conclude(ctx)
	}
	for i := 0; i < pieceMoves && len(a.found.Chances) <= len(a.game.moves) && ctx.Err() == nil; i++ {
		a.weighNext(ctx)
	}
	found := a.found
	found.Chances, found.Mistakes = slices.Clone(found.Chances), slices.Clone(found.Mistakes)
	return found, ctx.Err()
}

// weighNext finds the chance in the next position, and judges what was done there.
func (a *Analyst) weighNext(ctx context.Context) {
	n := len(a.found.Chances)
	g := a.game.upTo(n)
	s := g.look()
	v := s.view()
	var made []plan
	if n < len(a.game.moves) {
		if p, matters := v.planOf(a.game.moves[n]); matters {
			made = append(made, p)
		}
	}
	same := n > 0 && a.changedNothing(n-1)
	var count tally
	if !same || len(made) > 0 {
		count = v.tally(ctx, graphGuesses, 0, made...)
	}
	var chance int
	if same {
		chance = a.found.Chances[n-1]
	} else {
		chance = v.chance(count.wins, count.guesses)
	}

	var mistake Misplay
	var mistaken bool
	switch {
	case n == len(a.game.moves):
		mistake, mistaken = judgeStopping(ctx, g, chance)
	case len(made) > 0 && v.chance(count.wins, count.guesses)-v.chance(count.after[0], count.guesses) >= suspectCost:
		mistake, mistaken = judge(ctx, g, a.game.moves[n])
	}
	if ctx.Err() != nil {
		return
	}
	a.found.Chances = append(a.found.Chances, chance)
	if mistaken {
		a.found.Mistakes = append(a.found.Mistakes, mistake)
	}
}

// changedNothing reports whether a move showed no card and left the same choices.
func (a *Analyst) changedNothing(move int) bool {
	before, after := a.game.upTo(move).look(), a.game.upTo(move+1).look()
	_, matters := before.view().planOf(a.game.moves[move])
	return !matters && before.unseen == after.unseen
}

func (a *Analyst) conclude(ctx context.Context) {
	found, end := a.found, a.game.position()
	found.Done, found.Won = true, end.Won()
	for i, m := range found.Mistakes {
		if m.Cost() > found.Mistakes[found.Worst].Cost() {
			found.Worst = i
		}
	}
	if !found.Won {
		found.Cause = found.cause(decide(ctx, a.game.upTo(0).position(), DefaultBudget).Verdict)
	}
	if ctx.Err() == nil {
		a.found = found
	}
}

// cause says why a game was lost, given the verdict on its deal.
func (a Analysis) cause(dealt Verdict) Cause {
	switch {
	case dealt == Unwinnable:
		return BadDeal
	case len(a.Mistakes) > 0 && a.Mistakes[a.Worst].GaveUp:
		return GaveUp
	case len(a.Mistakes) > 0:
		return Mistake
	case dealt == Winnable:
		return BadLuck
	}
	return NotSure
}
