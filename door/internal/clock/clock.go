// Package clock tells the time and the date in the sysop's zone.
package clock

import (
	"time"

	"soldoor/door/internal/game"
)

// A Clock is safe for concurrent use.
type Clock struct {
	now  func() time.Time
	zone func() *time.Location
}

// New returns a Clock. It asks for the zone at each reading, since a reload may change that.
func New(now func() time.Time, zone func() *time.Location) Clock {
	return Clock{now: now, zone: zone}
}

// Now returns the time in the sysop's zone.
func (c Clock) Now() time.Time { return c.now().In(c.zone()) }

// Steady returns the time for measuring how long something takes. Unlike Now it keeps
// the monotonic reading, which setting the machine's clock does not move.
func (c Clock) Steady() time.Time { return c.now() }

// Today returns the date in the sysop's zone.
func (c Clock) Today() game.Day { return game.DayOf(c.Now()) }

// UntilTomorrow returns the time left until the sysop's next day begins.
func (c Clock) UntilTomorrow() time.Duration {
	now := c.Now()
	_, end := game.DayOf(now).Span(now.Location())
	return end.Sub(now)
}

// Moment writes a time for the sysop, to the minute. The zero time is "never".
func Moment(t time.Time, zone *time.Location) string {
	if t.IsZero() {
		return "never"
	}
	return t.In(zone).Format("2006-01-02 15:04")
}
