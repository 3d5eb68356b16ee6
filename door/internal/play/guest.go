package play

import "soldoor/door/internal/store"

// Inherit gives a new account the options and the saved games of the guest who has
// just made it. A guest can pick among any number of deals, so those games stay off
// the boards and the balance, cost none of the day's games, and win no free ones.
func (p *Player) Inherit(guest *Player) error {
	err := p.change(func(r *store.Record) error {
		r.Options = guest.record.Options
		for mode, g := range guest.record.Saved {
			if _, taken := r.Saved[mode]; taken {
				continue // dealt at another node meanwhile
			}
			g.FromGuest, g.OnBoards, g.Cumulative = true, false, false
			r.Saved[mode] = g
		}
		// The fixed deals that the guest has seen are not dealt again, to be ranked.
		if guest.record.FileDeals > r.FileDeals {
			r.FileDeals, r.FileFirst = guest.record.FileDeals, guest.record.FileFirst
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.options = guest.options
	return nil
}

// FromGuest reports whether the game was dealt before its player had an account.
func (t *Table) FromGuest() bool { return t.saved.FromGuest }
