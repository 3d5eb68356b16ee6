package play

import (
	"soldoor/door/internal/account"
	"soldoor/door/internal/store"
)

// A Player is one player, or a guest, for the length of a call.
type Player struct {
	ID   store.PlayerID // zero for a guest
	Name string
	// OnResult, if set, is told of each game that ends, practice apart.
	OnResult func(store.Result)

	service *Service
	ledger  ledger
	record  store.Record // as last read or written
	options Options
	// openTry is the daily try that this call has had on the table, which it
	// may still finish after midnight.
	openTry int64
}

// Player loads a player's record.
func (s *Service) Player(who store.Player) (*Player, error) {
	p := &Player{ID: who.ID, Name: who.Name, service: s, ledger: storedLedger{s.store, who.ID}}
	if err := p.Refresh(); err != nil {
		return nil, err
	}
	p.options = parseOptions(p.record.Options)
	return p, nil
}

// Guest returns a player whose record is never written.
func (s *Service) Guest() *Player {
	r := store.NewRecord()
	return &Player{Name: account.GuestName, service: s, ledger: &memoryLedger{r}, record: r.Clone(), options: parseOptions(r.Options)}
}

// IsGuest reports whether the player's record ends with the call.
func (p *Player) IsGuest() bool { return p.ID == 0 }

// Refresh reads the record again, since another node or the sysop may have
// changed it.
func (p *Player) Refresh() error {
	r, err := p.ledger.load()
	if err == nil {
		p.record = r
	}
	return err
}

func (p *Player) change(edit func(*store.Record) error) error {
	r, err := p.ledger.change(edit)
	if err != nil {
		return err
	}
	for _, result := range r.Results {
		if p.OnResult != nil {
			p.OnResult(result)
		}
		if !p.IsGuest() {
			p.service.boardsChanged()
		}
	}
	r.Results = nil
	p.record = r
	return nil
}

// Hints returns the player's hints in hand.
func (p *Player) Hints() int { return p.record.Hints }

// FreeGames returns the Classic games that the player has beyond the day's.
func (p *Player) FreeGames() int { return p.record.FreeGames }

// HasSaved reports whether there is a game of this kind to resume.
func (p *Player) HasSaved(kind store.Kind) bool {
	return p.resumable(&p.record, kind, p.service.Today())
}

func (p *Player) resumable(r *store.Record, kind store.Kind, today store.Day) bool {
	g, ok := r.Saved[kind]
	return ok && (kind != store.Challenge || g.Day == today || g.ID == p.openTry)
}
