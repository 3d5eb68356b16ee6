// Package solver decides Klondike positions under any [engine.Rules], with
// every card known: it finds a short win, or proves that there is none. On
// that it builds winnable deals, hints, and the proof that no move is left.
//
// Effort is counted in positions, never in time, so every answer is the same
// on every machine. Nothing is kept between calls but a [Guide]'s line.
package solver

// The files use these words:
//
//   - Twins are the two cards of one rank and colour, and make a pair.
//   - A card's parents are the pair that it can lie on; it is their child.
//   - A head is a column's deepest face-up card. Other face-up cards are moved.
//   - The pack is the talon and the stock together.
//
// Read board.go first, then steps.go and search.go.

import (
	"context"

	"soldoor/engine"
)

// A Verdict says whether a position can be won.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // the search was cut short
	Winnable                  // the engine has replayed a win
	Unwinnable                // no sequence of legal moves wins
)

// String returns "unknown", "winnable" or "unwinnable".
func (v Verdict) String() string {
	switch v {
	case Winnable:
		return "winnable"
	case Unwinnable:
		return "unwinnable"
	default:
		return "unknown"
	}
}

// A Result is what [Solve] found.
type Result struct {
	Verdict   Verdict
	Moves     []engine.Move // the win, draws included, if the verdict is Winnable
	Positions int           // how much of the budget was used
}

// DefaultBudget decides nearly every deal, and takes about a second to use up.
const DefaultBudget = 1_500_000

// Solve searches at most budget positions for a win. The verdict is Unknown
// if the budget runs out or ctx ends first.
func Solve(ctx context.Context, p engine.Position, budget int) Result {
	var l layout
	start := l.lay(&p)
	verdict, line, positions := l.search(ctx, &start, budget)
	if verdict != Winnable {
		return Result{Verdict: verdict, Positions: positions}
	}
	moves, end, ok := spell(p, l.shorten(&start, line))
	if !ok || !end.Won() {
		return Result{Positions: positions}
	}
	return Result{Winnable, moves, positions}
}

// dealBudget is small enough to be unnoticed and large enough to let in all
// but the very hardest winnable deals.
const dealBudget = 20_000

// WinnableDeal tries the deals [engine.Numbered](next()) until it has proved
// one winnable, and returns its number. The result depends only on the rules
// and on what next returns. It fails if the rules are not valid or ctx ends.
func WinnableDeal(ctx context.Context, rules engine.Rules, next func() uint64) (number uint64, err error) {
	for ctx.Err() == nil {
		number = next()
		p, err := engine.NewPosition(rules, engine.Numbered(number))
		if err != nil {
			return 0, err
		}
		if Solve(ctx, p, dealBudget).Verdict == Winnable {
			return number, nil
		}
	}
	return 0, ctx.Err()
}
