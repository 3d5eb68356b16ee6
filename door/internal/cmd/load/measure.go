//go:build linux

package main

import (
	"errors"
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
	server, err := startGame(s, dir)
	if err != nil {
		return err
	}
	defer server.kill()
	callers, err := connect(s.callers, func(i int) (*caller, error) { return sitDown(server.address, players[i]) })
	if err != nil {
		return err
	}
	defer callers.hangUp()

	// A game's clock starts with its first move. Made at phases of their own, these
	// keys keep the clock's ticks from coinciding with the keys that are timed.
	const firstMove = 2
	if _, _, err := callers.press(s.period, firstMove); err != nil {
		return err
	}

	var beside errgroup.Group
	signIns := make([]time.Duration, s.signIns)
	for i := range signIns {
		beside.Go(func() (err error) {
			signIns[i], err = visit(server.address, handleOf(s.callers+i))
			return err
		})
	}
	var writes []time.Duration
	if s.door {
		beside.Go(func() (err error) {
			writes, err = writeAsDoor(dir, players[0].ID, s.play)
			return err
		})
	}
	if err := errors.Join(measure("soldoor", s, server, callers, out), beside.Wait()); err != nil {
		return err
	}
	if len(signIns) > 0 {
		fmt.Fprintf(out, "sign-ins %d at once; %s\n", len(signIns), spread(signIns))
	}
	if len(writes) > 0 {
		fmt.Fprintf(out, "door     %d writes; %s\n", len(writes), spread(writes))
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
	callers, err := connect(s.callers, func(int) (*caller, error) {
		return dial(server.address, func() byte { return 'x' })
	})
	if err != nil {
		return err
	}
	defer callers.hangUp()
	return measure("echo", s, server, callers, out)
}

func measure(name string, s settings, server *process, callers *crowd, out io.Writer) error {
	var waits []time.Duration
	var ticks int
	used, err := server.watch(func() (err error) {
		waits, ticks, err = callers.press(s.period, int(s.play/s.period))
		return err
	})
	if err != nil {
		return err
	}
	perKey := used.cpu.Microseconds() / int64(len(waits))
	fmt.Fprintf(out, "%-8s %d keys, %d ticks; %s; CPU %.1f%% of a core, %d µs a key; %s\n",
		name, len(waits), ticks, spread(waits), used.percent(), perKey, used.memory(s.callers))
	return nil
}

func measureIdle(s settings, server *process, callers *crowd, out io.Writer) error {
	if err := callers.readUntil(time.Now().Add(s.settle)); err != nil {
		return err
	}
	used, err := server.watch(func() error { return callers.readUntil(time.Now().Add(s.idle)) })
	if err == nil {
		fmt.Fprintf(out, "idle     for %v; CPU %.2f%% of a core; %s\n", s.idle, used.percent(), used.memory(s.callers))
	}
	return err
}

// spread sorts waits, and words their percentiles.
func spread(waits []time.Duration) string {
	slices.Sort(waits)
	ms := func(fraction float64) float64 {
		return waits[int(math.Ceil(fraction*float64(len(waits))))-1].Seconds() * 1000
	}
	return fmt.Sprintf("p50 %.2f, p99 %.2f, p99.9 %.2f, most %.2f ms", ms(0.5), ms(0.99), ms(0.999), ms(1))
}
