//go:build linux

// Load measures a soldoor binary under many telnet or web callers, beside a bare
// echo server. It starts both itself, on loopback, and cannot be aimed elsewhere.
//
//	go build ./cmd/soldoor && go run ./door/internal/cmd/load -callers 1000
//
// docs/performance.md has the method and the figures.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"time"

	"soldoor/door/internal/game"
)

const (
	mostCallers = 15_000
	mostSignIns = 1000
	longestTime = 10 * time.Minute
)

// settings are the flags.
type settings struct {
	binary     string
	callers    int
	game       *game.Mode
	period     time.Duration
	play, idle time.Duration
	settle     time.Duration
	gameLength int
	signIns    int
	door, web  bool
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if os.Getenv(echoVariable) != "" {
		return serveEcho()
	}
	s, err := parseFlags(args)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "soldoor-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	fmt.Fprintf(out, "%d callers at %s, a key each %v for %v\n", s.callers, s.game.Name, s.period, s.play)
	if err := measureGame(s, dir, out); err != nil {
		return err
	}
	return measureEcho(s, dir, out)
}

func parseFlags(args []string) (s settings, err error) {
	flags := flag.NewFlagSet("load", flag.ContinueOnError)
	flags.StringVar(&s.binary, "binary", "./soldoor", "the built game")
	flags.IntVar(&s.callers, "callers", 1000, "players on line")
	s.game = game.Standard
	flags.Func("game", "standard (the default), whose clock is redrawn each second, or classic",
		func(id string) (err error) {
			s.game, err = game.ModeByID(id)
			return err
		})
	flags.DurationVar(&s.period, "period", 2*time.Second, "time between one caller's keys")
	flags.DurationVar(&s.play, "time", time.Minute, "how long they play")
	flags.DurationVar(&s.idle, "idle", 0, "how long they then sit at the table without a key")
	flags.DurationVar(&s.settle, "settle", 30*time.Second,
		"how long they sit before that is measured, for their clocks to slow")
	flags.IntVar(&s.gameLength, "moves", 150, "moves after which, on average, a player ends the game and deals again")
	flags.IntVar(&s.signIns, "burst", 0,
		"further callers who all sign in as play starts, at the full cost of a password")
	flags.BoolVar(&s.door, "door", false, "also write to the database from this process, as a door would")
	flags.BoolVar(&s.web, "web", false, "call as the web page does, with a whole move for a key, and not by telnet")
	switch err := flags.Parse(args); {
	case err != nil:
		return s, err
	case flags.NArg() > 0:
		return s, fmt.Errorf("%q is not a flag: the driver starts its own server, and takes no address", flags.Arg(0))
	case s.callers < 1 || s.callers > mostCallers:
		return s, fmt.Errorf("-callers must be from 1 to %d", mostCallers)
	case s.signIns < 0 || s.signIns > mostSignIns:
		return s, fmt.Errorf("-burst must be from 0 to %d", mostSignIns)
	case s.game != game.Standard && s.game != game.Classic:
		return s, errors.New("-game must be standard or classic")
	case s.period < 10*time.Millisecond || s.play < s.period || s.play > longestTime || s.play/s.period > mostKeys:
		return s, fmt.Errorf("-period must be at least 10ms, and -time from 1 to %d periods and at most %v",
			mostKeys, longestTime)
	case min(s.idle, s.settle) < 0 || max(s.idle, s.settle) > longestTime:
		return s, fmt.Errorf("-idle and -settle must be from 0 to %v", longestTime)
	case s.gameLength < 1:
		return s, errors.New("-moves must be at least 1")
	}
	return s, nil
}
