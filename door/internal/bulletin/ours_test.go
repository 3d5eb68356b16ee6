package bulletin

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
)

func TestTheSysopsOwnFilesAreLeftAloneAndNamed(t *testing.T) {
	s := newSite(t, christmas)
	must(t, os.MkdirAll(s.path(""), 0o755))
	theirs := map[string]string{
		"news.ans":    "\x1b[1mThe BBS's own news\r\n",
		"daily.asc":   strings.Repeat("== Our day ==\r\n", textRows),
		"scores.html": "<!doctype html><title>Another door: scores</title>",
		"league.ans":  "Another door's league",
	}
	for name, content := range theirs {
		must(t, os.WriteFile(s.path(name), []byte(content), 0o644))
	}
	k := s.keep(s.read)
	must(t, k.Write())
	s.score("Ace", classic, "2026-12-25", 100)
	must(t, k.Write())
	k.WithdrawLeague()

	s.shows("classic.asc", "1 Ace 100")
	s.shows("news.asc", "N E W S")
	warnings := strings.Join(Warnings(s.path(""), true), "\n")
	for name, content := range theirs {
		if s.file(name) != content {
			t.Errorf("%s now holds %q", name, s.file(name))
		}
		if !strings.Contains(warnings, s.path(name)+" was not written by the game") {
			t.Errorf("%s is not in the warnings:\n%s", name, warnings)
		}
	}
	if log := s.log(); strings.Count(log, "was not written by the game") != 3 || !strings.Contains(log, "news.ans") {
		t.Errorf("the log should name each of three once:\n%s", log)
	}
}

func TestEarlierReleasesBulletinsAreReplaced(t *testing.T) {
	for _, release := range []string{"format1", "format2"} {
		s := newSite(t, christmas)
		must(t, os.CopyFS(s.path(""), os.DirFS(filepath.Join("testdata", release))))
		old, err := os.ReadDir(s.path(""))
		must(t, err)
		s.score("Newcomer", classic, "2026-12-25", 100)
		must(t, s.keep(s.read).Write())
		for _, entry := range old {
			s.shows(entry.Name(), "Newcomer")
		}
	}
}

func TestEveryBulletinIsKnownForOurs(t *testing.T) {
	for _, name := range []string{"A", "Café ♣ == 1 May 2000 ==", strings.Repeat("W", 40)} {
		s := newSite(t, func() time.Time { return time.Date(2026, time.September, 30, 17, 0, 0, 0, time.UTC) })
		s.Settings.Config().Name = name
		s.score("Ace", classic, game.Day("2026-09-30"), 100)
		must(t, s.keep(s.read).Write())
		written, err := os.ReadDir(s.path(""))
		must(t, err)
		if len(written) != len(ownFileNames()) {
			t.Errorf("%v are written, but %v are checked", written, ownFileNames())
		}
		if warnings := Warnings(s.path(""), false); len(warnings) > 0 {
			t.Errorf("with the name %q: %v", name, warnings)
		}
	}
}

func TestALargeBBSHasItsLastResultWhenTheDoorHasGone(t *testing.T) {
	for way, leave := range map[string]func(*Keeper){"quit": (*Keeper).CloseSoon, "hang-up": (*Keeper).CloseInHaste} {
		inBubble(t, func(t *testing.T, s *site) {
			const slow = 2 * time.Second
			k := s.keep(func() (edition, error) {
				time.Sleep(slow)
				return s.read()
			})
			s.score("Ace", classic, "1999-12-31", 100)
			k.Changed()
			start := time.Now()
			leave(k)
			s.shows("classic.asc", "1 Ace 100")
			s.shows("summary.ans", "Ace")
			if way == "quit" {
				s.shows("scores.html", "Ace")
			} else if waited := time.Since(start); waited > closeLimit {
				t.Errorf("after a hang-up the door waited %v", waited)
			}
		})
	}
}

func TestALoneResultDoesNotWaitBehindTheOneBefore(t *testing.T) {
	inBubble(t, func(_ *testing.T, s *site) {
		k := s.keep(s.read)
		k.Changed()
		pass(time.Second)
		s.score("Ace", classic, "1999-12-31", 100)
		k.Changed()
		pass(settle)
		s.shows("classic.asc", "1 Ace 100")
	})
}
