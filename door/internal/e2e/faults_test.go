//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
)

const notSaved = "not done or saved"

func databaseOf(b *doortest.Installation) string { return filepath.Join(b.Data, store.FileName) }

func wantSound(t *testing.T, db *sql.DB) {
	t.Helper()
	var verdict string
	if err := db.QueryRow("PRAGMA integrity_check").Scan(&verdict); verdict != "ok" {
		t.Fatalf("integrity_check: %q, %v", verdict, err)
	}
}

// outlast brings on a fault before an ordinary move and again before the winning
// one. Neither may show until the fault is gone and the move is made again.
func outlast(t *testing.T, s *doortest.Server, logged string, fault func() (mend func())) {
	t.Helper()
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("C", "Pass 1/5")
	g, win := classicGame(t)
	last := len(win) - 1
	for _, moves := range [][2]int{{0, 5}, {5, last}} {
		c.Send(g.Keys(win[moves[0]:moves[1]]...))
		c.WaitCards(&g.Position)
		mend, attempt := fault(), *g
		c.Do(attempt.Keys(win[moves[1]]), notSaved)
		c.WaitCards(&g.Position)
		s.WaitLog(`level=ERROR.*` + logged)
		mend()
	}
	c.Play(g, win[last])
	skipCascade(c)
	backToMenu(c)
	c.WaitFor("free games 1")
}

func TestLockedDatabase(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "", classicDeal())
	serve := site.Command(binary, "serve", "--listen", "127.0.0.1:0")
	serve.Env = append(os.Environ(), testbuild.Lock.Hurry())
	outlast(t, site.Start(serve), "locked by another program", func() func() { return lockDoorDatabase(t, site) })
	wantInDoorDatabase(t, site, "SELECT count(*) FROM results", 1)
}

func TestDamagedDatabase(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "", classicDeal())
	s := site.Serve(binary)
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("C", "Pass 1/5")
	g, win := classicGame(t)
	c.Play(g, win[:5]...)
	hostMust(t, s.Stop())

	var page, size int
	db := openDoorDatabase(t, site)
	hostMust(t, db.QueryRow("SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'games'").Scan(&page, &size))
	db.Close()
	backup, err := os.ReadFile(databaseOf(site))
	hostMust(t, err)
	damage := func(page int) []byte {
		damaged := bytes.Clone(backup)
		copy(damaged[(page-1)*size:], bytes.Repeat([]byte("?"), size))
		hostMust(t, os.WriteFile(databaseOf(site), damaged, 0o600))
		return damaged
	}
	const logged = "the database is damaged, so restore it from a backup"

	damaged := damage(1)
	if out, err := site.Command(binary, "serve", "--listen", "127.0.0.1:0").CombinedOutput(); err == nil || !strings.Contains(string(out), logged) {
		t.Errorf("with a damaged header: %v, %q", err, out)
	}
	if left, _ := os.ReadFile(databaseOf(site)); !bytes.Equal(left, damaged) {
		t.Error("the damaged file was changed")
	}

	damage(page)
	s = site.Serve(binary)
	c = s.Call(doortest.CP437())
	c.WaitFor("Handle:")
	c.Do("Ada\r"+doortest.Password+"\r", notSaved)
	s.WaitLog(`level=ERROR.*` + logged)
	s.Call(doortest.CP437()).Guest().Do("C", "Pass 1/5")
	hostMust(t, s.Stop())

	hostMust(t, os.WriteFile(databaseOf(site), backup, 0o600))
	c = site.Serve(binary).Call(doortest.CP437()).SignIn("Ada")
	c.Send("C")
	c.WaitCards(&g.Position)
}

func TestDataFolderMovedAway(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "bulletins.dir = 'bulletins'", classicDeal())
	outlast(t, site.Serve(binary), "deleted, moved or overwritten", func() func() {
		hostMust(t, os.Rename(site.Data, site.Data+".away"))
		return func() { hostMust(t, os.Rename(site.Data+".away", site.Data)) }
	})
	wantInDoorDatabase(t, site, "SELECT count(*) FROM results", 1)
}

func TestAReaderThatHoldsTheDatabaseIsWarnedOf(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "")
	hostMust(t, site.Serve(binary).Stop())
	db := openDoorDatabase(t, site)
	reader, err := openDoorDatabase(t, site).Begin()
	hostMust(t, err)
	_, err = reader.Exec("SELECT count(*) FROM players")
	hostMust(t, err)
	_, err = db.Exec("CREATE TABLE filler AS SELECT zeroblob(20e6)")
	hostMust(t, err)

	const warning = "another program has been reading the database"
	s := site.Serve(binary)
	s.Call(doortest.CP437()).SignUp("Ada")
	s.WaitLog("level=WARN.*" + warning)
	if out, err := site.Command(binary, "check").CombinedOutput(); err != nil || !strings.Contains(string(out), warning) {
		t.Errorf("check: %v, %s", err, out)
	}
	hostMust(t, reader.Rollback())
}

func TestAKilledBackupLeavesNothingUnderItsName(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "")
	hostMust(t, site.Serve(binary).Stop())
	db := openDoorDatabase(t, site)
	const size = 10e6
	_, err := db.Exec("CREATE TABLE filler AS SELECT zeroblob(?)", size)
	hostMust(t, err)

	for range mostMisses {
		folder := t.TempDir()
		file := filepath.Join(folder, "copy.db")
		backup := site.Command(binary, "backup", file)
		hostMust(t, backup.Start())
		inMidWrite := freezeWhen(t, backup.Process, func() bool {
			begun, _ := os.ReadDir(folder)
			return slices.ContainsFunc(begun, func(entry os.DirEntry) bool {
				info, err := entry.Info()
				return err == nil && info.Mode().IsRegular() && info.Size() < size
			})
		})
		_ = backup.Process.Kill()
		_ = backup.Wait()
		if !inMidWrite {
			continue
		}
		if info, err := os.Stat(file); err == nil {
			t.Errorf("%s was left with %d bytes", file, info.Size())
		}
		return
	}
	t.Error("no kill landed in mid-write")
}
