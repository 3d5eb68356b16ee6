package play

import (
	"context"
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// dailyDeal returns a day's deal, which the first to ask picks and stores.
func (p *Player) dailyDeal(ctx context.Context, rules engine.Rules, day game.Day) (store.DailyDeal, error) {
	db := p.service.store
	daily, err := db.Dailies.Deal(day)
	if !errors.Is(err, store.ErrNotFound) {
		return daily, err
	}
	deal, err := p.pickDaily(ctx, rules, day)
	if err != nil {
		return daily, err
	}
	proposed := store.DailyDeal{Number: deal.Number, Deal: engine.Numbered(deal.Number), Rating: deal.Rating}
	return db.Dailies.Propose(day, proposed)
}

// pickDaily returns the league's deal if there is one. A hub that knows no grades may have
// sent one that the house loses, which then has none.
func (p *Player) pickDaily(ctx context.Context, rules engine.Rules, day game.Day) (store.RatedDeal, error) {
	leagueDeals, err := p.service.store.LeagueCopy.Deals(game.LeagueDaily.On(day))
	if err != nil {
		return store.RatedDeal{}, err
	}
	if len(leagueDeals) > 0 {
		rating, err := p.rate(ctx, rules, leagueDeals[0])
		return store.RatedDeal{Number: leagueDeals[0], Rating: rating}, err
	}
	order, err := p.service.dailyOrder(day)
	if err != nil {
		return store.RatedDeal{}, err
	}
	return p.FindDeal(ctx, order)
}

// dailyOrder has the sysop's seed, or else the installation's own secret.
func (s *Service) dailyOrder(day game.Day) (order Order, err error) {
	order = Order{
		Rules: game.Daily.Rules(game.Daily.Board(false).Draw, s.settings.Terms(game.Daily).Passes),
		Grade: DailyGrade(day),
		Seed:  []byte(s.settings.Config().Daily.Seed),
		Label: string(day),
	}
	if len(order.Seed) == 0 {
		order.Seed, err = s.store.Installation.Secret()
	}
	return order, err
}

// dailyAsOf returns the standing as it is on a day: the tries are that day's,
// and a bar filled on an earlier one has started again.
func dailyAsOf(day game.Day, d store.Daily) store.Daily {
	if !d.Day.Covers(day) {
		d.Day, d.Tries, d.Hints, d.Moves = day, 0, 0, 0
	}
	if d.Progress >= game.FullProgress && !d.Finished.Covers(day) {
		d.Progress = 0
	}
	return d
}

// dealTry saves a new try, in place of any left from another day. The record
// knows of one day only, so the earlier tries stand against a clock that has
// been elsewhere and come back.
func dealTry(r *store.Record, g store.SavedGame, earlier []game.Result) error {
	if r.Daily.Finished.Covers(g.Day) || anyWon(earlier) {
		return ErrDailyDone
	}
	d := dailyAsOf(g.Day, r.Daily)
	for _, try := range earlier {
		d.Tries = max(d.Tries, try.Tries)
		d.Hints = max(d.Hints, try.Hints)
		d.Moves = max(d.Moves, try.DayMoves)
	}
	r.Daily = d
	g.RankedHints -= r.Daily.Hints
	swapTry(r, &g)
	r.Saved[g.Board.Mode] = g
	return nil
}

func anyWon(tries []game.Result) bool {
	return slices.ContainsFunc(tries, func(try game.Result) bool { return try.Won })
}

func settleTry(r *store.Record, o *Outcome, dealt game.Day) {
	d := &r.Daily
	o.Day = dealt
	if o.Moves > 0 {
		d.Tries++
	}
	d.Hints += o.Hints
	d.Moves += o.Replay.CountedMoves()
	if o.Won {
		d.Finished = o.Day
		d.Progress++
		o.Prize = dailyPrize(d.Progress)
	}
	o.Tries, o.Hints, o.DayMoves, o.Progress = d.Tries, d.Hints, d.Moves, d.Progress
}

// Daily returns where the player stands in today's challenge.
func (p *Player) Daily() store.Daily { return dailyAsOf(p.service.clock.Today(), p.record.Daily) }

// Try returns which try at its day's challenge this game is, from 1.
func (t *Table) Try() int {
	if t.outcome != nil {
		return t.outcome.Tries
	}
	return t.player.record.Daily.Tries + 1
}

// Overtime reports whether this is a try at a challenge whose day has ended.
func (t *Table) Overtime() bool {
	return t.Mode().Daily && t.saved.Day < t.player.service.clock.Today()
}

// Late reports whether its time after midnight is gone too. Its deal may be no
// secret then, so that its next action ends it, with no win.
func (t *Table) Late() bool { return t.Mode().Daily && t.player.service.closed(t.saved.Day) }

func (s *Service) closed(day game.Day) bool { return day < game.OpenDay(s.clock.Now()) }
