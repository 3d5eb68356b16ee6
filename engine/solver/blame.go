package solver

import (
	"context"
	"math/rand/v2"
	"slices"

	"soldoor/engine"
)

const (
	// Two choices are compared on blameGuesses guesses at the unseen cards.
	blameGuesses     = 300
	blameGuessBudget = 2000
	blameBudget      = 200_000 // for one comparison, or for the cards as they lay

	// A choice is clearly better if the other throws away one in clearShare of
	// its wins, and at least clearLead, which luck in guessing does not explain.
	clearShare = 10
	clearLead  = 8
)

// blame judges the move that lost a game which could be won until then. For a
// Mistake, it also returns a win that begins with the house's choice.
func blame(ctx context.Context, g game, losing engine.Move) (Cause, []engine.Move) {
	before := g.look()
	chosen, informed := houseChoice(ctx, g)
	if ctx.Err() != nil {
		return NotSure, nil
	}
	if len(chosen) == 0 {
		return BadLuck, nil
	}
	house := Solve(ctx, g.then(chosen...).position(), blameBudget)
	if house.Verdict == Unwinnable {
		return BadLuck, nil
	}
	cause := compare(ctx, g, informed, chosen, losing)
	if cause == Mistake && informed != before.unseen {
		// The house looked through the stock first. The move is only the player's
		// fault if it was worse than waiting, without what the stock showed.
		cause = compare(ctx, g, before.unseen, nil, losing)
	}
	if cause == Mistake && house.Verdict != Winnable {
		return NotSure, nil
	}
	return cause, slices.Concat(chosen, house.Moves)
}

// houseChoice returns the house's moves as far as the first card that it shows
// at some risk, and the cards that it had not seen when it chose them. Its
// free look through the stock is left out.
func houseChoice(ctx context.Context, g game) (chosen []engine.Move, unseen set) {
	maker := moveMaker{position: g.position()}
	for s := g.look(); ctx.Err() == nil; {
		moves := house{strength: Hard, budget: houseBudget}.choose(ctx, s).moves
		looking := s.view().mayLookAhead()
		for _, m := range moves {
			if !m.IsDraw() && maker.drawTo(m.Card) {
				maker.try(m.Card, m.To)
			}
		}
		if len(moves) > 0 && moves[len(moves)-1].IsDraw() && !looking {
			maker.try(0, 0)
		}
		unseen = s.unseen
		g = g.then(moves...)
		if s = g.look(); len(moves) == 0 || s.unseen != unseen && !looking {
			break
		}
	}
	return maker.moves, unseen
}

// compare says whether the house's moves are clearly better than the player's
// one, however the unseen cards lie. A search that is cut short may count for
// either side, so it is NotSure unless the answer is the same both ways.
func compare(ctx context.Context, g game, unseen set, house []engine.Move, player engine.Move) Cause {
	var wins, mayWin [2]int
	random := rand.New(rand.NewPCG(uint64(unseen), 1))
	left := blameBudget
	for range blameGuesses {
		guessed := g.shuffled(unseen, random)
		for side, moves := range [][]engine.Move{house, {player}} {
			r := decide(ctx, guessed.then(moves...).position(), min(left, blameGuessBudget))
			left -= r.Positions
			if r.Verdict != Unwinnable {
				mayWin[side]++
			}
			if r.Verdict == Winnable {
				wins[side]++
			}
		}
	}
	clearly := func(house, player int) bool { return house-player >= max(clearLead, house/clearShare) }
	switch {
	case clearly(wins[0], mayWin[1]):
		return Mistake
	case !clearly(mayWin[0], wins[1]):
		return BadLuck
	}
	return NotSure
}
