package play

import (
	"context"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

// RankedVegasDeals is how many of a day's Vegas deals count on the boards.
const RankedVegasDeals = 5

func balance(r *store.Record, draw int) *int {
	if draw == 3 {
		return &r.Balance3
	}
	return &r.Balance1
}

// winnings is a Vegas score without the stake, which is paid at the deal so
// that walking away cannot dodge it.
func winnings(s engine.Score) int { return s.Total() - s.Stake }

func placeStake(r *store.Record, g *store.Game) error {
	g.OnBoards = r.Dealt.Vegas <= RankedVegasDeals
	if !g.Cumulative {
		return nil
	}
	dealt, err := replay(*g)
	if err == nil {
		*balance(r, g.Draw) += dealt.Score().Stake
	}
	return err
}

// Balance returns the cumulative balance for a draw, with what a saved game
// has won so far.
func (p *Player) Balance(draw int) int {
	total := *balance(&p.record, draw)
	if g := p.record.Saved[store.Vegas]; g.Cumulative && g.Draw == draw {
		if game, err := replay(g); err == nil {
			total += winnings(game.Score())
		}
	}
	return total
}

// Balance returns the cumulative balance as this game stands, and whether the
// game counts toward it.
func (t *Table) Balance() (int, bool) {
	total := *balance(&t.player.record, t.saved.Draw)
	if t.outcome == nil {
		total += winnings(t.game.Score())
	}
	return total, t.saved.Cumulative
}

// BalanceAfter returns the balance that a finished game has left, and whether
// the game counted toward it.
func (p *Player) BalanceAfter(o *Outcome) (int, bool) {
	return *balance(&p.record, o.game.Draw), o.game.Cumulative
}

// ResetBalance settles any saved Vegas game, zeroes the balance for the chosen
// draw and deals: all of that, or none.
func (p *Player) ResetBalance(ctx context.Context) (*Table, error) {
	s := p.service
	if enabled, _ := s.terms(store.Vegas); !enabled {
		return nil, errOff
	}
	if !p.options.Cumulative {
		return nil, engine.Refusal("Vegas cumulative is off.")
	}
	next, err := p.shuffle(ctx, store.Vegas, s.Today())
	if err != nil {
		return nil, err
	}
	err = p.change(func(r *store.Record) error {
		if old, ok := r.Saved[store.Vegas]; ok {
			game, err := replay(old)
			if err != nil {
				return err
			}
			game.finishIfOffered()
			s.settle(r, old, game)
		}
		*balance(r, next.Draw) = 0
		return s.deal(r, next)
	})
	if err != nil {
		return nil, err
	}
	return p.sit(store.Vegas)
}
