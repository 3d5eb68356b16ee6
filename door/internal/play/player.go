package play

import (
	"log/slog"
	"net/netip"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// A Player is one player, or a guest, for the length of a call.
type Player struct {
	ID   game.PlayerID // zero for a guest
	Name string
	Log  *slog.Logger // is told of each game that ends

	loggedAs string
	service  *Service
	ledger   ledger
	record   store.Record // as last read or written
	options  Options
	asker    asker
}

// Player loads the record of a player who calls from an address.
func (s *Service) Player(who store.Profile, from netip.Addr, log *slog.Logger) (*Player, error) {
	p := s.Guest(from, log)
	p.ID, p.Name = who.ID, who.Name
	p.loggedAs = loggedName(who)
	p.LogTo(log)
	p.ledger = storedLedger{store: s.store, player: who.ID}
	if err := p.Refresh(); err != nil {
		return nil, err
	}
	p.options = parseOptions(p.record.Options)
	return p, nil
}

// Guest returns a player whose record is never written.
func (s *Service) Guest(from netip.Addr, log *slog.Logger) *Player {
	p := s.inMemory(store.NewRecord())
	p.Name = account.GuestName
	p.loggedAs = account.GuestName
	p.LogTo(log)
	p.asker = asker{origin: line.Origin(from), call: p}
	return p
}

func (s *Service) inMemory(r store.Record) *Player {
	return &Player{
		Log:     slog.New(slog.DiscardHandler),
		service: s,
		ledger:  &memoryLedger{record: r},
		record:  r.Clone(),
		options: parseOptions(r.Options),
	}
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
	for _, g := range r.Finished {
		p.Log.Info("result", "game", g.Board.ID(), "score", g.Score, "won", g.Won, "moves", g.Moves)
		if !p.IsGuest() {
			p.service.boardsChanged()
		}
	}
	r.Finished, r.Damaged = nil, nil
	p.record = r
	return nil
}

// Hints returns the player's hints in hand.
func (p *Player) Hints() int { return p.record.Hints }

// FreeGames returns the games that the player has beyond the day's.
func (p *Player) FreeGames() int { return p.record.FreeGames }

// HasSaved reports whether there is a game of this mode to resume.
func (p *Player) HasSaved(mode *game.Mode) bool {
	return p.resumable(&p.record, mode, p.service.clock.Today())
}

func (p *Player) resumable(r *store.Record, mode *game.Mode, today game.Day) bool {
	g, ok := r.Saved[mode]
	return ok && (!mode.Daily || g.Day == today || g.Day == game.OpenDay(p.service.clock.Now()))
}
