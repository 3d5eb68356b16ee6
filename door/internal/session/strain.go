package session

import (
	"runtime"
	"sync"
	"time"
)

const (
	// A tick is late if it takes this long to be heard.
	behind = 4 * time.Millisecond
	// A server is strained for strainTime once this many ticks are late within that
	// time. A passing stall, or a server with few callers, never makes so many.
	manyLateTicks = 50
	strainTime    = 250 * time.Millisecond
)

// A Strain is shared by the calls of one server. When it falls behind, they leave
// out a second of the game's clock, so that its time goes to keys. The zero value
// is ready to use.
type Strain struct {
	mu           sync.Mutex
	lateTicks    int
	countedSince time.Time
	until        time.Time
}

// felt reports whether the server is strained, given an alarm that has just rung.
func (s *Strain) felt(alarmAt time.Time) bool {
	// Go runs timers ahead of what has come from the network, so an alarm shows how
	// far behind the keys are only once it has queued with them.
	runtime.Gosched()
	now := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	if now.Sub(alarmAt) > behind {
		if now.Sub(s.countedSince) > strainTime {
			s.lateTicks, s.countedSince = 0, now
		}
		if s.lateTicks++; s.lateTicks >= manyLateTicks {
			s.until = now.Add(strainTime)
		}
	}
	return now.Before(s.until)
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
