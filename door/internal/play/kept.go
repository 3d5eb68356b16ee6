package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const (
	errNoReplay     engine.Refusal = "That game was played before replays were kept."
	errSecretReview engine.Refusal = "Others have yet to play this deal, so it stays closed."
	errNotWon       engine.Refusal = "That game opens once you have won its challenge, or its day has closed."
	errNotFinished  engine.Refusal = "That is a fixed deal. Its games open once you have played it."
	errStruck       engine.Refusal = "That game is no longer kept."
)

// A Kept game is a finished one whose actions the engine has accepted.
type Kept store.FinishedGame

// Kept returns the game behind a result.
func (p *Player) Kept(result int64) (Kept, error) {
	g, err := p.service.store.FinishedGame(result)
	if errors.Is(err, store.ErrNoReplay) {
		return Kept{}, errNoReplay
	} else if err == nil {
		_, err = g.Replay.Prove(g.Result)
	}
	g.Opened = err == nil && g.Board.Mode.Daily && p.service.opened(g.Day)
	return Kept(g), err
}

// Watch is Kept for the game behind a row of a board. One on a secret deal is for
// those who have finished that deal.
func (p *Player) Watch(result int64) (Kept, error) {
	g, err := p.Kept(result)
	if errors.Is(err, store.ErrNotFound) {
		return Kept{}, errStruck
	} else if err != nil || !g.Secret() || g.Player == p.ID {
		return g, err
	}
	finished, refusal := false, errNotFinished
	if g.Board.Mode.Daily {
		var tries []game.Result
		tries, err = p.service.store.DailyTries(p.ID, g.Day)
		finished, refusal = slices.ContainsFunc(tries, func(r game.Result) bool { return r.Won }), errNotWon
	} else {
		finished, err = p.service.store.FinishedFixedDeal(p.ID, g.Replay.Deal)
	}
	if !finished {
		return Kept{}, cmp.Or(err, error(refusal))
	}
	return g, nil
}

// With returns the same deal with other moves, which must be legal.
func (g Kept) With(moves []engine.Move) Kept {
	g.Replay = g.Replay.Until(0)
	for _, m := range moves {
		g.Replay.Actions = g.Replay.Actions.With(engine.Action{Move: m})
	}
	return g
}

// PractiseFrom lays out a kept game as it stood after so many actions.
func (p *Player) PractiseFrom(g Kept, actions int) (*Table, error) {
	if g.Secret() {
		return nil, errSecretReview
	}
	if played, _ := g.Replay.Until(actions).Play(); played.Won() {
		return nil, engine.Refusal("The game is won here. Go back a move or more.")
	}
	g.Replay.Board = g.Board.ForPractice()
	return p.practise(store.SavedGame{Replay: g.With(g.Replay.Until(actions).Moves()).Replay, Number: g.Number})
}

// Solve says whether a kept game's deal could be won, and how. The verdict is
// unknown if the deal is secret or the solver is busy.
func (p *Player) Solve(ctx context.Context, g Kept) (found solver.Result) {
	if start, err := engine.NewPosition(g.Replay.Rules(), g.Replay.Deal); err == nil && !g.Secret() {
		_ = p.service.solver.run(ctx, p.inPractice(), verdictWait, func() { found = solver.Solve(ctx, start, solver.DefaultBudget) })
	}
	return found
}

// Review finds where a game was lost, and why. It may wait for the solver.
func (p *Player) Review(ctx context.Context, g Kept) (found solver.Finding, err error) {
	if g.Secret() {
		return found, errSecretReview
	}
	busy := p.service.solver.run(ctx, p.inPractice(), solverWait, func() {
		found, err = solver.Review(ctx, g.Replay.Rules(), g.Replay.Deal, g.Replay.Moves())
	})
	return found, cmp.Or(busy, err)
}

func (p *Player) inPractice() asker {
	who := p.asker
	who.practice = true
	return who
}
