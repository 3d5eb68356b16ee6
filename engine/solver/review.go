package solver

import (
	"context"
	"slices"
	"sort"

	"soldoor/engine"
)

// A Cause is why a game was not won.
type Cause uint8

// The causes.
const (
	NotSure Cause = iota // the search was cut short
	BadDeal              // the deal could never be won
	GaveUp               // the game could still be won when it was ended
	Mistake              // the house, seeing the same, keeps it alive with a clearly better move
	BadLuck              // the losing move was about as good as any, for all that could be seen
)

// A Finding is what [Review] found.
type Finding struct {
	Verdict Verdict       // of the deal
	Win     []engine.Move // from the deal, if it is Winnable
	Cause   Cause

	// Rescue is a win from the last position that had one, which came after
	// LastWinnable of the game's moves. Its first move that is not a draw would
	// have kept the game alive. It is nil unless that position was found, which
	// it may be though the Cause is NotSure.
	Rescue       []engine.Move
	LastWinnable int
}

// These are counted in positions.
const (
	firstProbe  = 500
	probeBudget = 300_000 // for all the probes of a review
)

// Review finds the very move that lost a game, from the moves that stand and
// with every card known; an [Analyst] weighs every move as the player saw it. What
// it has not proved when its budget runs out or ctx ends, it leaves Unknown and
// NotSure. A game that was won counts as one that could be, with an empty
// Rescue. It fails if the rules or the deal are not valid, or a move is
// illegal.
func Review(ctx context.Context, rules engine.Rules, deal engine.Deal, moves []engine.Move) (Finding, error) {
	g, err := newGame(rules, deal, moves)
	if err != nil {
		return Finding{}, err
	}
	positions := make([]engine.Position, 0, len(moves)+1)
	for p := range g.positions() {
		positions = append(positions, *p)
	}
	dealt := Solve(ctx, positions[0], DefaultBudget)
	f := Finding{Verdict: dealt.Verdict, Win: dealt.Moves}
	if f.Verdict == Unwinnable {
		f.Cause = BadDeal
	}
	if f.Verdict != Winnable {
		return f, nil
	}
	last, rescue, ok := lastWinnable(ctx, positions, f.Win)
	if !ok {
		return f, nil
	}
	f.LastWinnable, f.Rescue = last, rescue
	if last == len(moves) {
		f.Cause = GaveUp
		return f, nil
	}
	var better []engine.Move
	if f.Cause, better = blame(ctx, g.upTo(last), moves[last]); better != nil {
		f.Rescue = better
	}
	return f, nil
}

// blame judges the move that lost a game which could be won until then. For a
// Mistake, it also returns a win that begins with the house's move, if it finds one.
func blame(ctx context.Context, g game, losing engine.Move) (Cause, []engine.Move) {
	mistake, mistaken := judge(ctx, g, losing)
	var instead Result
	if mistaken {
		instead = Solve(ctx, g.then(mistake.Better...).position(), probeBudget)
	}
	switch {
	case ctx.Err() != nil:
		return NotSure, nil
	case instead.Verdict == Winnable:
		return Mistake, slices.Concat(mistake.Better, instead.Moves)
	case !secret(g.look().unseen), mistaken && instead.Verdict == Unknown:
		return Mistake, nil
	}
	return BadLuck, nil
}

// lastWinnable returns the last of a game's positions that can be won, and its
// win, given that of the first. A game once lost stays lost, so it bisects. A
// hard position is often settled by an easier one on either side, so all are
// probed cheaply before any is searched at length.
func lastWinnable(
	ctx context.Context, positions []engine.Position, win []engine.Move,
) (last int, rescue []engine.Move, ok bool) {
	lost, left := len(positions), probeBudget
	rescue = slices.Clone(win)
	for budget := firstProbe; last+1 < lost && left > 0 && ctx.Err() == nil; budget *= 6 {
		undecided := map[int]bool{}
		probe := func(i int) {
			if i <= last || i >= lost || undecided[i] {
				return
			}
			r := Solve(ctx, positions[i], min(budget, left))
			left -= r.Positions
			switch r.Verdict {
			case Winnable:
				last, rescue = i, r.Moves
			case Unwinnable:
				lost = i
			default:
				undecided[i] = true
			}
		}
		// Each search is made for its probes, which close in from one side.
		sort.Search(len(positions), func(i int) bool {
			probe(i)
			return i > last
		})
		sort.Search(len(positions), func(i int) bool {
			probe(i)
			return i >= lost
		})
	}
	return last, rescue, last+1 == lost
}
