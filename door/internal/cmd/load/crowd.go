//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sys/unix"
)

const nap = 500 * time.Microsecond

// A crowd is every caller. One epoll loop drives them all, because the driver
// shares the machine with the server, and should take little of it.
type crowd struct {
	callers []*caller
	epoll   int
	ready   [4096]unix.EpollEvent
	buffer  [64 << 10]byte
	waits   []time.Duration
	ticks   int // frames that answered no key
	beating int // the caller whose heartbeat was last seen to
}

func connect(n int, call func(i int) (*caller, error)) (*crowd, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	cr := &crowd{callers: make([]*caller, n), epoll: epoll}
	const atOnce = 32
	var group errgroup.Group
	for first := range atOnce {
		group.Go(func() (err error) {
			for i := first; i < n && err == nil; i += atOnce {
				if cr.callers[i], err = call(i); err == nil {
					readable := unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(i)}
					err = unix.EpollCtl(epoll, unix.EPOLL_CTL_ADD, cr.callers[i].fd, &readable)
				}
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		cr.hangUp()
		return nil, err
	}
	return cr, nil
}

func (cr *crowd) hangUp() {
	unix.Close(cr.epoll)
	for _, c := range cr.callers {
		if c != nil {
			unix.Close(c.fd)
		}
	}
}

// press has each caller press a key each period, at a phase of their own, and
// returns how long each answer took. That is counted from when the key was due,
// so a late driver or a slow answer to the key before is never left out.
func (cr *crowd) press(period time.Duration, rounds int) (waits []time.Duration, ticks int, err error) {
	phases := make([]time.Duration, len(cr.callers))
	for i := range phases {
		phases[i] = rand.N(period)
	}
	slices.Sort(phases)
	// Neighbours in time must not be neighbours in the database.
	order := rand.Perm(len(cr.callers))
	cr.waits, cr.ticks = make([]time.Duration, 0, rounds*len(cr.callers)), 0

	begun := time.Now()
	for round := range rounds {
		for i, phase := range phases {
			c, due := cr.callers[order[i]], begun.Add(time.Duration(round)*period+phase)
			if err := cr.readUntil(due); err != nil {
				return nil, 0, err
			}
			if c.due = append(c.due, due); len(c.due) == 1 {
				if err := c.send(); err != nil {
					return nil, 0, err
				}
			}
		}
	}
	for last := time.Now(); len(cr.waits) < cap(cr.waits); {
		if time.Since(last) > patience {
			return nil, 0, fmt.Errorf("%d keys had no answer within %v", cap(cr.waits)-len(cr.waits), patience)
		}
		if err := cr.read(); err != nil {
			return nil, 0, err
		}
	}
	return cr.waits, cr.ticks, nil
}

func (c *caller) send() error {
	_, err := unix.Write(c.fd, c.nextInput())
	return err
}

// readUntil takes whatever comes, and presses nothing new.
func (cr *crowd) readUntil(t time.Time) error {
	for time.Now().Before(t) {
		if err := cr.read(); err != nil {
			return err
		}
	}
	return nil
}

// read naps, and then takes what has come. Being woken for each frame would cost
// the two processes more than the frame does. So a key can be sent a nap late,
// and its answer seen a nap late, and both count against the server.
func (cr *crowd) read() error {
	_ = unix.Nanosleep(new(unix.NsecToTimespec(nap.Nanoseconds())), nil)
	n, err := unix.EpollWait(cr.epoll, cr.ready[:], 0)
	if errors.Is(err, unix.EINTR) {
		return nil
	} else if err != nil {
		return err
	}
	for _, event := range cr.ready[:n] {
		if err := cr.receive(cr.callers[event.Fd]); err != nil {
			return fmt.Errorf("caller %d lost the line: %w", event.Fd, err)
		}
	}
	return cr.beat()
}

// beat has the tabs that have heard nothing lately ask for an answer, a few of them each time.
func (cr *crowd) beat() error {
	const atOnce = 8
	for range min(atOnce, len(cr.callers)) {
		cr.beating = (cr.beating + 1) % len(cr.callers)
		c := cr.callers[cr.beating]
		if c.tab == nil {
			return nil
		}
		if heartbeat := c.tab.heartbeat(); heartbeat != nil {
			if _, err := unix.Write(c.fd, heartbeat); err != nil {
				return err
			}
		}
	}
	return nil
}

// receive gets whole frames: each is one write, smaller than a loopback packet.
// A WebSocket's may take two, and waits in the socket until it is whole.
func (cr *crowd) receive(c *caller) error {
	n, err := unix.Read(c.fd, cr.buffer[:])
	if err != nil || n == 0 {
		return cmp.Or(err, io.EOF)
	}
	switch output, answered, err := c.take(cr.buffer[:n]); {
	case len(output) == 0:
		return err
	case !answered:
		cr.ticks++
		return nil
	case len(c.due) == 0:
		return fmt.Errorf("%q answers no key", output)
	}
	cr.waits = append(cr.waits, time.Since(c.due[0]))
	if c.due = slices.Delete(c.due, 0, 1); len(c.due) > 0 {
		return c.send()
	}
	return nil
}
