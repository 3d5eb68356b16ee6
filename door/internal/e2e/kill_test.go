//go:build unix

package e2e

import (
	"errors"
	"io"
	"os"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
)

// mostMisses bounds the tries at a write that a busy machine can let slip by unseen.
const mostMisses = 20

// freezeWhen stops a process again and again until holds is true of it, and leaves it
// stopped there, so that a kill lands in just that state. It is false if the process ends first.
func freezeWhen(t testing.TB, p *os.Process, holds func() bool) bool {
	t.Helper()
	for start := time.Now(); time.Since(start) < doortest.Patience; time.Sleep(100 * time.Microsecond) {
		if !freeze(p) {
			return false
		}
		if holds() {
			return true
		}
		_ = p.Signal(syscall.SIGCONT) // a failure shows at the next freeze
	}
	t.Errorf("process %d never came to the moment for its kill", p.Pid)
	return false
}

// freeze returns once every thread has stopped. It is false if the process has ended.
func freeze(p *os.Process) bool {
	if p.Signal(syscall.SIGSTOP) != nil {
		return false
	}
	var status syscall.WaitStatus
	for {
		_, err := syscall.Wait4(p.Pid, &status, syscall.WUNTRACED, nil)
		if !errors.Is(err, syscall.EINTR) {
			return err == nil && status.Stopped()
		}
	}
}

// locks reports whether a process has the write lock on a byte of a file. The test
// must not be using the database, since closing the file drops the test's own locks.
func locks(p *os.Process, path string, offset int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	lock := unix.Flock_t{Type: unix.F_RDLCK, Whence: io.SeekStart, Start: offset, Len: 1}
	err = unix.FcntlFlock(file.Fd(), unix.F_GETLK, &lock)
	return err == nil && lock.Type == unix.F_WRLCK && int(lock.Pid) == p.Pid
}

// inTransaction reports whether a process is between a write's BEGIN and the end of its COMMIT.
func inTransaction(b *doortest.Installation, p *os.Process) bool {
	const walWriteLock = 120 // in SQLite's file format
	return locks(p, databaseOf(b)+"-shm", walWriteLock)
}

// hasDatabaseAlone reports whether a process has shut even readers out.
func hasDatabaseAlone(b *doortest.Installation, p *os.Process) bool {
	const sharedLock = 1<<30 + 2 // in SQLite's file format
	return locks(p, databaseOf(b), sharedLock)
}

// killInMidResult kills a process inside the transaction that end leads to, which
// is otherwise too short to be sure of hitting.
func killInMidResult(t *testing.T, b *doortest.Installation, p *os.Process, end func()) {
	t.Helper()
	change := func(statement string) {
		db := openDoorDatabase(t, b)
		defer db.Close()
		_, err := db.Exec(statement)
		hostMust(t, err)
	}
	change(`CREATE TRIGGER never_ends AFTER INSERT ON results BEGIN
		SELECT count(*) FROM (WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n); END`)
	end()
	// A heartbeat's transaction is over in a few sightings.
	const enough = 20
	sightings := 0
	stuck := freezeWhen(t, p, func() bool {
		sightings++
		if !inTransaction(b, p) {
			sightings = 0
		}
		return sightings == enough
	})
	if !stuck {
		t.Fatal("the kill did not land in mid-write")
	}
	hostMust(t, p.Kill())
	change("DROP TRIGGER never_ends")
}
