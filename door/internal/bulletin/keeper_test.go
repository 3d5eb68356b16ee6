package bulletin

import (
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// inBubble runs a test on a clock that starts at 19:00 on 31 December 1999 in the
// sysop's zone, and moves only while everything sleeps.
func inBubble(t *testing.T, test func(*testing.T, *site)) {
	synctest.Test(t, func(t *testing.T) { test(t, newSite(t, time.Now)) })
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestMidnightCrownsTheMonthsChampion(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		k := s.keep(s.read)
		s.score("Ace", classic, "1999-12-31", 16_200)
		s.score("Ace", daily, "1999-12-31", 900)
		k.Changed()
		pass(time.Minute)
		before := s.reads.Load()
		pass(5*time.Hour - time.Minute - time.Second)
		s.shows("summary.asc", "leaders for December 1999", "1 Ace 16,200 1 1 Ace 310 0:00", "31 December 1999")
		if strings.Contains(s.file("champions.asc"), "Ace") || s.reads.Load() != before {
			t.Errorf("before midnight, %d more reads and:\n%s", s.reads.Load()-before, s.file("champions.asc"))
		}

		pass(2 * time.Second)
		s.shows("champions.asc", "Dec 1999 Ace 16,200 Dec 1999 Ace 1")
		s.shows("classic.asc", "Nobody yet. 1 Ace 16,200 1", "Champion of December 1999: Ace (16,200)")
		s.shows("summary.asc", "leaders for January 2000", "1 January 2000")
		if strings.Contains(s.file("summary.ans"), "Ace") {
			t.Error("last month's leader is still in the summary")
		}
		pass(24 * time.Hour)
		s.shows("daily.asc", "2 January 2000")
	})
}

func TestAFloodOfResultsIsFewRewrites(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		k := s.keep(s.read)
		for range 6000 {
			k.Changed()
			time.Sleep(10 * time.Millisecond)
		}
		s.score("Last", vegas1, "1999-12-31", 8)
		k.Changed()
		pass(settle + rest)
		s.shows("vegas1.asc", "1 Last +$8 1")
		if n := s.reads.Load(); n > 20 {
			t.Errorf("6,000 changes in a minute read the boards %d times", n)
		}
	})
}

func TestCloseWritesWhatIsOwedWithoutWaiting(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		s.keep(s.read).Close()
		if n := s.reads.Load(); n != 0 {
			t.Errorf("%d reads with nothing owed", n)
		}
		for _, delay := range []time.Duration{0, settle / 2, settle + rest/2} {
			k := s.keep(s.read)
			k.Changed()
			pass(delay)
			s.score(delay.String(), classic, "1999-12-31", 100)
			k.Changed()
			start := time.Now()
			k.Close()
			s.shows("classic.asc", " "+delay.String()+" 100")
			if waited := time.Since(start); waited > 0 {
				t.Errorf("Close waited %v", waited)
			}
		}
	})
}

func TestCloseInHasteGivesUpOnAStuckDisk(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		freed := make(chan struct{})
		defer close(freed)
		k := s.keep(func() (edition, error) { <-freed; return s.read() })
		k.Changed()
		start := time.Now()
		k.CloseInHaste()
		if waited := time.Since(start); waited != closeLimit {
			t.Errorf("CloseInHaste waited %v", waited)
		}
	})
}

func TestCloseWaitsForASlowDisk(t *testing.T) {
	inBubble(t, func(_ *testing.T, s *site) {
		k := s.keep(func() (edition, error) { time.Sleep(10 * closeLimit); return s.read() })
		k.Changed()
		k.Close()
		s.shows("daily.asc", "Nobody yet.")
	})
}

func TestAFailureIsLoggedOnceAndMendsItself(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		must(t, os.WriteFile(s.path(""), nil, 0o644))
		s.keep(s.read).Changed()
		pass(10 * retry)
		if log := s.log(); strings.Count(log, "cannot write bulletins to") != 1 {
			t.Errorf("the log has %q", log)
		}
		must(t, os.Remove(s.path("")))
		pass(retry + settle)
		s.shows("summary.asc", "Nobody yet.")
	})
}

func TestASlowNodeTakesBackItsOldFigures(t *testing.T) {
	s := newSite(t, christmas)
	s.score("Ace", classic, "2026-12-25", 100)
	overtake := sync.OnceFunc(func() {
		s.score("Ace", classic, "2026-12-25", 500)
		must(t, s.keep(s.read).Write())
	})
	slow := s.keep(func() (edition, error) {
		defer overtake()
		return s.read()
	})
	must(t, slow.Write())
	s.shows("classic.asc", "1 Ace 600 2")
}

func TestManyNodesLeaveWholeFilesWithTheLatestFigures(t *testing.T) {
	inBubble(t, func(t *testing.T, s *site) {
		var nodes sync.WaitGroup
		s.score("Ace", classic, "1999-12-31", 100)
		for range 8 {
			k := s.keep(s.read)
			nodes.Go(func() {
				defer k.Close()
				for range 3 {
					s.score("Ace", classic, "1999-12-31", 100)
					k.Changed()
					time.Sleep(settle + rest)
					checkFit(t, file{"classic.ans", s.file("classic.ans")})
				}
			})
		}
		nodes.Wait()
		s.shows("classic.asc", "1 Ace 2,500 25")
		if entries, _ := os.ReadDir(s.path("")); len(entries) != 25 {
			t.Errorf("the folder holds %v", entries)
		}
	})
}

func TestOnlyWhatDiffersIsReplaced(t *testing.T) {
	s := newSite(t, christmas)
	k := s.keep(s.read)
	must(t, k.Write())
	long := time.Now().Add(-48 * time.Hour).Truncate(time.Minute)
	for _, name := range []string{tempPrefix + "left", "sysops-own.ans"} {
		must(t, os.WriteFile(s.path(name), []byte("spoilt"), 0o644))
		must(t, os.Chtimes(s.path(name), long, long))
	}
	must(t, os.WriteFile(s.path("classic.asc"), make([]byte, 400), 0o644)) // as after a power cut
	must(t, os.Chtimes(s.path("daily.asc"), long, long))
	must(t, k.Write())
	s.shows("classic.asc", "Nobody yet.")
	s.shows("sysops-own.ans", "spoilt")
	if info, err := os.Stat(s.path("daily.asc")); err != nil || !info.ModTime().Equal(long) {
		t.Errorf("a file that was right has been replaced (%v)", err)
	}
	if _, err := os.Stat(s.path(tempPrefix + "left")); err == nil {
		t.Error("a killed node's file is still there")
	}
}
