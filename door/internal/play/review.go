package play

import (
	"context"

	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

// A Review goes over a finished game a piece at a time, beside whatever else its caller does.
// One that is no longer asked stops by itself.
type Review struct {
	player  *Player
	analyst *solver.Analyst
	found   solver.Analysis
	pieces  chan piece // has room for the one that is being worked on
}

// A piece is all that has been found by the end of one step.
type piece struct {
	found solver.Analysis
	panic any
}

// MayReview returns the refusal, if a game of the player's own is not yet open to them.
// An event's is open as soon as there is a finished game to ask about.
func (p *Player) MayReview(g Kept) error {
	if !g.Secret() || g.Board.Mode.Base != nil {
		return nil
	}
	return p.secretOf(store.FinishedGame(g)).Admit(p.service.clock.Now())
}

// Review begins that of a game of the player's own.
func (p *Player) Review(g Kept) (*Review, error) {
	if err := p.MayReview(g); err != nil {
		return nil, err
	}
	analyst, err := solver.NewAnalyst(g.Replay.Rules(), g.Replay.Deal, g.Replay.Moves())
	if err != nil {
		return nil, err
	}
	r := &Review{player: p, analyst: analyst, pieces: make(chan piece, 1)}
	go r.step(r.found)
	return r, nil
}

// Found returns all that is known so far, without waiting, and has the work go on.
func (r *Review) Found() solver.Analysis {
	select {
	case next := <-r.pieces:
		if next.panic != nil {
			panic(next.panic) // here it ends one call, and not the server
		}
		r.found = next.found
		if !r.found.Done {
			go r.step(r.found)
		}
	default:
	}
	return r.found
}

// step finds nothing new if the solver is busy, and is then simply taken again.
func (r *Review) step(known solver.Analysis) {
	next := piece{found: known}
	defer func() {
		next.panic = recover()
		r.pieces <- next
	}()
	ctx := context.Background() // a step is short, and touches nothing but its analyst
	_ = r.player.service.solver.run(ctx, r.player.inPractice(), solverWait, func() {
		next.found, _ = r.analyst.Step(ctx)
	})
}
