package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
)

// limitServer lowers one of a running server's limits.
func limitServer(t *testing.T, s *doortest.Server, resource int, most uint64) (lift func()) {
	t.Helper()
	var before unix.Rlimit
	hostMust(t, unix.Prlimit(s.Process.Pid, resource, nil, &before))
	hostMust(t, unix.Prlimit(s.Process.Pid, resource, &unix.Rlimit{Cur: most, Max: before.Max}, nil))
	return func() { hostMust(t, unix.Prlimit(s.Process.Pid, resource, &before, nil)) }
}

func TestFullDisk(t *testing.T) {
	t.Parallel()
	const diskSize = 4 << 20
	site := doortest.NewInstallation(t, "", classicDeal())
	hostMust(t, os.Mkdir(site.Data, 0o700))
	// Only the command sees the disk, so nothing stays mounted after it.
	onSmallDisk := func(args ...string) *exec.Cmd {
		script := fmt.Sprintf(`mount -t tmpfs -o size=%d tmpfs "$0" && exec "$@"`, diskSize)
		cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, site.Data}, args...)...)
		cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
		return cmd
	}
	if out, err := onSmallDisk("true").CombinedOutput(); err != nil {
		t.Skipf("this user cannot mount a tmpfs: %v %s", err, out)
	}
	s := site.Start(onSmallDisk(site.Command(binary, "serve", "--listen", "127.0.0.1:0").Args...))
	filler := filepath.Join(fmt.Sprintf("/proc/%d/root", s.Process.Pid), site.Data, "filler")
	outlast(t, s, "the disk is full", func() func() {
		if err := os.WriteFile(filler, make([]byte, diskSize), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk: %v", err)
		}
		check := site.Command(binary, "check", "--data", filepath.Dir(filler))
		if out, err := check.CombinedOutput(); err == nil || !strings.Contains(string(out), "free some space") {
			t.Errorf("check: %v, %s", err, out)
		}
		return func() { hostMust(t, os.Remove(filler)) }
	})
}

func TestDiskThatWillNotBeWritten(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "", classicDeal())
	s := site.Serve(binary)
	outlast(t, s, "check it and its free space", func() func() { return limitServer(t, s, unix.RLIMIT_FSIZE, 0) })
	wantInDoorDatabase(t, site, "SELECT count(*) FROM results", 1)
	wantSound(t, openDoorDatabase(t, site))
}

func TestRunningOutOfDescriptors(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "", classicDeal()).Serve(binary)
	player := s.Call(doortest.CP437()).SignUp("Ada")

	const limit = 80
	lift := limitServer(t, s, unix.RLIMIT_NOFILE, limit)
	for range limit {
		dialWay(t, s, "telnet")
	}
	if words := lastWords(t, dialWay(t, s, "telnet")); !strings.Contains(words, "no room for another call") {
		t.Errorf("got %q", words)
	}
	s.WaitLog(`out of file descriptors: raise the limit`)
	player.Do("C", "Pass 1/5")
	lift()
	s.Call(doortest.CP437()).SignUp("Bob")

	// With not even one left, a caller can only be kept waiting.
	lift = limitServer(t, s, unix.RLIMIT_NOFILE, 0)
	waiting := s.Call(doortest.CP437())
	s.WaitLog(`level=ERROR.*too many open files`)
	g, win := classicGame(t)
	player.Play(g, win[:5]...)
	lift()
	waiting.Guest()
}
