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

// dailyDeal returns a day's deal, which the first to ask works out and stores.
func (p *Player) dailyDeal(ctx context.Context, rules engine.Rules, day game.Day) (store.DailyDeal, error) {
	s := p.service
	daily, err := s.store.DailyDeal(day)
	if !errors.Is(err, store.ErrNotFound) {
		return daily, err
	}
	key := []byte(s.Config().Daily.Seed)
	if len(key) == 0 {
		if key, err = s.store.Secret(); err != nil {
			return daily, err
		}
	}
	tried := 0
	number, err := p.winnableNumber(ctx, rules, func() uint64 {
		tried++
		mac := hmac.New(sha256.New, key)
		fmt.Fprintf(mac, "%s/%d", day, tried)
		return binary.BigEndian.Uint64(mac.Sum(nil))
	})
	if err != nil {
		return daily, err
	}
	return s.store.ProposeDailyDeal(day, store.DailyDeal{Number: number, Deal: engine.Numbered(number)})
}

// dailyAsOf returns the standing as it is on a day: the tries are that day's,
// and a bar filled on an earlier one has started again.
func dailyAsOf(day game.Day, d store.Daily) store.Daily {
	if !d.Day.Covers(day) {
		d.Day, d.Tries, d.Hints, d.Moves = day, 0, 0, 0
	}
	if d.Progress >= game.FullProgress && d.Finished < day {
		d.Progress = 0
	}
	return d
}

// dealTry saves a new try, in place of any left from another day. The record
// knows of one day only, so the earlier tries stand against a clock that has
// been elsewhere and come back.
func dealTry(r *store.Record, g store.SavedGame, earlier []game.Result) error {
	if r.Daily.Finished.Covers(g.Day) || slices.ContainsFunc(earlier, func(try game.Result) bool { return try.Won }) {
		return ErrDailyDone
	}
	d := dailyAsOf(g.Day, r.Daily)
	for _, try := range earlier {
		d.Tries, d.Hints, d.Moves = max(d.Tries, try.Tries), max(d.Hints, try.Hints), max(d.Moves, try.DayMoves)
	}
	r.Daily = d
	g.RankedHints -= r.Daily.Hints
	r.Saved[g.Board.Mode] = g
	return nil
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
		o.Prize = game.Milestone(d.Progress)
		o.Prize.Hints++
	}
	o.Tries, o.Hints, o.DayMoves, o.Progress = d.Tries, d.Hints, d.Moves, d.Progress
}

// Daily returns where the player stands in today's challenge.
func (p *Player) Daily() store.Daily { return dailyAsOf(p.service.Today(), p.record.Daily) }

// Try returns which try at its day's challenge this game is, from 1.
func (t *Table) Try() int {
	if t.outcome != nil {
		return t.outcome.Tries
	}
	return t.player.record.Daily.Tries + 1
}

// Overtime reports whether this is a try at a challenge whose day has ended.
func (t *Table) Overtime() bool { return t.Mode().Daily && t.saved.Day < t.player.service.Today() }

// Late reports whether its time after midnight is gone too. Its deal is no secret
// then, so that its next action ends it, with no win.
func (t *Table) Late() bool { return t.Mode().Daily && t.player.service.closed(t.saved.Day) }

func (s *Service) closed(day game.Day) bool { return day < game.OpenDay(s.Now()) }
