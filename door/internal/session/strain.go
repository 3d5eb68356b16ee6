package session

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// A server is behind with its work if a tick takes this long to be heard, and
	// counts as strained for a while after.
	behind     = 4 * time.Millisecond
	strainTime = 250 * time.Millisecond
)

// A Strain is shared by the calls of one server. When it falls behind, they leave
// out a second of the game's clock, so that its time goes to keys. The zero value
// is ready to use.
type Strain struct {
	until atomic.Int64 // Unix nanoseconds
}

// felt reports whether the server is strained, given an alarm that has just rung.
func (s *Strain) felt(alarmAt time.Time) bool {
	// Go runs timers ahead of what has come from the network, so an alarm shows how
	// far behind the keys are only once it has queued with them.
	runtime.Gosched()
	now := time.Now()
	if now.Sub(alarmAt) > behind {
		s.until.Store(now.Add(strainTime).UnixNano())
	}
	// The upper bound is for a clock that has been set back.
	left := time.Duration(s.until.Load() - now.UnixNano())
	return left > 0 && left <= 2*strainTime
}

// skipTick never leaves out two ticks in a row, nor anything but the game's clock.
func (s *session) skipTick() bool {
	t := s.timers
	t.skippedTick = s.Strain != nil && t.clockRuns && !t.skippedTick && t.alarmAt.Equal(t.tickAt) && s.Strain.felt(t.alarmAt)
	if t.skippedTick {
		t.alarmAt, t.tickAt = time.Time{}, t.tickAt.Add(time.Second)
		t.set(true)
	}
	return t.skippedTick
}
