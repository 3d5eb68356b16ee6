package game

import "time"

// A Day is a date in the sysop's zone, such as "2026-12-25". Days sort in order.
type Day string

// DayOf returns the date of a moment in its own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Valid reports whether d is a date.
func (d Day) Valid() bool { return DayOf(d.date()) == d }

func (d Day) date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d))
	return date
}

// Plus returns the day n days later.
func (d Day) Plus(n int) Day { return DayOf(d.date().AddDate(0, 0, n)) }

// Covers reports whether what was counted for d still holds today. It does if d
// is a day or two ahead, so that a change of zone opens nothing twice; further
// ahead, d came from a wrong clock.
func (d Day) Covers(today Day) bool { return d == today || d > today && d <= today.Plus(2) }

// Span returns a day's first moment in a zone, and that of the next day, at which it ends.
func (d Day) Span(zone *time.Location) (start, end time.Time) {
	return d.start(zone), d.Plus(1).start(zone)
}

// start allows for clocks that skip midnight or repeat it, where time.Date may answer
// with either side of the change.
func (d Day) start(zone *time.Location) time.Time {
	year, month, day := d.date().Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, zone)
	changed, changes := midnight.ZoneBounds()
	if DayOf(midnight) < d {
		return changes
	}
	if before := changed.Add(-time.Second); !changed.IsZero() && DayOf(before) == d {
		hour, minute, second := before.Clock()
		return before.Add(-time.Duration(hour*3600+minute*60+second) * time.Second)
	}
	return midnight
}

// Month returns the month that the day is in.
func (d Day) Month() Period { return Period(d[:len("2006-01")]) }

// A Period is a month, such as "2026-12", or AllTime.
type Period string

// AllTime sorts after every month.
const AllTime Period = "all"

// Name returns the period in words, such as "December 2026".
func (p Period) Name() string { return p.format("January 2006") }

func (p Period) format(layout string) string {
	month, err := time.Parse("2006-01", string(p))
	if err != nil {
		return "All time"
	}
	return month.Format(layout)
}
