package play

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// LongestPainting is the most that a slow line can put off a race's start.
const LongestPainting = 8 * time.Second

// A stopwatch reads in whole milliseconds, as the clock is stored. It adds up the time
// from one reading to the next, so it runs on if the machine's clock is set back.
type stopwatch struct {
	now     func() time.Time
	elapsed time.Duration // negative until a race begins
	readAt  time.Time
	running bool
	racing  bool // only the end of the game stops it
}

// raceClock returns the clock of a saved race, which has run since its start.
func raceClock(now func() time.Time, saved store.SavedGame) stopwatch {
	s := stopwatch{now: now, readAt: now(), running: true, racing: true}
	s.elapsed = s.readAt.Sub(saved.Attempt.Starts)
	if saved.Clock > 0 || s.elapsed < -LongestPainting {
		// The floor, or the machine's clock being set back, can have left it further on.
		s.elapsed = max(s.elapsed, saved.Clock+since(saved.Seen, s.readAt, savePeriod))
	}
	return s
}

// since returns the time from a stored moment, which is none if that is unknown. If the
// machine's clock has been set back meanwhile, it returns a guess.
func since(then, now time.Time, guess time.Duration) time.Duration {
	switch {
	case then.IsZero():
		return 0
	case now.Before(then):
		return guess
	}
	return now.Sub(then).Truncate(time.Millisecond)
}

func (s *stopwatch) read() time.Duration {
	if s.running {
		now := s.now()
		s.elapsed += max(0, now.Sub(s.readAt))
		s.readAt = now
	}
	if s.racing {
		s.elapsed = min(s.elapsed, game.RaceTime)
	}
	return max(0, s.elapsed).Truncate(time.Millisecond)
}

// early reports whether a race has yet to begin.
func (s *stopwatch) early() bool { return s.read() == 0 && s.elapsed < 0 }

func (s *stopwatch) start() {
	if !s.running {
		s.readAt, s.running = s.now(), true
	}
}

func (s *stopwatch) stop() {
	if !s.racing {
		s.stopAt(s.read())
	}
}

func (s *stopwatch) stopAt(reading time.Duration) { s.elapsed, s.running = reading, false }

// catchUp moves the reading forward to at least the one given.
func (s *stopwatch) catchUp(reading time.Duration) {
	if reading > s.read() {
		s.elapsed = reading
	}
}
