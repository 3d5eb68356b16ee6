package game

import (
	"testing"
	"time"
)

func TestADayEndsWhenTheNextBegins(t *testing.T) {
	for _, name := range []string{"America/Santiago", "America/Havana", "Asia/Beirut", "America/New_York", "UTC"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		oddDays := 0
		for day := Day("2026-01-01"); day < "2027-01-01"; day = day.Plus(1) {
			start, end := day.Span(zone)
			got := [4]Day{DayOf(start.Add(-1)), DayOf(start), DayOf(end.Add(-1)), DayOf(end)}
			if got != [4]Day{day.Plus(-1), day, day, day.Plus(1)} {
				t.Errorf("in %s, %s lasts from %v to %v", name, day, start, end)
			}
			if end.Sub(start) != 24*time.Hour {
				oddDays++
			}
		}
		if zone != time.UTC && oddDays != 2 {
			t.Errorf("%s has %d days that are not of 24 hours", name, oddDays)
		}
	}
}
