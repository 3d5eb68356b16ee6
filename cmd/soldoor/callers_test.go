package main

import (
	"bufio"
	"io"
	"net"
	"os/exec"
	"regexp"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// A caller stays on while a script goes on, under a label that the script gives.
type caller struct {
	screen *bufio.Reader
	keys   io.Writer
	door   *exec.Cmd // nil for a call over the network
	hangUp func()
}

type callersKey struct{}

func callers(ts *testscript.TestScript) map[string]*caller {
	return ts.Value(callersKey{}).(map[string]*caller)
}

func (c *caller) begin(ts *testscript.TestScript, label string, steps []string) {
	callers(ts)[label] = c
	ts.Defer(c.hangUp)
	scriptOn(ts, false, append([]string{label}, steps...))
}

// enter LABEL NAME USER STEPS... starts a door.
func scriptEnter(ts *testscript.TestScript, _ bool, args []string) {
	cmd, err := doorCommand(ts.MkAbs("."), args[1], args[2])
	ts.Check(err)
	keys, _ := cmd.StdinPipe()
	screen, _ := cmd.StdoutPipe()
	ts.Check(cmd.Start())
	ts.Defer(func() { _ = cmd.Wait() })
	(&caller{bufio.NewReader(screen), keys, cmd, func() { _ = cmd.Process.Kill() }}).begin(ts, args[0], args[3:])
}

// connect LABEL ADDRESS [-rlogin PLAYER] STEPS... calls a server.
func scriptConnect(ts *testscript.TestScript, _ bool, args []string) {
	conn, err := net.Dial("tcp", args[1])
	ts.Check(err)
	steps := args[2:]
	if steps[0] == "-rlogin" {
		_, err = io.WriteString(conn, "\x00secret\x00"+steps[1]+"\x00dumb/38400\x00")
		ts.Check(err)
		steps = steps[2:]
	}
	(&caller{bufio.NewReader(conn), conn, nil, func() { conn.Close() }}).begin(ts, args[0], steps)
}

// on LABEL STEPS... goes on with a call.
func scriptOn(ts *testscript.TestScript, _ bool, args []string) {
	c := callers(ts)[args[0]]
	defer time.AfterFunc(patience, c.hangUp).Stop()
	ts.Check(converse(c.screen, c.keys, args[1:]...))
}

// ended LABEL waits for the game to end a call, and prints the rest of its screen.
func scriptEnded(ts *testscript.TestScript, _ bool, args []string) {
	c := callers(ts)[args[0]]
	limit := time.AfterFunc(patience, c.hangUp)
	_, _ = io.Copy(ts.Stdout(), c.screen)
	if !limit.Stop() {
		ts.Fatalf("the call goes on")
	}
	if c.door != nil {
		ts.Check(c.door.Wait())
	}
}

// kill9 LABEL kills a door, or drops a connection.
func scriptKill9(ts *testscript.TestScript, _ bool, args []string) {
	c := callers(ts)[args[0]]
	if c.hangUp(); c.door != nil {
		_ = c.door.Wait()
	}
}

// until PATTERN ARGS... runs soldoor until what it prints matches, or with ! does not.
func scriptUntil(ts *testscript.TestScript, negated bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[0])
	for start := time.Now(); time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		if ts.Check(ts.Exec("soldoor", args[1:]...)); pattern.MatchString(ts.ReadFile("stdout")) != negated {
			return
		}
	}
	ts.Fatalf("soldoor %s never came to that", args[1:])
}
