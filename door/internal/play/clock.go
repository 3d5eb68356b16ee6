package play

import (
	"errors"
	"time"

	"soldoor/door/internal/store"
)

// longestAway is the most that one absence from the table puts on the clock.
const longestAway = time.Minute

// awaySince returns what an absence costs. One whose start is unknown is free.
func (t *Table) awaySince(left time.Time) time.Duration {
	if left.IsZero() || t.clock.racing {
		return 0
	}
	return min(max(0, t.player.service.clock.Now().Sub(left)), longestAway).Truncate(time.Millisecond)
}

// seen returns when the table was last on screen, as that is stored.
func (t *Table) seen() time.Time {
	if t.left.IsZero() {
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
	// A stale table has nothing to save; its next move finds that out.
	if err := t.advance(); !errors.Is(err, store.ErrStale) {
		return err
	}
	return nil
}

// Abandoned says that the player has not been there for a while, which then counts
// as time away and not as time at the table.
func (t *Table) Abandoned(silence time.Duration) {
	if t.clock.running && !t.clock.racing {
		t.clock.stopAt(max(t.saved.Clock, t.clock.read()-silence.Truncate(time.Millisecond)))
		t.left = t.player.service.clock.Now().Add(-silence)
	}
}
