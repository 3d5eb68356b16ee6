package play

import (
	"context"
	"time"

	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A Prize is what a win brings besides points.
type Prize struct{ Hints, FreeGames int }

// An Outcome is how a game ended.
type Outcome struct {
	store.Result
	Parts    engine.Score
	Stacks   [4]engine.Rank // the suit stacks at the end
	Prize    Prize
	Practice bool
	// Unranked means that hints cut the game short for the boards.
	Unranked bool
	// OutOfActions means that the game was ended at MaxActions.
	OutOfActions bool
	game         store.Game
}

// Kind returns which of the four games it was.
func (o *Outcome) Kind() store.Kind { return o.game.Kind }

// Secret reports whether others have yet to play the deal, so that its number
// and its solution must not be shown.
func (o *Outcome) Secret() bool { return o.game.FromFile || o.game.Kind == store.Challenge }

// settle ends a saved game. The record loses the game and gains its result and
// prizes in one change, which is why no result can be paid twice.
func (s *Service) settle(r *store.Record, saved store.Game, g *game) *Outcome {
	now := s.Now()
	o := &Outcome{Parts: g.Score(), Unranked: g.unranked, OutOfActions: !g.Won() && g.actions.Len() >= MaxActions, game: saved}
	o.Result = store.Result{
		Board: saved.Kind.Board(saved.Draw), Ended: now, Day: store.DayOf(now), Number: saved.Number, FromFile: saved.FromFile,
		Score: o.Parts.Total(), Won: g.Won(), Seconds: int(g.Clock() / time.Second), Moves: g.Moves(), Hints: g.Hints(),
		OnBoards: saved.OnBoards, RankedScore: g.cutOff,
	}
	position := g.Position()
	for suit := range o.Stacks {
		o.Stacks[suit] = position.Stack(engine.Suit(suit))
	}
	if !g.unranked {
		o.RankedScore, o.RankedWon = o.Score, o.Won
	}
	switch {
	case saved.Kind == store.Classic && o.Won:
		o.Prize.FreeGames = s.Config.Classic.FreeGamesPerWin
	case saved.Kind == store.Challenge:
		settleTry(r, o)
	case saved.Cumulative:
		*balance(r, saved.Draw) += winnings(o.Parts)
	}
	r.Hints += o.Prize.Hints
	r.FreeGames += o.Prize.FreeGames
	delete(r.Saved, saved.Kind)
	r.Results = append(r.Results, o.Result)
	return o
}

// A Review says whether a deal could be won, and how.
type Review struct {
	Verdict solver.Verdict
	Start   engine.Position
	Moves   []engine.Move
}

// Review solves a finished game's deal, unless it is secret. It may wait for
// the solver; the verdict is unknown if that is busy.
func (s *Service) Review(ctx context.Context, o *Outcome) Review {
	g := o.game
	start, err := engine.NewPosition(rulesFor(g.Kind, g.Draw, g.Passes), g.Deal)
	// Reviews cost a player nothing, so they queue apart, and a hint or a deal
	// never has more than one of them ahead of it.
	wait, cancel := context.WithTimeout(ctx, reviewWait)
	defer cancel()
	if err != nil || o.Secret() || s.reviewers.Acquire(wait, 1) != nil {
		return Review{Verdict: solver.Unknown}
	}
	defer s.reviewers.Release(1)
	var found solver.Result
	if s.solving(ctx, func() { found = solver.Solve(ctx, start, solver.DefaultBudget) }) != nil {
		return Review{Verdict: solver.Unknown}
	}
	return Review{found.Verdict, start, found.Moves}
}
