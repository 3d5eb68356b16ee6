package play

import (
	"context"
	"errors"

	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const (
	errNoReplay engine.Refusal = "That game was played before replays were kept."
	errStruck   engine.Refusal = "That game is no longer kept."
)

// A Kept game is a finished one whose actions the engine has accepted.
type Kept store.FinishedGame

// Kept returns the game behind a result, whoever asks. Others' games go through Watch.
func (p *Player) Kept(result int64) (Kept, error) {
	g, err := p.service.store.Results.Game(result)
	if errors.Is(err, store.ErrNoReplay) {
		return Kept{}, errNoReplay
	} else if err != nil {
		return Kept{}, err
	}
	if _, err := g.Replay.Prove(g.Result); err != nil {
		return Kept{}, err
	}
	g.Opened = p.secretOf(g).IsOpen(p.service.clock.Now())
	return Kept(g), nil
}

// Watch is Kept for the game behind a row of a board.
func (p *Player) Watch(result int64) (Kept, error) {
	g, err := p.Kept(result)
	if errors.Is(err, store.ErrNotFound) {
		return Kept{}, errStruck
	}
	if err != nil || !g.Secret() || g.Player == p.ID {
		return g, err
	}
	if err := p.secretOf(store.FinishedGame(g)).Admit(p.service.clock.Now()); err != nil {
		return Kept{}, err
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

// After returns the game as it stood after so many actions. After the last, it has the
// clock on which it was ended.
func (g Kept) After(actions int) *engine.Game {
	replay := g.Replay
	if actions < replay.Actions.Len() {
		replay = replay.Until(actions)
	}
	played, _ := replay.Play() // the engine has accepted them before
	return played
}

// PractiseFrom lays out a kept game as it stood after so many actions.
func (p *Player) PractiseFrom(g Kept, actions int) (*Table, error) {
	if g.Secret() {
		return nil, errSecretReview
	}
	if g.After(actions).Won() {
		return nil, engine.Refusal("The game is won here. Go back a move or more.")
	}
	g.Replay.Board = g.Board.ForPractice()
	return p.practise(store.SavedGame{Replay: g.With(g.Replay.Until(actions).Moves()).Replay, Number: g.Number})
}

// Solve says whether a kept game's deal could be won, and how. The verdict is
// unknown if the deal is secret or the solver is busy.
func (p *Player) Solve(ctx context.Context, g Kept) (found solver.Result) {
	start, err := engine.NewPosition(g.Replay.Rules(), g.Replay.Deal)
	if err != nil || g.Secret() {
		return found
	}
	_ = p.service.solver.run(ctx, p.inPractice(), verdictWait, func() {
		found = solver.Solve(ctx, start, solver.DefaultBudget)
	})
	return found
}

func (p *Player) inPractice() asker {
	who := p.asker
	who.practice = true
	return who
}
