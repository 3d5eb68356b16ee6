//go:build linux

package main

import (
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
type crowd []*caller

// connect returns a crowd to hang up even if it fails.
func connect(n int, call func(i int) (*caller, error)) (crowd, error) {
	callers := make(crowd, n)
	const atOnce = 32
	var group errgroup.Group
	for first := range atOnce {
		group.Go(func() (err error) {
			for i := first; i < n && err == nil; i += atOnce {
				callers[i], err = call(i)
			}
			return err
		})
	}
	return callers, group.Wait()
}

func (callers crowd) hangUp() {
	for _, c := range callers {
		if c != nil {
			unix.Close(c.fd)
		}
	}
}

// press has each caller press a key each period, at a phase of their own, and
// returns how long each answer took. That is counted from when the key was due,
// so a late driver or a slow answer to the key before is never left out.
func (callers crowd) press(period time.Duration, rounds int) (waits []time.Duration, ticks int, err error) {
	l, err := newLoop(callers)
	if err != nil {
		return nil, 0, err
	}
	defer l.close()
	phases := make([]time.Duration, len(callers))
	for i := range phases {
		phases[i] = rand.N(period)
	}
	slices.Sort(phases)
	// Neighbours in time must not be neighbours in the database.
	order := rand.Perm(len(callers))
	l.waits = make([]time.Duration, 0, rounds*len(callers))

	begun := time.Now()
	for round := range rounds {
		for i, phase := range phases {
			c, due := callers[order[i]], begun.Add(time.Duration(round)*period+phase)
			if err := l.readUntil(due); err != nil {
				return nil, 0, err
			}
			if c.due = append(c.due, due); len(c.due) == 1 {
				if err := c.send(); err != nil {
					return nil, 0, err
				}
			}
		}
	}
	for last := time.Now(); len(l.waits) < cap(l.waits); {
		if time.Since(last) > patience {
			return nil, 0, fmt.Errorf("%d keys had no answer within %v", cap(l.waits)-len(l.waits), patience)
		}
		if err := l.read(); err != nil {
			return nil, 0, err
		}
	}
	return l.waits, l.ticks, nil
}

// sitIdle reads whatever comes, and presses nothing.
func (callers crowd) sitIdle(d time.Duration) error {
	l, err := newLoop(callers)
	if err != nil {
		return err
	}
	defer l.close()
	return l.readUntil(time.Now().Add(d))
}

func (c *caller) send() error {
	_, err := unix.Write(c.fd, []byte{c.nextKey()})
	return err
}

type loop struct {
	callers crowd
	epoll   int
	ready   [4096]unix.EpollEvent
	buffer  [64 << 10]byte
	waits   []time.Duration
	ticks   int // frames that answered no key
}

func newLoop(callers crowd) (*loop, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	l := &loop{callers: callers, epoll: epoll}
	for i, c := range callers {
		if err := unix.EpollCtl(epoll, unix.EPOLL_CTL_ADD, c.fd, &unix.EpollEvent{Events: unix.EPOLLIN, Fd: int32(i)}); err != nil {
			l.close()
			return nil, err
		}
	}
	return l, nil
}

func (l *loop) close() { unix.Close(l.epoll) }

func (l *loop) readUntil(t time.Time) error {
	for time.Now().Before(t) {
		if err := l.read(); err != nil {
			return err
		}
	}
	return nil
}

// read naps, and then takes what has come. Being woken for each frame would cost
// the two processes more than the frame does. So a key can be sent a nap late,
// and its answer seen a nap late, and both count against the server.
func (l *loop) read() error {
	_ = unix.Nanosleep(new(unix.NsecToTimespec(nap.Nanoseconds())), nil)
	n, err := unix.EpollWait(l.epoll, l.ready[:], 0)
	if errors.Is(err, unix.EINTR) {
		return nil
	} else if err != nil {
		return err
	}
	for _, event := range l.ready[:n] {
		if err := l.receive(l.callers[event.Fd]); err != nil {
			return fmt.Errorf("caller %d lost the line: %w", event.Fd, err)
		}
	}
	return nil
}

// receive gets whole frames: each is one write, smaller than a loopback packet.
func (l *loop) receive(c *caller) error {
	n, err := unix.Read(c.fd, l.buffer[:])
	switch {
	case err != nil:
		return err
	case n == 0:
		return io.EOF
	case !c.screen.answered(l.buffer[:n]), isInterim(l.buffer[:n]):
		l.ticks++
		return nil
	case len(c.due) == 0:
		return fmt.Errorf("%q answers no key", l.buffer[:n])
	}
	l.waits = append(l.waits, time.Since(c.due[0]))
	if c.due = slices.Delete(c.due, 0, 1); len(c.due) > 0 {
		return c.send()
	}
	return nil
}
