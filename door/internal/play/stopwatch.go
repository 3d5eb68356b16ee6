package play

import "time"

// A stopwatch reads in whole milliseconds, as the clock is stored.
type stopwatch struct {
	now        func() time.Time
	banked     time.Duration
	since      time.Time
	running    bool
	relentless bool // only the end of the game stops it
}

func (s *stopwatch) read() time.Duration {
	if !s.running {
		return s.banked
	}
	return s.banked + max(0, s.now().Sub(s.since)).Truncate(time.Millisecond)
}

func (s *stopwatch) start() {
	if !s.running {
		s.since, s.running = s.now(), true
	}
}

func (s *stopwatch) stop() {
	if !s.relentless {
		s.stopAt(s.read())
	}
}

func (s *stopwatch) stopAt(reading time.Duration) { s.banked, s.running = reading, false }

// catchUp moves the reading forward to at least the one given.
func (s *stopwatch) catchUp(reading time.Duration) { s.banked += max(0, reading-s.read()) }
