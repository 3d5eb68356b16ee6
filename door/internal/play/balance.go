package play

import (
	"context"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

func balance(r *store.Record, draw int) *int {
	if draw == 3 {
		return &r.Balance3
	}
	return &r.Balance1
}

// stake is paid at the deal, so that walking away cannot dodge it.
func stake(mode *game.Mode) int {
	dealt, _ := game.NewReplay(mode.Board(false), 0, engine.Numbered(0)).Play() // it has no action to refuse
	return dealt.Score().Stake
}

func winnings(s engine.Score) int { return s.Total() - s.Stake }

// Balance returns the cumulative balance for a board, with what a saved game
// has won so far.
func (p *Player) Balance(board game.Board) int {
	total := *balance(&p.record, board.Draw)
	saved := p.record.Saved[board.Mode]
	if saved.Cumulative && saved.Board == board {
		if g, err := saved.Play(); err == nil {
			total += winnings(g.Score())
		}
	}
	return total
}

// Balance returns the cumulative balance as this game stands, and whether the
// game counts toward it.
func (t *Table) Balance() (int, bool) {
	total := *balance(&t.player.record, t.saved.Board.Draw)
	if t.saved.Cumulative && t.outcome == nil {
		total += winnings(t.game.Score())
	}
	return total, t.saved.Cumulative
}

// RestartBalances is for a new season. A game under way goes on into it, and so owes it the stake.
func RestartBalances(r *store.Record) {
	r.Balance1, r.Balance3 = 0, 0
	for mode, saved := range r.Saved {
		if saved.Cumulative {
			*balance(r, saved.Board.Draw) += stake(mode)
		}
	}
}

// ResetBalance settles any saved game of a mode, zeroes the balance for the
// chosen draw and deals: all of that, or none.
func (p *Player) ResetBalance(ctx context.Context, mode *game.Mode) (*Table, error) {
	if !p.options.Cumulative {
		return nil, engine.Refusal(mode.Name + " cumulative is off.")
	}
	if err := p.mayPlay(mode); err != nil {
		return nil, err
	}
	err := p.deal(ctx, mode, p.service.clock.Today(), func(r *store.Record) (bool, error) {
		if old, ok := r.Saved[mode]; ok {
			g, err := resumeGame(old)
			if err != nil {
				return false, err
			}
			g.finishIfOffered()
			p.service.settle(r, old, g)
		}
		*balance(r, mode.Board(p.options.DrawThree).Draw) = 0
		return true, nil
	})
	if err != nil {
		return nil, err
	}
	return p.resume(mode)
}
