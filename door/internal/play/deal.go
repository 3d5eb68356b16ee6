package play

import (
	"context"
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const errDealFile engine.Refusal = "The sysop's file of deals has a fault, so nothing was dealt or charged."

// errShuffleAgain means that another node has just dealt the same line of the deal file.
var errShuffleAgain = errors.New("shuffle again")

// Open resumes the player's saved game of a mode, or charges and deals a new
// one. It may wait for the solver.
func (p *Player) Open(ctx context.Context, mode *game.Mode) (*Table, error) {
	if err := p.mayPlay(mode); err != nil {
		return nil, err
	}
	today := p.service.clock.Today()
	if p.resumable(&p.record, mode, today) {
		return p.resume(mode)
	}
	// Another node may have dealt while this one shuffled.
	stillWanted := func(r *store.Record) (bool, error) { return !p.resumable(r, mode, today), nil }
	if err := p.deal(ctx, mode, today, stillWanted); err != nil {
		return nil, err
	}
	return p.resume(mode)
}

func (p *Player) mayPlay(mode *game.Mode) error {
	if p.service.settings.Terms(mode).Off {
		return errOff
	}
	if mode.Daily && p.IsGuest() {
		return ErrNeedsAccount
	}
	if err := p.Refresh(); err != nil {
		return err
	}
	return p.setAsideIfDamaged(mode)
}

// A preparation is made to the record just before a deal, and may find that none is wanted.
type preparation func(*store.Record) (wanted bool, err error)

// deal saves a new game and charges for it, in one change with prepare. The cards
// are picked first, so that no transaction waits for the solver or the deal file.
func (p *Player) deal(ctx context.Context, mode *game.Mode, today game.Day, prepare preparation) error {
	next, err := p.shuffle(ctx, mode, today)
	if err != nil {
		return err
	}
	err = p.change(func(r *store.Record) error {
		g := next.SavedGame
		wanted, err := prepare(r)
		switch {
		case !wanted:
			return err
		case mode.Daily:
			return dealTry(r, g, next.earlier)
		case g.FromFile && r.PlaceIn(next.fileFirst) != next.fileLine:
			return errShuffleAgain
		case g.FromFile:
			r.FileDeals, r.FileFirst = next.fileLine+1, next.fileFirst.String()
		}
		err = p.service.charge(r, &g)
		r.Saved[mode] = g
		return err
	})
	if !errors.Is(err, errShuffleAgain) {
		return err
	}
	if err := p.Refresh(); err != nil {
		return err
	}
	return p.deal(ctx, mode, today, prepare)
}

// A shuffled game has its cards, and knows where in the deal file they came from.
type shuffled struct {
	store.SavedGame
	fileFirst engine.Deal
	fileLine  int
	earlier   []game.Result // the day's tries, at a daily challenge
}

func (p *Player) shuffle(ctx context.Context, mode *game.Mode, today game.Day) (g shuffled, err error) {
	s, cfg := p.service, p.service.settings.Config()
	if left, limited := p.GamesLeft(mode); limited && left == 0 {
		return g, ErrNoGamesLeft
	}
	g.SavedGame = store.SavedGame{
		Replay: p.newReplay(mode, engine.Deal{}), Day: today, OnBoards: true,
		Cumulative: mode.OffersBalance && p.options.Cumulative,
	}
	g.RankedHints = cfg.RankedHints
	if mode.Daily {
		if g.earlier, err = s.store.Dailies.Tries(p.ID, today); err != nil {
			return g, err
		}
		daily, err := p.dailyDeal(ctx, g.Rules(), today)
		if err != nil {
			return g, err
		}
		g.Number, g.Deal = daily.Number, daily.Deal
		// On a league's deal, the player is asked before a hint that the hub would not take.
		leagues, err := s.store.LeagueCopy.Deals(game.LeagueDaily.On(today))
		if slices.Contains(leagues, g.Number) {
			g.RankedHints = min(g.RankedHints, game.LeagueHints)
		}
		return g, err
	}
	g.fileFirst, err = cfg.DealFile.First()
	if err == nil {
		g.fileLine = p.record.PlaceIn(g.fileFirst)
		g.Deal, g.FromFile, err = cfg.DealFile.Nth(g.fileLine)
	}
	switch {
	case err != nil:
		p.Log.Error("cannot deal from deal_file", "cause", err)
		return g, errDealFile
	case g.FromFile:
		return g, nil
	case mode.OffersWinnable && (p.options.WinningDeals || p.options.Grade != solver.NoGrade):
		var found store.RatedDeal
		found, err = p.FindDeal(ctx, Order{Rules: g.Rules(), Grade: p.options.Grade})
		g.Number, g.ChosenGrade = found.Number, p.options.Grade
	default:
		g.Number = s.random()
	}
	g.Deal = engine.Numbered(g.Number)
	return g, err
}

func (p *Player) newReplay(mode *game.Mode, deal engine.Deal) game.Replay {
	return game.NewReplay(mode.Board(p.options.DrawThree), p.service.settings.Terms(mode).Passes, deal)
}

// Practice lays out a numbered deal to be played for nothing.
func (p *Player) Practice(mode *game.Mode, number uint64) (*Table, error) {
	return p.practise(store.SavedGame{Replay: p.newReplay(mode, engine.Numbered(number)), Number: number})
}

// DealAgain lays out a finished game's deal: as another try at the daily
// challenge, and otherwise as practice.
func (p *Player) DealAgain(ctx context.Context, o *Outcome) (*Table, error) {
	if o.Board.Mode.Daily {
		return p.Open(ctx, o.Board.Mode)
	}
	return p.practise(store.SavedGame{Replay: o.Replay.Until(0), Number: o.Number, FromFile: o.FromFile})
}

// practise plays on a scratch record, so it cannot touch the real one.
func (p *Player) practise(g store.SavedGame) (*Table, error) {
	r := store.Record{Saved: map[*game.Mode]store.SavedGame{g.Board.Mode: g}}
	scratch := p.service.inMemory(r)
	scratch.asker = p.inPractice()
	t, err := scratch.resume(g.Board.Mode)
	if err == nil {
		t.options = &p.options
	}
	return t, err
}
