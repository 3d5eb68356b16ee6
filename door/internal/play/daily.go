package play

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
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
	number, err := p.dailyNumber(ctx, rules, day)
	if err != nil {
		return daily, err
	}
	return db.Dailies.Propose(day, store.DailyDeal{Number: number, Deal: engine.Numbered(number)})
}

// dailyNumber is the league's if there is one, and else comes from the seed or the
// installation's own secret.
func (p *Player) dailyNumber(ctx context.Context, rules engine.Rules, day game.Day) (uint64, error) {
	s := p.service
	leagueDeals, err := s.store.LeagueCopy.Deals(game.LeagueDaily.On(day))
	if err != nil {
		return 0, err
	}
	if len(leagueDeals) > 0 {
		return leagueDeals[0], nil
	}
	key := []byte(s.settings.Config().Daily.Seed)
	if len(key) == 0 {
		if key, err = s.store.Installation.Secret(); err != nil {
			return 0, err
		}
	}
	return p.SeededNumber(ctx, rules, key, string(day))
}

// SeededNumber returns the number of a winnable deal, which is always the same for
// one key and label.
func (p *Player) SeededNumber(ctx context.Context, rules engine.Rules, key []byte, label string) (uint64, error) {
	tried := 0
	return p.winnableNumber(ctx, rules, func() uint64 {
		tried++
		mac := hmac.New(sha256.New, key)
		fmt.Fprintf(mac, "%s/%d", label, tried)
		return binary.BigEndian.Uint64(mac.Sum(nil))
	})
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
