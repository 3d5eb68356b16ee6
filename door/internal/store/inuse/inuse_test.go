package inuse

import (
	"errors"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var (
	fileServer = machine{id: ownDisk, host: "files"}
	attic      = remote("one boot", "attic.example")
	cellar     = remote("another boot", "cellar")
)

func inFolder(t *testing.T, test func(t *testing.T, dir string)) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) { test(t, dir) })
}

// mustTake also says how long the process may be kept waiting.
func mustTake(t *testing.T, dir string, m machine, within time.Duration) *Hold {
	t.Helper()
	begun := time.Now()
	h, err := take(dir, m)
	if err != nil || time.Since(begun) > within {
		t.Fatalf("%s got %v after %v", m.host, err, time.Since(begun))
	}
	t.Cleanup(h.Release)
	return h
}

func wantFiles(t *testing.T, dir string, want int) {
	t.Helper()
	if entries, err := os.ReadDir(dir); err != nil || len(entries) != want {
		t.Errorf("the folder has %v (%v), not %d files", entries, err, want)
	}
}

func TestASecondMachineIsRefusedUntilTheFirstHasStopped(t *testing.T) {
	for _, pair := range [][2]machine{{attic, cellar}, {fileServer, attic}, {attic, fileServer}} {
		inFolder(t, func(t *testing.T, dir string) {
			first := mustTake(t, dir, pair[0], 0)
			time.Sleep(time.Minute)
			if _, err := take(dir, pair[1]); err == nil || !strings.Contains(err.Error(), pair[0].host) {
				t.Fatalf("%s beside %s got %v", pair[1].host, pair[0].host, err)
			}
			if err := first.Check(); err != nil {
				t.Fatal(err)
			}
			first.Release()
			wantFiles(t, dir, 0)
			mustTake(t, dir, pair[1], 0)
		})
	}
}

func TestContainersOfOneMachineNeverWait(t *testing.T) {
	for _, m := range []machine{fileServer, attic} {
		inFolder(t, func(t *testing.T, dir string) {
			newMark(dir, m).create() // a killed one's
			mustTake(t, dir, m, 0)
			mustTake(t, dir, machine{id: m.id, host: "container"}, 0)
		})
	}
}

func TestASilentMachineLosesTheFolderAndWritesNoMore(t *testing.T) {
	inFolder(t, func(t *testing.T, dir string) {
		asleep := mustTake(t, dir, attic, 0)
		asleep.timer.Stop()
		mustTake(t, dir, cellar, patience+time.Second).Release()
		mustTake(t, dir, cellar, 0).Release()
		if err := asleep.Check(); !errors.Is(err, ErrOusted) {
			t.Errorf("on waking it got %v", err)
		}
	})
}

func TestOfMachinesThatComeAtOnceOneGetsIn(t *testing.T) {
	inFolder(t, func(t *testing.T, dir string) {
		var admitted atomic.Int32
		var all sync.WaitGroup
		for _, m := range []machine{fileServer, attic, cellar} {
			all.Go(func() {
				if h, err := take(dir, m); err == nil {
					admitted.Add(1)
					t.Cleanup(h.Release)
				}
			})
		}
		if all.Wait(); admitted.Load() != 1 {
			t.Errorf("%d got in", admitted.Load())
		}
	})
}

func TestOldMarksAreSweptAndALiveOneComesBack(t *testing.T) {
	inFolder(t, func(t *testing.T, dir string) {
		h := mustTake(t, dir, attic, 0)
		h.timer.Stop()
		h.beat()
		time.Sleep(forgetAfter + time.Minute)
		mustTake(t, dir, attic, 0).Release()
		wantFiles(t, dir, 0)
		if err := h.Check(); err != nil {
			t.Error(err)
		}
		wantFiles(t, dir, 1)
	})
}
