// Package inuse keeps a data folder to one machine at a time. SQLite's processes find their
// way about its log by shared memory, which two machines do not have, so they would ruin it.
//
// Each process keeps an empty file in the folder, named for its machine, and keeps changing
// its time. That needs neither the share's locks nor clocks that agree.
package inuse

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"soldoor/door/internal/testbuild"
)

const (
	beatTime = 3 * time.Second
	// patience is how long a mark must stand still for its process to count as dead.
	patience  = 5 * beatTime
	watchTime = 100 * time.Millisecond
	// forgetAfter is when a dead process's mark is deleted.
	forgetAfter = 24 * time.Hour
)

// ErrOusted is for a process that was cut off or asleep while another machine took its place.
var ErrOusted = errors.New("another machine took over the data folder while this one was out of touch, " +
	"so stop this program and start it again")

// A Hold is one process's use of a data folder. It is safe for concurrent use.
type Hold struct {
	mark mark

	mu       sync.Mutex
	beaten   time.Time
	timer    *time.Timer
	ousted   bool
	released bool
}

// Take refuses a folder that another machine is using. If that machine has died, it takes
// some seconds to make sure. A folder that cannot be written is left for its user to complain of.
func Take(dir string) (*Hold, error) { return take(dir, machineAt(dir)) }

func take(dir string, here machine) (*Hold, error) {
	own := newMark(dir, here)
	for {
		if err := outwait(dir, own.rivals()); err != nil {
			return nil, err
		}
		own.create()
		if len(own.rivals()) == 0 {
			break
		}
		// Two machines have come at once. Both step back, and one is quicker to return.
		own.remove()
		time.Sleep(rand.N(watchTime))
	}
	own.sweep()
	h := &Hold{mark: own, beaten: wallClock()}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.timer = time.AfterFunc(testbuild.Machines.Of(beatTime), h.keepBeating)
	return h, nil
}

// outwait watches other machines' marks until one moves, and ousts those that never do.
func outwait(dir string, rivals []mark) error {
	first := map[mark]time.Time{}
	for begun := time.Now(); len(rivals) > 0; time.Sleep(watchTime) {
		isLast := time.Since(begun) > testbuild.Machines.Of(patience)
		var still []mark
		for _, rival := range rivals {
			beaten, err := rival.beaten()
			if errors.Is(err, fs.ErrNotExist) {
				continue
			}
			if before, seen := first[rival]; err != nil || seen && !beaten.Equal(before) {
				return refusal(dir, rival)
			}
			first[rival] = beaten
			still = append(still, rival)
		}
		if rivals = still; isLast {
			return oustAll(rivals)
		}
	}
	return nil
}

func refusal(dir string, rival mark) error {
	const cause = "two machines that share it over a network would corrupt the database"
	const cure = `run every node on one machine, or run "soldoor serve" there and have this BBS call it by RLogin`
	return fmt.Errorf("the machine %q is using the data folder %s, and %s: %s", rival.host, dir, cause, cure)
}

func oustAll(dead []mark) error {
	for _, m := range dead {
		if err := os.Rename(m.path(), m.oustedPath()); err != nil && !errors.Is(err, fs.ErrNotExist) {
			const cure = "give this user write access to the data folder"
			return fmt.Errorf("cannot clear %s, which a stopped machine left: %s", filepath.Base(m.path()), cure)
		}
	}
	return nil
}

// wallClock goes on while the machine sleeps, as the monotonic one does not.
func wallClock() time.Time { return time.Now().Round(0) }

func (h *Hold) keepBeating() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.released {
		h.beat()
		h.timer.Reset(testbuild.Machines.Of(beatTime))
	}
}

func (h *Hold) beat() {
	if h.ousted {
		return
	}
	now := wallClock()
	switch err := os.Chtimes(h.mark.path(), now, now); {
	case err == nil:
		h.beaten = now
	case !errors.Is(err, fs.ErrNotExist):
		// The share is out of reach, and the next beat will tell what has happened meanwhile.
	case h.mark.isOusted() || len(h.mark.rivals()) > 0:
		h.ousted = true
	default:
		h.mark.create() // somebody has tidied it away
	}
}

// Check returns ErrOusted once the folder is another machine's. It seldom costs a system call.
func (h *Hold) Check() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.released && wallClock().Sub(h.beaten).Abs() > 2*beatTime {
		h.beat()
	}
	if h.ousted {
		return ErrOusted
	}
	return nil
}

// Release must follow the closing of SQLite's connections.
func (h *Hold) Release() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.released = true
	h.timer.Stop()
	h.mark.remove()
}
