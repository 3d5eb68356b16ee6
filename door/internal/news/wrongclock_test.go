package news

import (
	"testing"
	"time"
)

func TestNewsOutlivesAWrongClock(t *testing.T) {
	for _, off := range []time.Duration{365 * aDay, 30 * aDay, 6 * aDay, -365 * aDay} {
		s := newSite(t)
		s.post("Old.")
		for range DaysKept - 1 {
			s.now = s.now.Add(aDay)
			must(t, s.tellChanges())
		}
		s.win("Ada", classic, 500)
		s.now = s.now.Add(off)
		s.win("Bob", standard, 100)
		s.now = s.now.Add(-off)
		s.wantPublic("Sysop: Old.") // and no champion of a month that is not over
	}
}

func TestAChampionIsToldThoughTheMonthsFirstStartHadAWrongClock(t *testing.T) {
	s := newSite(t)
	s.win("Ada", classic, 500)
	s.now = s.now.Add(385 * aDay)
	s.wantPublic()
	s.now = s.now.Add(-365 * aDay)
	s.wantPublic("Ada is the champion of March 2031 on Classic, with 500.")
}
