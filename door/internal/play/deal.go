package play

import (
	"context"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Open resumes the player's saved game of a kind, or charges and deals a new
// one. It may wait for the solver.
func (p *Player) Open(ctx context.Context, kind store.Kind) (*Table, error) {
	if enabled, _ := p.service.terms(kind); !enabled {
		return nil, errOff
	}
	if kind == store.Challenge && p.IsGuest() {
		return nil, ErrNeedsAccount
	}
	if err := p.Refresh(); err != nil {
		return nil, err
	}
	today := p.service.Today()
	if !p.resumable(&p.record, kind, today) {
		next, err := p.shuffle(ctx, kind, today)
		if err != nil {
			return nil, err
		}
		err = p.change(func(r *store.Record) error {
			// Another node may have dealt while this one shuffled.
			if p.resumable(r, kind, today) {
				return nil
			}
			return p.service.deal(r, next)
		})
		if err != nil {
			return nil, err
		}
	}
	if kind == store.Challenge {
		p.openTry = p.record.Saved[kind].ID
	}
	return p.sit(kind)
}

// shuffle picks the next game's cards. It is kept apart from deal so that no
// transaction waits for the solver.
func (p *Player) shuffle(ctx context.Context, kind store.Kind, today store.Day) (store.Game, error) {
	s := p.service
	if left, limited := p.GamesLeft(kind); limited && left == 0 {
		return store.Game{}, ErrNoGamesLeft
	}
	rules := rulesFor(kind, p.options.Draw(), s.Config.Classic.Passes)
	g := store.Game{
		Kind: kind, Draw: rules.Draw, Passes: rules.Passes, Day: today,
		OnBoards: true, RankedHints: s.Config.RankedHints,
		Cumulative: kind == store.Vegas && p.options.Cumulative,
	}
	var err error
	switch {
	case kind == store.Challenge:
		daily, err := s.dailyDeal(ctx, today)
		g.Number, g.Deal = daily.Number, daily.Deal
		return g, err
	case kind == store.Standard && p.options.WinningDeals:
		g.Number, err = s.winnableNumber(ctx, rules, s.sources.Random)
	default:
		g.Number = s.sources.Random()
	}
	g.Deal = engine.Numbered(g.Number)
	return g, err
}

// deal charges a record for a shuffled game and saves the game in it.
func (s *Service) deal(r *store.Record, g store.Game) error {
	if g.Kind == store.Challenge {
		return dealTry(r, g)
	}
	if err := s.charge(r, g.Kind, g.Day); err != nil {
		return err
	}
	first, err := s.Config.DealFile.First()
	if err != nil {
		return err
	}
	next := r.PlaceIn(first)
	if deal, found, err := s.Config.DealFile.Nth(next); err != nil {
		return err
	} else if found {
		g.Deal, g.Number, g.FromFile = deal, 0, true
		r.FileDeals, r.FileFirst = next+1, first.String()
	}
	if g.Kind == store.Vegas {
		if err := placeStake(r, &g); err != nil {
			return err
		}
	}
	r.Saved[g.Kind] = g
	return nil
}

// Practice lays out a numbered deal to be played for nothing.
func (p *Player) Practice(kind store.Kind, number uint64) (*Table, error) {
	rules := rulesFor(kind, p.options.Draw(), p.service.Config.Classic.Passes)
	return p.practise(store.Game{Kind: kind, Draw: rules.Draw, Passes: rules.Passes, Deal: engine.Numbered(number), Number: number})
}

// Replay lays out a finished game's deal again: as another try at the daily
// challenge, and otherwise as practice.
func (p *Player) Replay(ctx context.Context, o *Outcome) (*Table, error) {
	g := o.game
	if g.Kind == store.Challenge {
		return p.Open(ctx, g.Kind)
	}
	return p.practise(store.Game{Kind: g.Kind, Draw: g.Draw, Passes: g.Passes, Deal: g.Deal, Number: g.Number, FromFile: g.FromFile})
}

// practise plays on a scratch record, so it cannot touch the real one.
func (p *Player) practise(g store.Game) (*Table, error) {
	scratch := &Player{service: p.service, ledger: &memoryLedger{store.Record{Saved: map[store.Kind]store.Game{g.Kind: g}}}}
	if err := scratch.Refresh(); err != nil {
		return nil, err
	}
	t, err := scratch.sit(g.Kind)
	if err == nil {
		t.practice = true
	}
	return t, err
}
