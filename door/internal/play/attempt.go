package play

import (
	"context"
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const (
	errAttempted engine.Refusal = "You have had your one attempt at that deal."
	errNotYet    engine.Refusal = "The race begins when the cards have appeared."
)

// Attempt lays out an event's deal, unless an attempt in that mode is under way,
// which it resumes instead.
func (p *Player) Attempt(board game.Board, passes int, number uint64, attempt game.Attempt) (*Table, error) {
	mode := board.Mode
	if err := p.mayPlay(mode); err != nil {
		return nil, err
	}
	err := p.change(func(r *store.Record) error {
		if _, underWay := r.Saved[mode]; !underWay {
			r.Saved[mode] = store.SavedGame{
				Replay:  game.NewReplay(board, passes, engine.Numbered(number)),
				Number:  number,
				Day:     p.service.clock.Today(),
				Attempt: attempt,
			}
		}
		return nil
	})
	if errors.Is(err, store.ErrAttempted) {
		return nil, errAttempted
	} else if err != nil {
		return nil, err
	}
	return p.resume(mode)
}

// EndAttempt scores an attempt as it stands, for a player who is not there to do it.
func (s *Service) EndAttempt(player game.PlayerID, attempt int64) error {
	_, err := s.store.Records.Change(player, func(r *store.Record) error {
		s.endAttempts(r, func(a game.Attempt) bool { return a.ID == attempt })
		return nil
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil // the attempt has gone with its player
	}
	return err
}

func (s *Service) endAttempts(r *store.Record, which func(game.Attempt) bool) {
	for _, mode := range game.EventModes {
		saved, ok := r.Saved[mode]
		if !ok || !which(saved.Attempt) {
			continue
		}
		g, err := resumeGame(saved)
		if err != nil {
			delete(r.Saved, mode)
			r.Damaged = append(r.Damaged, saved)
			continue
		}
		saved.Attempt.WalkedOut = !saved.Attempt.Starts.IsZero()
		g.finishIfOffered()
		s.settle(r, saved, g)
	}
}

// Attempt returns the event's part in the game, which is zero outside events.
func (t *Table) Attempt() game.Attempt { return t.saved.Attempt }

// TimeUp reports whether an attempt's time has ended, so that its next action ends it.
func (t *Table) TimeUp() bool {
	if t.clock.racing {
		return t.clock.read() == game.RaceTime
	}
	ends := t.saved.Attempt.Ends
	return !ends.IsZero() && !t.player.service.clock.Now().Before(ends)
}

// WalkOut ends a race as lost, unless the game offers to finish.
func (t *Table) WalkOut() error {
	t.saved.Attempt.WalkedOut = true
	defer func() { t.saved.Attempt.WalkedOut = false }()
	return t.End()
}

// HouseMoves returns how the house player plays a game's deal.
func (p *Player) HouseMoves(ctx context.Context, r game.Replay, strength solver.Strength) ([]engine.Move, error) {
	var moves []engine.Move
	var err error
	busy := p.service.solver.run(ctx, p.asker, solverWait, func() {
		moves, _, err = solver.PlayBlind(ctx, r.Rules(), r.Deal, strength)
	})
	return moves, errors.Join(busy, err)
}
