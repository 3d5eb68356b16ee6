package doortest

import (
	"sync/atomic"
	"time"
)

// A Clock stands still until it is moved. Its Now is for door.Options.
type Clock struct {
	start   time.Time
	elapsed atomic.Int64
}

// NewClock returns a clock that reads start.
func NewClock(start time.Time) *Clock { return &Clock{start: start} }

// Now reads the clock.
func (c *Clock) Now() time.Time { return c.start.Add(time.Duration(c.elapsed.Load())) }

// Advance moves the clock on.
func (c *Clock) Advance(d time.Duration) { c.elapsed.Add(int64(d)) }
