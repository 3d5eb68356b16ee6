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

// copyOf returns a new installation with the data of another, which nothing is using.
func copyOf(t *testing.T, original *doortest.Installation) *doortest.Installation {
	b := doortest.NewInstallation(t, "")
	hostMust(t, os.CopyFS(b.Data, os.DirFS(original.Data)))
	return b
}

// A killedChore is a command to kill, and how to see that it is in mid-write.
type killedChore struct {
	args    []string
	writing func(*doortest.Installation, *os.Process) bool
}

// killAfter kills the command in its first write after a delay, and reports whether there was one.
func (c killedChore) killAfter(t *testing.T, b *doortest.Installation, delay time.Duration) (inMidWrite bool) {
	cmd := b.Command(binary, c.args...)
	hostMust(t, cmd.Start())
	time.Sleep(delay)
	inMidWrite = freezeWhen(t, cmd.Process, func() bool { return c.writing(b, cmd.Process) })
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	return inMidWrite
}

// killThroughout runs the command on copies of an installation, killed at points from its
// start to its end. Audit gets each copy, and reports whether the work was left undone.
func (c killedChore) killThroughout(
	t *testing.T, original *doortest.Installation, audit func(*doortest.Installation) (undone bool),
) {
	// One whole run says how to spread the kills on this machine.
	timed := copyOf(t, original)
	start := time.Now()
	chore(t, timed, c.args...)
	whole := time.Since(start)

	points, cutShort := max(1, *kills/3), 0
	for i := 0; i < points || cutShort == 0; i++ {
		if i == points+mostMisses {
			t.Fatal("no kill landed in mid-write")
		}
		b := copyOf(t, original)
		inMidWrite := c.killAfter(t, b, whole*time.Duration(i%points)/time.Duration(points))
		undone := audit(b)
		if inMidWrite && undone {
			cutShort++
		}
	}
	t.Logf("%d kills landed in mid-write and left the work undone", cutShort)
}

// wantAllOrNothing wants each kill to leave things as they were, or as the whole command
// leaves them. Then gets each copy once the work has been done, and what it began with.
func (c killedChore) wantAllOrNothing(
	t *testing.T, original *doortest.Installation, then func(b *doortest.Installation, before string),
) {
	done := copyOf(t, original)
	before := contents(t, done)
	chore(t, done, c.args...)
	after := contents(t, done)
	if before == after {
		t.Fatal("the chore changes nothing")
	}
	c.killThroughout(t, original, func(b *doortest.Installation) bool {
		chore(t, b, "check")
		left := contents(t, b)
		undone := left == before
		if undone {
			chore(t, b, c.args...)
			left = contents(t, b)
		}
		if left != after {
			t.Fatal("a kill has left neither the old nor the new")
		}
		then(b, before)
		return undone
	})
}

func TestAKillInMidMergeLosesNothing(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withResults(t, b, 500)
	merge := killedChore{args: []string{"players", "merge", "#1", "#2", "--yes"}, writing: inTransaction}
	merge.wantAllOrNothing(t, b, func(*doortest.Installation, string) {})
}

func TestAKillInMidRestoreLosesNothing(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withResults(t, b, 500)
	backup := filepath.Join(b.Dir, "backup.db")
	chore(t, b, "backup", backup)
	chore(t, b, "players", "merge", "#1", "#2", "--yes")
	keptCopies := func(b *doortest.Installation, ending string) []string {
		kept, _ := filepath.Glob(filepath.Join(b.Data, "*before-restore*"+ending))
		return kept
	}
	restore := killedChore{
		args: []string{"restore", backup, "--yes"},
		writing: func(b *doortest.Installation, p *os.Process) bool {
			return hasDatabaseAlone(b, p) && len(keptCopies(b, "")) > 0
		},
	}
	restore.wantAllOrNothing(t, b, func(b *doortest.Installation, before string) {
		kept := keptCopies(b, ".db")[0]
		chore(t, b, "restore", kept, "--yes")
		if contents(t, b) != before {
			t.Fatalf("%s is not the old database", kept)
		}
	})
}
