//go:build linux

package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// measureGame plays on the real server, kills it, and checks what it saved.
func measureGame(s settings, dir string, out io.Writer) error {
	players, err := install(s, dir)
	if err != nil {
		return err
	}
	server, err := startGame(s.binary, dir)
	if err != nil {
		return err
	}
	defer server.kill()
	callers, err := connect(s.callers, func(i int) (*caller, error) { return sitDown(server.address, players[i]) })
	defer callers.hangUp()
	if err != nil {
		return err
	}

	var burst errgroup.Group
	waits := make([]time.Duration, s.signIns)
	for i := range waits {
		burst.Go(func() (err error) {
			waits[i], err = visit(server.address, handleOf(s.callers+i))
			return err
		})
	}
	if err := measure("soldoor", s, server, callers, out); err != nil {
		return err
	}
	if err := burst.Wait(); err != nil {
		return err
	}
	if len(waits) > 0 {
		fmt.Fprintf(out, "sign-ins %d at once, the last done after %.1f s\n", len(waits), slices.Max(waits).Seconds())
	}
	if s.idle > 0 {
		if err := measureIdle(s, server, callers, out); err != nil {
			return err
		}
	}

	server.kill()
	moves, results, err := verify(dir, players)
	if err == nil {
		fmt.Fprintf(out, "saved    all %d moves and %d results, found after kill -9\n", moves, results)
	}
	return err
}

func measureEcho(s settings, dir string, out io.Writer) error {
	server, err := startEcho(dir)
	if err != nil {
		return err
	}
	defer server.kill()
	callers, err := connect(s.callers, func(int) (*caller, error) { return dial(server.address, func() byte { return 'x' }) })
	defer callers.hangUp()
	if err != nil {
		return err
	}
	return measure("echo", s, server, callers, out)
}

func measure(name string, s settings, server *process, callers crowd, out io.Writer) error {
	var waits []time.Duration
	used, err := server.watch(func() (err error) {
		waits, err = callers.press(s.period, int(s.play/s.period))
		return err
	})
	if err != nil {
		return err
	}
	slices.Sort(waits)
	ms := func(fraction float64) float64 { return percentile(waits, fraction).Seconds() * 1000 }
	fmt.Fprintf(out, "%-8s %d keys; p50 %.2f, p99 %.2f, p99.9 %.2f, most %.2f ms; CPU %.1f%% of a core, %d µs a key; %s\n",
		name, len(waits), ms(0.5), ms(0.99), ms(0.999), ms(1),
		used.percent(), used.cpu.Microseconds()/int64(len(waits)), used.memory(len(callers)))
	return nil
}

func measureIdle(s settings, server *process, callers crowd, out io.Writer) error {
	used, err := server.watch(func() error { return callers.sit(s.idle) })
	if err == nil {
		fmt.Fprintf(out, "idle     for %v; CPU %.2f%% of a core; %s\n", s.idle, used.percent(), used.memory(len(callers)))
	}
	return err
}

// percentile returns the least of the sorted waits that a fraction are within.
func percentile(sorted []time.Duration, fraction float64) time.Duration {
	return sorted[int(math.Ceil(fraction*float64(len(sorted))))-1]
}
