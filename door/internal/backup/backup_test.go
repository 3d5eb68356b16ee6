package backup

import (
	"bytes"
	"database/sql"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const someDay game.Day = "2026-12-01"

var someTime = time.Date(2026, 12, 1, 3, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type site struct {
	*config.Config
	t *testing.T
}

// newSite has the kept database of format 2, which has a few players.
func newSite(t *testing.T) site {
	cfg := config.Default()
	cfg.Location, cfg.Data = time.UTC, t.TempDir()
	cfg.Backup.Dir = filepath.Join(cfg.Data, "backups")
	s := site{Config: &cfg, t: t}
	must(0, os.WriteFile(s.database(), must(os.ReadFile("../store/testdata/format2.db")), 0o600))
	return s
}

func (s site) database() string { return filepath.Join(s.Data, store.FileName) }

func (s site) exec(script string) {
	db := must(sql.Open("sqlite", s.database()))
	defer db.Close()
	must(db.Exec(script))
}

func (s site) files() (names []string) {
	entries, _ := os.ReadDir(s.Backup.Dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (s site) backUp(days ...game.Day) {
	for _, day := range days {
		must(makeDaily(s.t.Context(), s.Config, day))
	}
}

func (s site) wantDays(want ...game.Day) {
	s.t.Helper()
	var got []game.Day
	for _, c := range must(dailyCopies(s.Backup.Dir, markOf(must(store.Inspect(s.Data)).Secret))) {
		got = append(got, c.day)
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the copies are of %v, want %v", got, want)
	}
}

func (s site) wantFormat(want int) {
	s.t.Helper()
	if got := must(store.Inspect(s.Data)).Format; got != want {
		s.t.Errorf("the database has format %d, want %d", got, want)
	}
}

func days(first, count int) (run []game.Day) {
	for i := range count {
		run = append(run, someDay.Plus(first+i))
	}
	return run
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func fillDisk(t *testing.T) {
	freeSpace = func(string) (int64, bool) { return megabyte, true }
	t.Cleanup(func() { freeSpace = freeOnDisk })
}

func TestSevenDailyCopiesAreKeptAndNothingElseIsPruned(t *testing.T) {
	s := newSite(t)
	others := []string{
		filepath.Base(must(Upgrade(t.Context(), s.Config, someTime, nil))),
		filepath.Base(must(ToFolder(t.Context(), s.Data, s.Backup.Dir, 1, someTime)).Written),
	}
	for _, name := range []string{"mine.db", "soldoor-daily-2001-02-03.db", "soldoor-daily-2001-02-03-000000-1.db"} {
		must(0, os.WriteFile(filepath.Join(s.Backup.Dir, name), nil, 0o600))
		others = append(others, name)
	}
	s.backUp(days(0, 9)...)
	s.wantDays(days(2, 7)...)
	for _, name := range others {
		if !slices.Contains(s.files(), name) {
			t.Errorf("%s is gone", name)
		}
	}
}

func TestNodesMakeOneCopyADay(t *testing.T) {
	s := newSite(t)
	var nodes sync.WaitGroup
	for range 8 {
		nodes.Go(func() { s.backUp(someDay, someDay) })
	}
	nodes.Wait()
	if files := s.files(); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestKeepZeroMakesNone(t *testing.T) {
	s := newSite(t)
	s.Backup.Keep = 0
	s.backUp(someDay)
	if exists(s.Backup.Dir) {
		t.Errorf("the folder has %v", s.files())
	}
}

func TestAWrongClockSpoilsNoOrder(t *testing.T) {
	s := newSite(t)
	s.Backup.Keep = 3
	const ahead, behind game.Day = "2031-01-01", "1970-01-01"
	s.backUp(someDay, ahead, behind, someDay.Plus(1))
	s.wantDays(ahead, behind, someDay.Plus(1))
	s.backUp(days(2, 2)...)
	s.wantDays(days(1, 3)...)

	dated := t.TempDir()
	future := must(ToFolder(t.Context(), s.Data, dated, 2, someTime.AddDate(5, 0, 0))).Written
	must(ToFolder(t.Context(), s.Data, dated, 2, someTime))
	removed := must(ToFolder(t.Context(), s.Data, dated, 2, someTime)).Removed
	if !slices.Equal(removed, []string{future}) {
		t.Errorf("--keep removed %v", removed)
	}
}

func TestDamagePushesOutNoGoodCopy(t *testing.T) {
	for name, spoil := range map[string]func(site){
		"that stops a copy": func(s site) {
			file := must(os.ReadFile(s.database()))
			clear(file[len(file)/2:])
			must(0, os.WriteFile(s.database(), file, 0o600))
		},
		"that passes into one": func(s site) {
			s.exec(`PRAGMA writable_schema = 1;
				UPDATE sqlite_schema SET sql = replace(sql, 'name COLLATE', 'password COLLATE')
				WHERE name = 'players_by_name'`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t)
			s.Backup.Keep = 1
			s.backUp(someDay)
			must(ToFolder(t.Context(), s.Data, s.Backup.Dir, 1, someTime))
			good := s.files()
			spoil(s)
			_, err := makeDaily(t.Context(), s.Config, someDay.Plus(1))
			wantError(t, err, "damaged")
			_, err = ToFolder(t.Context(), s.Data, s.Backup.Dir, 1, someTime.AddDate(0, 0, 1))
			wantError(t, err, "damaged")
			if !slices.Equal(s.files(), good) {
				t.Errorf("the folder has %v, want %v", s.files(), good)
			}
			if StatusOf(s.Config).Latest == "" {
				t.Error("the good copy is not found")
			}
		})
	}
}

func TestAFullDiskIsNotFilledFurther(t *testing.T) {
	s := newSite(t)
	before := must(os.ReadFile(s.database()))
	fillDisk(t)
	_, err := makeDaily(t.Context(), s.Config, someDay)
	wantError(t, err, "no room")
	_, err = Upgrade(t.Context(), s.Config, someTime, nil)
	wantError(t, err, "no room")
	wantError(t, StatusOf(s.Config).Obstacle, "no room")
	if len(s.files()) > 0 || !bytes.Equal(before, must(os.ReadFile(s.database()))) {
		t.Errorf("the database has changed, or the folder has %v", s.files())
	}
}

func TestWhatAKillLeavesIsClearedAway(t *testing.T) {
	s := newSite(t)
	left := must(newDraft(s.Config, must(store.Inspect(s.Data))))
	must(0, os.WriteFile(left.path, []byte("SQLite format 3\x00 and half a page"), 0o600))
	if strings.HasSuffix(left.path, ".db") || StatusOf(s.Config).Latest != "" {
		t.Errorf("%s passes for a backup", left.path)
	}
	s.backUp(someDay)
	if files := s.files(); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}
}

func TestAnUpgradeThatKeepsFailingKeepsOneCopyOfEachState(t *testing.T) {
	s := newSite(t)
	s.exec("ALTER TABLE installation ADD COLUMN access_changes INTEGER") // which a migration adds
	for range 3 {
		_, err := Upgrade(t.Context(), s.Config, someTime, nil)
		wantError(t, err, "left as it was")
	}
	s.wantFormat(2)
	s.exec("ALTER TABLE installation DROP COLUMN access_changes")
	must(Upgrade(t.Context(), s.Config, someTime, nil))
	s.wantFormat(store.NewestFormat)
	if files := s.files(); len(files) != 2 {
		t.Errorf("the folder has %v", files)
	}
}

func TestCopiesAreOpenOnlyToThoseWhoMayWriteTheDatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files take their folder's permissions")
	}
	for database, want := range map[os.FileMode]string{0o644: "700 600 600", 0o660: "770 660 660"} {
		s := newSite(t)
		must(0, os.Chmod(s.database(), database))
		kept := must(Upgrade(t.Context(), s.Config, someTime, nil))
		s.backUp(someDay)
		mode := func(path string) os.FileMode { return must(os.Stat(path)).Mode().Perm() }
		got := fmt.Sprintf("%o %o %o", mode(s.Backup.Dir), mode(kept), mode(StatusOf(s.Config).Latest))
		if got != want {
			t.Errorf("beside a database of %o the folder and copies have %s, want %s", database, got, want)
		}
	}
}

func TestAServerMakesACopyAfterEachMidnight(t *testing.T) {
	s := newSite(t)
	db := must(store.Open(s.Data))
	defer db.Close()
	synctest.Test(t, func(*testing.T) {
		settings := func() *config.Config { return s.Config }
		now := clock.New(time.Now, func() *time.Location { return settings().Location })
		k := &Keeper{Store: db, Config: settings, Clock: now, Log: slog.New(slog.DiscardHandler)}
		k.Start("")
		time.Sleep(48*time.Hour + time.Minute)
		k.Close()
	})
	s.wantDays("2000-01-01", "2000-01-02", "2000-01-03")
}
