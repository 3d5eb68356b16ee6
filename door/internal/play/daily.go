package play

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"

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
		d.Day, d.Tries, d.Hints = day, 0, 0
	}
	if d.Progress >= game.FullProgress && d.Finished < day {
		d.Progress = 0
	}
	return d
}

// dealTry saves a new try, in place of any left from an earlier day.
func dealTry(r *store.Record, g store.SavedGame) error {
	if r.Daily.Finished.Covers(g.Day) {
		return ErrDailyDone
	}
	r.Daily = dailyAsOf(g.Day, r.Daily)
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
	if o.Won {
		d.Finished = o.Day
		d.Progress++
		o.Prize = game.Milestone(d.Progress)
		o.Prize.Hints++
	}
	o.Tries, o.Hints, o.Progress = d.Tries, d.Hints, d.Progress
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
