package main

import (
	"fmt"
	"net"
	"slices"

	"soldoor/door/internal/doortest"
)

// A failure ends a script, which can so read as a list of keys.
type failure struct{ error }

func must(err error) {
	if err != nil {
		panic(failure{error: err})
	}
}

// script stands in for a test.
type script struct{}

func (script) Helper() {}

func (script) Fatalf(format string, args ...any) { must(fmt.Errorf(format, args...)) }

// A caller is the tests' caller, with animations that move only when told to.
type caller struct {
	*doortest.Caller
	stage *stage
}

// call comes in by RLogin, which vouches for the handle, and stops at the menu.
func (s *stage) call(term doortest.Terminal, handle string) *caller {
	c := &caller{Caller: doortest.NewCaller(script{}, s.dial("rlogin"), term), stage: s}
	// With a tag the name is known to be an alias, and is shown unasked.
	c.Send("\x00\x00[BBS]" + handle + "\x00" + term.Type + "/115200\x00")
	c.WaitMenu()
	return c
}

func (s *stage) dial(protocol string) net.Conn {
	conn, err := net.Dial("tcp", s.server.Addr(protocol).String())
	must(err)
	return conn
}

func (c *caller) skipFrames() {
	for more := true; more; {
		more = c.NextFrame()
	}
	c.Unpace()
}

// press sends each string in one piece, and waits for it to change the screen
// and for slow work, such as "Shuffling...", to end. The top line does not
// count, since its clock moves without a key.
func (c *caller) press(presses ...string) {
	for _, keys := range presses {
		before := c.Frame()
		below := topLine(before) + 1
		c.Send(keys)
		c.WaitFrame(
			fmt.Sprintf("an answer to %q", keys),
			func(f doortest.Frame) bool { return !same(f[below:], before[below:]) },
		)
		c.WaitGone("ing...")
	}
}

func same(a, b doortest.Frame) bool { return slices.EqualFunc(a, b, slices.Equal) }

// topLine returns the first row that is not blank.
func topLine(f doortest.Frame) int {
	return slices.IndexFunc(f, func(row []doortest.Cell) bool {
		return slices.ContainsFunc(row, func(c doortest.Cell) bool { return c.Rune != ' ' })
	})
}
