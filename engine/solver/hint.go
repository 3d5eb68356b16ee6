package solver

import (
	"context"
	"slices"

	"soldoor/engine"
)

// A Hint is the hard house's next move of a card.
type Hint struct {
	// Moves are the draws that lead to the card, and then its move. There are only
	// draws if they run through the stock and find nothing, and no moves at all
	// if the game is won or the house would give up.
	Moves  []engine.Move
	Reason Reason

	// Close says that another move was nearly as good. Rival is that move.
	Close bool
	Rival engine.Move
}

// A Coach gives hints from what the player has seen. The house often plans
// several moves at once, so a Coach keeps the plan that it is following. Keep one
// for each game. The zero Coach is ready to use, by one goroutine at a time.
type Coach struct {
	from game // as it stood when the decision was made
	kept decision
}

// Hint returns the hint for a game, given the moves that stand. No card has a
// bearing on it until a move has shown that card. Hints that are followed from
// the deal, with no move between them, are [PlayBlind]'s game at [Hard], even
// if each comes from a new Coach. Hints never go in circles.
//
// It fails if the rules or the deal are not valid, a move is illegal, or ctx ends.
func (c *Coach) Hint(ctx context.Context, rules engine.Rules, deal engine.Deal, moves []engine.Move) (Hint, error) {
	g, err := newGame(rules, deal, slices.Clone(moves))
	if err != nil {
		return Hint{}, err
	}
	var draws []engine.Move
	for {
		rest := c.next(ctx, g)
		if ctx.Err() != nil {
			return Hint{}, ctx.Err()
		}
		if len(rest.moves) == 0 && len(draws) == 0 {
			return Hint{}, nil
		}
		if len(rest.moves) == 0 {
			return Hint{Moves: draws, Reason: because(NothingPlays, 0)}, nil
		}
		if firstCard(rest.moves) >= 0 {
			hint := rest.hint(g.look())
			hint.Moves = slices.Concat(draws, hint.Moves)
			return hint, nil
		}
		draws = append(draws, rest.moves...)
		g = g.then(rest.moves...)
	}
}

// next returns what is left of the decision that the house is carrying out.
func (c *Coach) next(ctx context.Context, g game) decision {
	if rest, ok := c.rest(g); ok {
		return rest
	}
	if c.isOf(g) && slices.Equal(g.moves, c.from.then(c.kept.moves...).moves) {
		c.decide(ctx, g)
		return c.kept
	}
	// The house thinks afresh whenever a card is shown. If the moves since then
	// are its own, it may be in the middle of a plan.
	for at := g.upTo(g.lastNews()); len(at.moves) < len(g.moves); at = at.then(c.kept.moves...) {
		c.decide(ctx, at)
		if rest, ok := c.rest(g); ok {
			return rest
		}
		if len(c.kept.moves) == 0 || !startsWith(g.moves[len(at.moves):], c.kept.moves) {
			break
		}
	}
	c.decide(ctx, g)
	return c.kept
}

func (c *Coach) decide(ctx context.Context, g game) {
	c.from, c.kept = g, house{strength: Hard, budget: houseBudget, explains: true}.choose(ctx, g.look())
	if ctx.Err() != nil {
		*c = Coach{}
	}
}

func (c *Coach) isOf(g game) bool { return g.rules == c.from.rules && g.deal == c.from.deal }

// rest returns what is left of the kept decision, if the game has followed it so far.
func (c *Coach) rest(g game) (decision, bool) {
	if !c.isOf(g) || !startsWith(g.moves, c.from.moves) {
		return decision{}, false
	}
	made := g.moves[len(c.from.moves):]
	if len(made) >= len(c.kept.moves) || !startsWith(c.kept.moves, made) {
		return decision{}, false
	}
	rest := c.kept
	rest.moves = rest.moves[len(made):]
	if len(made) > 0 {
		rest.rival = nil
	}
	return rest, true
}

// hint returns a decision as far as its first move of a card, or all its draws.
func (d decision) hint(s sight) Hint {
	hint := Hint{Moves: slices.Clone(d.moves), Reason: s.explain(d.moves)}
	first := firstCard(d.moves)
	if first < 0 {
		return hint
	}
	hint.Moves = hint.Moves[:first+1]
	if len(d.rival) > 0 {
		hint.Close, hint.Rival = true, d.rival[max(0, firstCard(d.rival))]
	}
	return hint
}

// firstCard returns the index of the first move that is not a draw, or -1.
func firstCard(moves []engine.Move) int {
	return slices.IndexFunc(moves, func(m engine.Move) bool { return !m.IsDraw() })
}

func startsWith(moves, start []engine.Move) bool {
	return len(moves) >= len(start) && slices.Equal(moves[:len(start)], start)
}
