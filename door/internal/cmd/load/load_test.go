//go:build linux

package main

import (
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

func TestMain(m *testing.M) {
	if os.Getenv(echoVariable) != "" {
		main()
	}
	m.Run()
}

func TestSmallRunsAreAnsweredAndSaved(t *testing.T) {
	binary := new(doortest.Binary)
	defer binary.Remove()
	for _, game := range []string{"standard", "classic", "standard -web"} {
		var out strings.Builder
		args := strings.Fields("-callers 20 -period 30ms -time 1200ms -moves 15 -burst 3 -door -idle 100ms -settle " +
			"0s -game " + game)
		if err := run(append(args, "-binary", binary.Path(t)), &out); err != nil {
			t.Fatalf("%v\n%s", err, &out)
		}
		for _, want := range []string{"soldoor  800 keys", "echo     800 keys", "sign-ins 3", "door ", "idle ",
			"saved    all "} {
			if !strings.Contains(out.String(), want) || strings.Contains(out.String(), " 0 results") {
				t.Errorf("no %q, or no result, in\n%s", want, &out)
			}
		}
	}
}

func TestRunsAreBounded(t *testing.T) {
	for _, args := range []string{"-callers 15001", "-callers 0", "-time 11m", "-idle 11m", "-period 1ms",
		"-burst 1001", "-moves 0", "127.0.0.1:23"} {
		if _, err := parseFlags(strings.Fields(args)); err == nil {
			t.Errorf("%s is taken", args)
		}
	}
}

func TestOnlyLoopbackIsCalled(t *testing.T) {
	// An address that is none at all, so that a broken guard could reach nobody.
	if _, err := converse(port{}, nil); err == nil || !strings.Contains(err.Error(), "not a loopback address") {
		t.Errorf("got %v", err)
	}
}

func TestTickIsNoAnswer(t *testing.T) {
	var w watcher
	for _, frame := range []struct {
		output string
		answer bool
	}{
		{"\x1b[18;3H23", true},
		{"\x1b[1;40H\x1b[1;37;44m1", false},
		{"\x1b[5C2\x1b[K", false},
		{"\x1b[H 3", false},
		{"4\x1b[1", false},
		{"0;3H#", true},
		{"\x1b[1;9H5\r\n#", true},
	} {
		if got := w.answered([]byte(frame.output)); got != frame.answer {
			t.Errorf("%q: got %v", frame.output, got)
		}
	}
}

func TestStallIsChargedToEveryKeyThatItHeldUp(t *testing.T) {
	const period, keys, stall = 10 * time.Millisecond, 10, 300 * time.Millisecond
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		t.Fatal(err)
	}
	server := os.NewFile(uintptr(ends[1]), "server")
	callers, err := connect(1,
		func(int) (*caller, error) { return &caller{fd: ends[0], nextKey: func() byte { return 'x' }}, nil })
	if err != nil {
		t.Fatal(err)
	}
	defer callers.hangUp()
	go func() {
		defer server.Close()
		_, _ = server.Read(make([]byte, 1))
		time.Sleep(stall)
		_, _ = io.Copy(server, io.MultiReader(strings.NewReader("x"), server))
	}()
	waits, _, err := callers.press(period, keys)
	if err != nil || len(waits) != keys {
		t.Fatalf("%v, %v", waits, err)
	}
	for i, wait := range waits {
		if wait < stall-time.Duration(i)*period {
			t.Errorf("key %d is charged only %v", i, wait)
		}
	}
}

func TestLostMoveIsNoticed(t *testing.T) {
	p := newPlayer(settings{game: game.Standard, gameLength: 1 << 30}, store.Profile{}, 1)
	for len(p.moves) < 2 {
		p.nextKey()
	}
	saved := game.Actions("").With(engine.Action{Move: p.moves[0]})
	if p.compare(saved, nil) == nil {
		t.Error("a lost move passes")
	}
	saved = saved.With(engine.Action{Move: p.moves[1]})
	if err := p.compare(saved, nil); err != nil {
		t.Error(err)
	}
	if p.compare(saved, []game.Result{{Moves: 2}}) == nil {
		t.Error("a result from nowhere passes")
	}
}
