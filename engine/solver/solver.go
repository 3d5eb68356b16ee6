// Package solver decides Klondike positions under any [engine.Rules], with
// every card known: it finds a short win, or proves that there is none. On
// that it builds the proof that no move is left and a house player that sees only
// what a person sees; and on the house, hints with reasons ([Coach]), the review
// of a game ([Analyst]) and graded deals ([Rate]).
//
// Effort is counted in positions, never in time, so every answer is the same
// on every machine.
package solver

// The files use these words:
//
//   - Twins are the two cards of one rank and colour, and make a pair.
//   - A card's parents are the pair that it can lie on; it is their child.
//   - A head is a column's deepest face-up card. Other face-up cards are moved.
//   - The pack is the talon and the stock together.
//   - The menu is the cards of the pack that draws can bring to the top.
//
// Read node.go first, then steps.go for the shortcuts and why each is sound,
// search.go, and deadlock.go. The tests check them against a plain search.
// For the house player, read sight.go, house.go, hard.go, plan.go and contest.go.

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
const DefaultBudget = 400_000

// Solve searches at most budget positions for a win. The verdict is Unknown
// if the budget runs out or ctx ends first. Its memory starts at 4 KB and grows
// to 64 MB at most, after which the search goes on by forgetting.
func Solve(ctx context.Context, p engine.Position, budget int) Result {
	var l layout
	start := l.lay(&p)
	s := l.newSearch(usualSchedule)
	if verdict := s.run(ctx, &start, budget); verdict != Winnable {
		return Result{Verdict: verdict, Positions: s.positions}
	}
	moves, end := toMoves(p, l.shorten(ctx, &start, s.line))
	if !end.Won() {
		return Result{Verdict: Unknown, Positions: s.positions}
	}
	return Result{Verdict: Winnable, Moves: moves, Positions: s.positions}
}

// decide is [Solve] without the moves, which cost more than most verdicts.
func decide(ctx context.Context, p engine.Position, budget int) Result {
	var l layout
	start := l.lay(&p)
	s := l.newSearch(usualSchedule)
	verdict := s.run(ctx, &start, budget)
	return Result{Verdict: verdict, Positions: s.positions}
}
