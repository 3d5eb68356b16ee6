package game

import (
	"fmt"
	"strings"
	"time"
)

// A Contest is one day, week or month of a series. Each has a table.
type Contest struct {
	Series *Series
	First  Day
}

// On returns the contest that a day belongs to.
func (s *Series) On(day Day) Contest {
	first, _ := s.span(day.date())
	return Contest{Series: s, First: DayOf(first)}
}

// Last returns the contest's last day.
func (c Contest) Last() Day {
	_, last := c.Series.span(c.First.date())
	return DayOf(last)
}

// Previous returns the contest before this one in its series.
func (c Contest) Previous() Contest { return c.Series.On(c.First.Plus(-1)) }

// Title returns words such as "Daily of 2026-12-25".
func (c Contest) Title() string { return c.Series.title(c.First) }

// Over reports whether the contest has ended in every time zone. Until then its
// deals are secret.
func (c Contest) Over(now time.Time) bool {
	const lastZone = -12 * time.Hour
	return c.Last() < OpenDay(now.UTC().Add(lastZone))
}

// LeagueKeepsFrom returns the first day of last month. Contests that began before
// it are forgotten, so that a sync never grows with the league's age.
func LeagueKeepsFrom(today Day) Day { return LeagueMonth.On(today).Previous().First }

// String returns a name such as "2026-12-25 daily". Such names sort by their day.
func (c Contest) String() string { return string(c.First) + " " + c.Series.ID }

// MarshalText returns what String does.
func (c Contest) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what String returns.
func (c *Contest) UnmarshalText(text []byte) error {
	day, id, _ := strings.Cut(string(text), " ")
	for _, s := range AllSeries {
		named := Contest{Series: s, First: Day(day)}
		if s.ID == id && named.First.Valid() && s.On(named.First) == named {
			*c = named
			return nil
		}
	}
	return fmt.Errorf("there is no contest %.40q", text)
}
