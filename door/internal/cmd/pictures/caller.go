package main

import (
	"fmt"
	"io"
	"net"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	enter    = "\r"
	patience = 30 * time.Second
)

// A caller is a terminal on the line. After its first error it does nothing,
// so that a script reads as a list of keys; hangUp returns that error.
type caller struct {
	stage    *stage
	conn     net.Conn
	terminal *terminal
	screen   *frame
	received [64 << 10]byte // more than a frame, which the door sends in one write
	err      error
}

// call comes in by RLogin, which vouches for the handle, and stops at the menu.
func (s *stage) call(m model, handle string) *caller {
	c := s.dial(m, "rlogin", "\x00\x00"+handle+"\x00"+m.termType+"/115200\x00")
	c.expect("\x00")
	c.answerProbe()
	return c
}

// callTelnet stops at the sign-in.
func (s *stage) callTelnet(m model) *caller {
	const (
		offers  = "\xff\xfb\x01\xff\xfb\x03\xff\xfd\x18\xff\xfd\x1f" // WILL ECHO, WILL SGA, DO TTYPE, DO NAWS
		consent = "\xff\xfd\x01\xff\xfd\x03"
	)
	// The type goes unasked, so that the door sends no more telnet among its text.
	c := s.dial(m, "telnet", consent+"\xff\xfa\x18\x00"+m.termType+"\xff\xf0")
	c.expect(offers)
	c.answerProbe()
	return c
}

func (s *stage) dial(m model, protocol, hello string) *caller {
	c := &caller{stage: s, terminal: newTerminal(m), screen: new(frame)}
	c.conn, c.err = net.Dial("tcp", s.server.Addr(protocol).String())
	c.send(hello)
	return c
}

func (c *caller) fail(err error) {
	if c.err == nil && err != nil {
		c.err = fmt.Errorf("%w, at this screen:\n%v", err, c.screen)
	}
}

func (c *caller) send(text string) {
	if c.err == nil {
		c.fail(c.conn.SetDeadline(time.Now().Add(patience)))
		_, err := io.WriteString(c.conn, text)
		c.fail(err)
	}
}

func (c *caller) expect(greeting string) {
	if c.err != nil {
		return
	}
	got := c.received[:len(greeting)]
	if _, err := io.ReadFull(c.conn, got); err != nil || string(got) != greeting {
		c.fail(fmt.Errorf("the door began with %q, not %q", got, greeting))
	}
}

func (c *caller) receive() {
	if c.err == nil {
		n, err := c.conn.Read(c.received[:])
		c.terminal.take(c.received[:n])
		c.screen = c.terminal.frame()
		c.fail(err)
	}
}

// nextFrame reports the cursor, if the door has asked, and receives what follows.
// The probe and the cascade both wait for that report, so no frame is missed.
func (c *caller) nextFrame() bool {
	report := c.terminal.report
	if c.terminal.report = ""; report == "" {
		return false
	}
	c.send(report)
	c.receive()
	return c.err == nil
}

func (c *caller) answerProbe() {
	c.receive()
	c.skipFrames()
}

func (c *caller) skipFrames() {
	for more := true; more; {
		more = c.nextFrame()
	}
}

// busy matches what the door shows during slow work, such as "Shuffling...".
var busy = regexp.MustCompile(`ing\.\.\.`)

// press sends each string in one piece, and waits for it to change the screen.
// The top line does not count, since its clock moves without a key.
func (c *caller) press(presses ...string) {
	for _, keys := range presses {
		if c.err != nil {
			return
		}
		before := c.screen
		c.send(keys)
		for c.err == nil && (slices.Equal(c.screen[1:], before[1:]) || busy.MatchString(c.screen.String())) {
			c.receive()
		}
		if c.err != nil {
			c.err = fmt.Errorf("after the keys %q: %w", keys, c.err)
		}
	}
}

// see fails the call unless the screen has the text.
func (c *caller) see(text string) {
	if !strings.Contains(c.screen.String(), text) {
		c.fail(fmt.Errorf("%q is missing", text))
	}
}

func (c *caller) hangUp() error {
	if c.conn != nil {
		c.conn.Close()
	}
	return c.err
}
