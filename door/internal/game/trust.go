package game

import "time"

const (
	// LongestStep is the most days that the date may move and be believed at once.
	LongestStep = 7
	// daysOfDoubt is on how many days the game must run before a longer step is believed.
	daysOfDoubt = 30
)

// A Calendar knows how far the machine's clock is believed. A long time switched off
// looks just like a wrong clock, so play follows the clock at once, and only what
// cannot be undone waits for it to be trusted.
type Calendar struct {
	Trusted Day // the last day that was believed
	Today   Day // the last on which the game ran
	Doubted int // how many days it has run since Trusted
}

// On returns the calendar once the game has run on a day.
func (c Calendar) On(today Day) Calendar {
	if today == c.Today {
		return c
	}
	near := c.Trusted.Plus(-LongestStep) <= today && today <= c.Trusted.Plus(LongestStep)
	if c.Trusted == "" || near || c.Doubted >= daysOfDoubt {
		return Calendar{Trusted: today, Today: today}
	}
	return Calendar{Trusted: c.Trusted, Today: today, Doubted: c.Doubted + 1}
}

// Bounds returns the earliest and the latest that the true date in UTC may be. What is
// old is deleted by the first.
func (c Calendar) Bounds(now time.Time) (earliest, latest Day) {
	today := DayOf(now.UTC())
	return min(today, c.Trusted.Plus(1)), max(today, c.Trusted.Plus(-1))
}

// Behind reports whether the clock has been set back a long way, so that what is over
// only seems not to be.
func (c Calendar) Behind() bool { return c.Today < c.Trusted }
