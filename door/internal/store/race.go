package store

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
)

// Races are the races and challenges, and the ratings that come of them.
//
// Package race has the rules. Whatever changes a race, be it the end of a game or a ban,
// does so in its own transaction, together with the ratings, news and notices that follow.
type Races struct{ *database }

// KeepTimeBy sets the clock by which races change. Until then it is the machine's.
func (s Races) KeepTimeBy(now func() time.Time) { s.writer.tx.clock.Store(&now) }

func (t *tx) now() time.Time {
	if now := t.clock.Load(); now != nil {
		return (*now)()
	}
	return time.Now()
}

// Add stores a new race, with its deal unless that has an ID. If [race.Race.Admit] names
// another to play instead, it returns that one's ID. It returns ErrNotFound if a player is gone.
func (s Races) Add(r race.Race) (id int64, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		if err := t.needPlayers(r.Sides[race.Maker].ID, r.Sides[race.Rival].ID); err != nil {
			return err
		}
		open, err := loadRaces(t, openFor, r.Sides[race.Maker].ID)
		if err != nil {
			return err
		}
		instead, err := r.Admit(open)
		if err != nil {
			return declined{err}
		}
		if instead != nil {
			id = instead.ID
			return nil
		}
		id, err = t.addRace(r)
		return err
	})
	return id, err
}

func (t *tx) addRace(r race.Race) (int64, error) {
	w := statements{tx: t}
	if r.Deal == 0 {
		r.Deal = w.number("INSERT INTO event_deals (number) VALUES (?) RETURNING id", int64(r.Number))
	}
	r.ID = w.number(`INSERT INTO races (deal, kind, strength, house, made, state)
		VALUES (?, ?, ?, CAST(? AS BLOB), ?, ?) RETURNING id`,
		r.Deal, r.Kind, r.Strength, r.House, r.Made.UnixMilli(), r.State)
	saveSides(&w, &r)
	if w.err != nil {
		return 0, w.err
	}
	// Read again, it has its names, and knows of a ban or a strike since its rival was chosen.
	stored, err := loadRace(t, r.ID)
	if err != nil {
		return 0, err
	}
	stored.Settle(t.now())
	return r.ID, t.saveRace(&race.Race{}, &stored)
}

// Change lets a player change a race. It returns ErrNotFound unless they have a seat in it.
// Change may be called more than once.
func (s Races) Change(id int64, player game.PlayerID, change func(*race.Race, race.Seat) error) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		before, err := loadRace(t, id)
		if err != nil {
			return declineIfMissing(err)
		}
		seat, seated := before.SeatOf(player)
		if !seated {
			return declined{ErrNotFound}
		}
		after := before
		if err := change(&after, seat); err != nil {
			return declined{err}
		}
		return t.saveRace(&before, &after)
	})
}

// unsettled is true of the open races that were not made between two moments, and of those
// that a restore, a damaged game or an earlier release has left with nothing to wait for.
var unsettled = `state = 'open' AND (
	made NOT BETWEEN ?1 AND ?2 AND 'racing' NOT IN (maker.stage, rival.stage)
	OR maker.stage = 'finished' AND rival.stage = 'finished'
	OR (SELECT count(*) FROM players WHERE id IN (maker.player, rival.player) AND NOT banned) < 1 + (kind != 'house')
	OR ` + fmt.Sprintf(gameLost, "maker") + " OR kind != 'house' AND " + fmt.Sprintf(gameLost, "rival") + ")"

// Settle ends the races that have nothing more to wait for, and reports whether there were any.
func (s Races) Settle(now time.Time) (found bool, err error) {
	return s.sweep(unsettled, now, (*race.Race).Settle)
}

// Reopen brings back the races that a wrong clock has ended.
func (s Races) Reopen(now time.Time) error {
	_, err := s.sweep("timed_out AND made BETWEEN ?1 AND ?2", now, (*race.Race).Reopen)
	return err
}

// sweep takes a condition on the span in which a race can be open. Reading first spares the write lock.
func (s Races) sweep(where string, now time.Time, change func(*race.Race, time.Time)) (found bool, err error) {
	from, to := now.Add(-race.AnswerTime).UnixMilli(), now.Add(race.AnswerTime).UnixMilli()
	ids, err := all[int64](s.readers, "SELECT r.id"+racesWithSides+"WHERE "+where, from, to)
	for _, id := range ids {
		err = errors.Join(err, s.write(survivesPowerCut, func(t *tx) error {
			return t.changeRaces(func(r *race.Race) { change(r, now) }, "r.id = ?", id)
		}))
	}
	return len(ids) > 0, err
}

// changeRaces changes each race of which a condition holds.
func (t *tx) changeRaces(change func(*race.Race), where string, args ...any) error {
	races, err := loadRaces(t, where, args...)
	if err != nil {
		return err
	}
	for _, before := range races {
		if before.Kind == race.Recording && before.State == race.Open {
			if before.RatedLately, err = t.ratedLately(&before); err != nil {
				return err
			}
		}
		after := before
		change(&after)
		if err := t.saveRace(&before, &after); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) ratedLately(r *race.Race) (int, error) {
	now := t.now()
	return one[int](t, `SELECT count(*) FROM race_sides a JOIN races r ON r.id = a.race
		JOIN race_sides b ON b.race = a.race AND b.seat != a.seat
		WHERE a.player = ? AND b.player = ? AND rated AND made BETWEEN ? AND ?`,
		r.Sides[race.Maker].ID, r.Sides[race.Rival].ID, now.AddDate(0, 0, -7).UnixMilli(), now.UnixMilli())
}

func saveSides(w *statements, r *race.Race) {
	for seat, side := range r.Sides {
		w.exec(`REPLACE INTO race_sides (race, seat, player, stage, result, cards_up, took, walked_out, in_rating)
			VALUES (?, ?, nullif(?, 0), ?, (SELECT id FROM results WHERE id = ?), ?, ?, ?, ?)`,
			r.ID, seat, side.ID, side.Stage, side.Result,
			side.CardsUp, side.Took.Milliseconds(), side.WalkedOut, side.InRating)
	}
}

// saveRace stores a change with all that follows from it.
func (t *tx) saveRace(before, r *race.Race) error {
	if *before == *r {
		return nil
	}
	w := statements{tx: t}
	w.exec("UPDATE races SET state = ?, cause = ?, caused_by = ?, rated = ?, gain = ?, timed_out = ? WHERE id = ?",
		r.State, r.Cause, r.CausedBy, r.Rated, r.Gain, r.TimedOut, r.ID)
	saveSides(&w, r)
	for _, seat := range race.Seats {
		if w.err == nil {
			w.err = t.carryOut(r, seat, r.Since(before, seat, t.now()))
		}
	}
	return w.err
}

func (t *tx) carryOut(r *race.Race, seat race.Seat, effect race.Effect) error {
	w, player := statements{tx: t}, r.Sides[seat].ID
	if effect.Races != 0 && player != 0 {
		w.exec(`INSERT INTO ratings (player, rating, races) VALUES (?1, ?2 + ?3, ?4)
			ON CONFLICT DO UPDATE SET rating = rating + ?3, races = races + ?4`,
			player, game.FirstRating, effect.Rating, effect.Races)
		w.exec("DELETE FROM ratings WHERE player = ? AND races <= 0", player)
	}
	if effect.Stop {
		w.exec("DELETE FROM games WHERE id = (SELECT game FROM attempts WHERE deal = ? AND player = ?)", r.Deal, player)
	}
	if effect.Untell {
		w.exec("DELETE FROM news WHERE topic = ?", r.Topic(seat))
	}
	if w.err != nil || effect.News == nil {
		return w.err
	}
	if err := t.addNews(*effect.News); err != nil || !effect.Urgent {
		return err
	}
	return t.tellIfOn(player, effect.News.String())
}

// playedOn is true of the race in which a player ?2 plays a deal ?1.
const playedOn = `r.id IN (SELECT race FROM race_sides WHERE player = ?2) AND deal = ?1
	AND (maker.player = ?2 OR kind = 'challenge')`

// startRace belongs to the beginning of an attempt at a race's deal.
func (t *tx) startRace(deal int64, player game.PlayerID) error {
	refusal := ErrAttempted
	err := t.changeRaces(func(r *race.Race) {
		seat, _ := r.SeatOf(player)
		refusal = r.Start(seat, t.now())
	}, "state = 'open' AND "+playedOn, deal, player)
	return cmp.Or(err, refusal)
}

// finishRace belongs to the end of one.
func (t *tx) finishRace(a game.Attempt, player game.PlayerID, result int64) error {
	return t.changeRaces(func(r *race.Race) {
		if seat, _ := r.SeatOf(player); r.Sides[seat].Stage == race.Racing {
			r.Finish(seat, a.Showing, result, t.now())
		}
	}, "state = 'open' AND "+playedOn, a.Deal, player)
}

// closeRaces comes before a player's deletion, and with their ban.
func (t *tx) closeRaces(player game.PlayerID) error {
	return t.changeRaces(func(r *race.Race) {
		seat, _ := r.SeatOf(player)
		r.Close(seat)
	}, openWith, player)
}

// strikeRaces comes before the deletion of a result.
func (t *tx) strikeRaces(result int64) error {
	return t.changeRaces(func(r *race.Race) {
		for _, seat := range race.Seats {
			if r.Sides[seat].Result == result {
				r.Strike(seat)
			}
		}
	}, "r.id IN (SELECT race FROM race_sides WHERE result = ?)", result)
}

// mergeRaces comes before one player's races are handed to another. Nobody has raced themselves,
// so of the races between the two only one that it calls off is kept, to say so.
func (t *tx) mergeRaces(from, into game.PlayerID) error {
	err := t.exec(`DELETE FROM races WHERE state != 'open'
		AND id IN (SELECT race FROM race_sides WHERE player IN (?, ?) GROUP BY race HAVING count(*) = 2)`, from, into)
	if err != nil {
		return err
	}
	const either = "state = 'open' AND (maker.player IN (?1, ?2) OR rival.player IN (?1, ?2))"
	return t.changeRaces(func(r *race.Race) { r.Merge(from, into) }, either, from, into)
}
