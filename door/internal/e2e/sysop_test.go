//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

// chore runs a command that must succeed.
func chore(t testing.TB, b *doortest.Installation, args ...string) {
	t.Helper()
	if out, err := b.Command(binary, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", args, err, out)
	}
}

func TestTheSysopsLineFitsAndStaysText(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "", classicDeal())
	narrow := b.Serve(binary).Call(doortest.UTF8().Sized(40, 24)).Guest()
	callers := []*doortest.Caller{enterDoor(t, b, hostPipes(t), doorAda).Caller, narrow}
	for _, c := range callers {
		c.Do("C", "Pass")
		c.Do("N", "(Y/N)")
	}
	words, unbroken := strings.Repeat("long ", 23)+"line.", strings.Repeat("x", 119)+"!"
	for said, shown := range map[string]string{words: words, unbroken: unbroken, "\x1b[2JCafé\x02\a\nclosed\x1b[31m |07": "Café closed |07"} {
		chore(t, b, "say", said)
		unspaced := strings.NewReplacer(" ", "", "\n", "").Replace
		for _, c := range callers {
			c.WaitUntil("the line and the question", func(s doortest.Screen) bool {
				return strings.Contains(unspaced(s.String()), unspaced("Sysop: "+shown)) && s.Has("(Y/N)", "Pass")
			})
		}
	}
	for _, c := range callers {
		c.Do("Y", "Game over")
	}
}

func TestRestoreWaitsForADoorOfTheFirstRelease(t *testing.T) {
	b := doortest.NewInstallation(t, "", classicDeal())
	ada := enterOldDoor(t, buildFirstRelease(t), b, doorAda)
	ada.Do("C", "Pass 1/5")
	out, err := b.Command(binary, "restore", "../store/testdata/format1.db", "--yes").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "in use") {
		t.Fatalf("restore ended with %v: %s", err, out)
	}
	g, win := classicGame(t)
	ada.Play(g, win[:3]...)
	wantInDoorDatabase(t, b, "PRAGMA user_version", 1)
}

// withResults gives an installation the sample database, and each of its first
// two players so many more results.
func withResults(t *testing.T, b *doortest.Installation, results int) {
	t.Helper()
	withFormat1(t, b, 1)
	db := openDoorDatabase(t, b)
	defer db.Close()
	_, err := db.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2 * ?)
		INSERT INTO results SELECT NULL, 1 + i % 2, 'classic', i, '2026-01-02', i, 0, 100, 0, 9, 9, 0, 1, 100, 0, 0, 0, NULL FROM n`, results)
	hostMust(t, err)
	chore(t, b, "players", "unban", "#1") // which counts them
	chore(t, b, "players", "unban", "#2")
}

// varying matches what differs from merge to merge: when a saved game was ended,
// and the number under which one is stored anew.
var varying = regexp.MustCompile(`^(results: \S+ \S+ \S+) \S+ \S+|^games: \S+`)

// contents is the same for two sound databases with the same players and games.
func contents(t *testing.T, b *doortest.Installation) string {
	t.Helper()
	_, rows := format1Rows(t, b)
	steady := map[string]int{}
	for row := range rows {
		steady[varying.ReplaceAllString(row, "$1")]++
	}
	return fmt.Sprint(steady)
}

// killThroughout runs a chore on copies of an installation, killed at points from
// its start to its end. Each must be left as it was, or as the whole chore leaves it.
func killThroughout(t *testing.T, original *doortest.Installation, args ...string) {
	const kills = 12
	copied := func() *doortest.Installation {
		b := doortest.NewInstallation(t, "")
		hostMust(t, os.CopyFS(b.Data, os.DirFS(original.Data)))
		return b
	}
	before, done := contents(t, copied()), copied()
	start := time.Now()
	chore(t, done, args...)
	whole := time.Since(start)
	after := contents(t, done)
	if before == after {
		t.Fatal("the chore changes nothing")
	}
	left := map[string]int{}
	for i := range kills {
		b := copied()
		cmd := b.Command(binary, args...)
		hostMust(t, cmd.Start())
		time.Sleep(whole * time.Duration(i+1) / kills)
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		chore(t, b, "check")
		switch contents(t, b) {
		case before:
			left["as before"]++
			chore(t, b, args...)
		case after:
			left["done"]++
		}
		if contents(t, b) != after {
			t.Fatalf("kill %d has left neither the old nor the new", i)
		}
		if kept, _ := filepath.Glob(filepath.Join(b.Data, "*before-restore*.db")); args[0] == "restore" {
			chore(t, b, "restore", kept[0], "--yes")
			if contents(t, b) != before {
				t.Fatalf("after kill %d, %s is not the old database", i, kept[0])
			}
		}
	}
	t.Logf("the kills left it: %v", left)
}

func TestAKillInMidMergeLosesNothing(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withResults(t, b, 1000)
	killThroughout(t, b, "players", "merge", "#1", "#2", "--yes")
}

func TestAKillInMidRestoreLosesNothing(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withResults(t, b, 5000)
	backup := filepath.Join(b.Dir, "backup.db")
	chore(t, b, "backup", backup)
	chore(t, b, "players", "delete", "#1", "--yes")
	killThroughout(t, b, "restore", backup, "--yes")
}
