//go:build unix

package e2e

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

// firstRelease is the commit that was released with format 1.
const firstRelease = "9a0677d"

func buildFirstRelease(t *testing.T) (program string) {
	t.Helper()
	archive, err := exec.Command("git", "-C", "../../..", "archive", "--format=zip", firstRelease).Output()
	if err != nil {
		t.Skipf("this needs git, and commit %s in its history: %v", firstRelease, err)
	}
	source, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	hostMust(t, err)
	dir := t.TempDir()
	hostMust(t, os.CopyFS(dir, source))
	program = filepath.Join(t.TempDir(), "soldoor")
	if out, err := exec.Command("go", "build", "-C", dir, "-buildvcs=false", "-o", program, "./cmd/soldoor").CombinedOutput(); err != nil {
		t.Fatalf("cannot build %s: %v\n%s", firstRelease, err, out)
	}
	return program
}

func enterOldDoor(t *testing.T, program string, b *doortest.Installation, drop doortest.Drop) *doortest.Caller {
	t.Helper()
	l := hostPipes(t)
	cmd := exec.CommandContext(t.Context(), program, "--config", b.Config, "--data", b.Data, "door", b.WriteDrop(drop))
	cmd.Stdin, cmd.Stdout = l.stdin, l.stdout
	hostMust(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end has killed it
	c := doortest.NewCaller(t, l, doortest.CP437())
	c.WaitMenu()
	return c
}

// Not parallel: the build would starve the other tests' probes.
func TestAnOldDoorDoesNotDamageAMigratedDatabase(t *testing.T) {
	old := buildFirstRelease(t)
	b := doortest.NewInstallation(t, "", classicDeal())
	ada := enterOldDoor(t, old, b, doorAda)
	bob := enterOldDoor(t, old, b, doortest.Drop{Alias: "Bob", User: 2, Node: 2})
	g, win := classicGame(t)
	last := len(win) - 1
	ada.Do("C", "Pass 1/5")
	ada.Play(g, win[:5]...)
	wantInDoorDatabase(t, b, "PRAGMA user_version", 1)

	hostMust(t, b.Command(binary, "scores").Run())
	ada.Play(g, win[5:last]...)
	wantInDoorDatabase(t, b, "SELECT length(actions) / 6 FROM games", last)
	attempt := *g
	winning := attempt.Keys(win[last])
	ada.Do(winning, notSaved)
	bob.Do("C", notSaved)
	wantInDoorDatabase(t, b, "SELECT count(*) FROM results", 0)
	wantInDoorDatabase(t, b, "SELECT count(*) FROM games", 1)

	resumed := enterDoor(t, b, hostPipes(t), doorAda)
	resumed.Do("C", "as you left it", "Games left 4")
	resumed.WaitCards(&g.Position)
	g.Resumed()
	resumed.Play(g, win[last])
	resumed.WaitFor("You won")

	// The old door still has that game on its table.
	ada.Send(doortest.Enter)
	ada.WaitGone(notSaved)
	ada.Do(winning, notSaved)
	wantSound(t, openDoorDatabase(t, b))
	wantInDoorDatabase(t, b, "SELECT count(*) FROM results", 1)
	wantInDoorDatabase(t, b, "SELECT count(*) FROM games", 0)
	wantInDoorDatabase(t, b, "SELECT sum(points) FROM standings WHERE period = 'all'", 16200)
	if out, err := b.Command(binary, "replay", "1").CombinedOutput(); err != nil || !strings.Contains(string(out), "16,200 by Ada") {
		t.Errorf("replay: %v, %s", err, out)
	}
	if out, _ := exec.Command(old, "--config", b.Config, "--data", b.Data, "scores").CombinedOutput(); !strings.Contains(string(out), "from a newer soldoor") {
		t.Errorf("a new start of the old release said %q", out)
	}
}
