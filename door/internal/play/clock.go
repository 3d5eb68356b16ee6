package play

import (
	"cmp"
	"errors"
	"time"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	// longestAway is the most that one absence from the table puts on the clock.
	longestAway = time.Minute
	// savePeriod is how far a running clock gets before SaveClock writes it.
	savePeriod = 10 * time.Second
	// SaveClockEvery is the longest that a table on screen may go without SaveClock. What
	// is unsaved then is less than a second node adds for the time away.
	SaveClockEvery = 30 * time.Second
)

// awaySince returns what an absence costs. One whose start is unknown is free.
func (t *Table) awaySince(left time.Time) time.Duration {
	if t.clock.racing {
		return 0
	}
	return min(since(left, t.player.service.clock.Now(), longestAway), longestAway)
}

// seen returns when the table was last on screen, as that is stored.
func (t *Table) seen() time.Time {
	if t.left.IsZero() || t.clock.racing {
		return time.UnixMilli(t.player.service.clock.Now().UnixMilli())
	}
	return time.UnixMilli(t.left.UnixMilli())
}

// Clock returns the time on the game's clock, and whether it is running.
func (t *Table) Clock() (time.Duration, bool) { return t.clock.read(), t.clock.running }

// Resume runs the clock, once a move has been made, and puts any time away on it.
// The table is on screen.
func (t *Table) Resume() {
	if t.outcome == nil && t.game.Moves() > 0 && !t.clock.running {
		t.clock.catchUp(t.clock.read() + t.awaySince(t.left))
		t.clock.start()
	}
	t.left = time.Time{}
}

// Pause stops the clock and saves it. The table is off screen.
func (t *Table) Pause() error {
	t.clock.stop()
	if t.left.IsZero() {
		t.left = t.player.service.clock.Now()
	}
	if t.outcome != nil || t.clock.read() == t.saved.Clock {
		return nil
	}
	return t.advanceUnlessStale()
}

// advanceUnlessStale has nothing to save of a stale table, whose next move finds that out.
func (t *Table) advanceUnlessStale() error {
	if err := t.advance(); !errors.Is(err, store.ErrStale) {
		return err
	}
	return nil
}

// SaveClock keeps the stored clock near the one on screen, so that opening the game on a
// second node does not turn it back.
func (t *Table) SaveClock() error {
	if !t.clock.running || t.clock.read()-t.saved.Clock < savePeriod {
		return nil
	}
	return t.advanceUnlessStale()
}

// Miss puts a try that played nothing on the clock. It returns the refusal, or a fault.
func (t *Table) Miss(refusal engine.Refusal) error {
	if t.outcome != nil || t.clock.early() {
		return refusal
	}
	t.game.misses++
	t.clock.catchUp(t.game.floor())
	return cmp.Or(t.advanceUnlessStale(), error(refusal))
}

// Abandoned says that the player has not been there for a while, which then counts
// as time away and not as time at the table.
func (t *Table) Abandoned(silence time.Duration) {
	if !t.clock.running || t.clock.racing {
		return
	}
	t.clock.stopAt(max(t.game.Clock(), t.game.floor(), t.clock.read()-silence.Truncate(time.Millisecond)))
	t.left = t.player.service.clock.Now().Add(-silence)
	if t.saved.Clock <= t.clock.read() {
		return
	}
	// SaveClock has stored a part of the silence. On a fault, or if the game is on at
	// another node, that stands.
	next := t.asItStands(t.clock.read())
	err := t.player.change(func(r *store.Record) error {
		stored := r.Saved[t.Mode()]
		if stored.ID != t.saved.ID || stored.Actions != t.saved.Actions || stored.Clock != t.saved.Clock {
			return store.ErrStale
		}
		r.Saved[t.Mode()] = next
		return nil
	})
	if err == nil {
		t.saved = next
	}
}
