//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/page"
)

// tableText is in the table's legend. The message line would not do: a deal with
// no move in it opens with other words.
const tableText = "pick"

// A caller is one connection.
type caller struct {
	fd      int
	nextKey func() byte
	screen  watcher
	tab     *tab // nil for telnet
	// due holds when each unanswered key was due. Only the first has been sent.
	due []time.Time
}

// A port is where a server listens, and for what.
type port struct {
	netip.AddrPort
	web bool
}

// A step is text to wait for, and what to send when it has come.
type step struct {
	await, send string
	give        *page.Message // what a tab sends
}

// signInSteps answer the probe as a UTF-8 terminal of 80 by 24 does.
func signInSteps(address port, handle string) []step {
	if address.web {
		return pageSignInSteps(handle)
	}
	return []step{
		{await: "\x1b[6n", send: "\x1b[1;2R"},
		{await: "\x1b[6n", send: "\x1b[24;80R"},
		{await: "Handle", send: handle + "\r" + password + "\r"},
		{await: "Quit", send: ""},
	}
}

// sitDown signs a player in and deals their first game.
func sitDown(address port, p *player) (*caller, error) {
	key := string(p.mode.Key)
	deal, table := step{send: key, give: &page.Message{Key: key}}, step{await: tableText}
	if address.web {
		table.await = "column-"
	}
	c, err := dial(address, p.nextKey, append(signInSteps(address, p.Login), deal, table)...)
	if err == nil && address.web {
		c.tab.nextCommand = p.nextCommand
	}
	return c, err
}

// visit signs in, hangs up, and returns how long that took.
func visit(address port, handle string) (time.Duration, error) {
	begun := time.Now()
	conn, err := converse(address, signInSteps(address, handle))
	if err != nil {
		return 0, err
	}
	return time.Since(begun), conn.Close()
}

// dial takes the connection away from Go's poller, since the crowd has its own.
func dial(address port, nextKey func() byte, steps ...step) (*caller, error) {
	conn, err := converse(address, steps)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil, err
	}
	c := &caller{nextKey: nextKey, tab: conn.tab}
	var dupErr error
	err = raw.Control(func(fd uintptr) { c.fd, dupErr = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	if err = errors.Join(err, dupErr); err != nil {
		return nil, err
	}
	return c, nil
}

type connection struct {
	*net.TCPConn
	tab *tab // nil for telnet
}

// await reads until some text has come.
func (c *connection) await(text string, buffer []byte) error {
	var seen []byte
	for !bytes.Contains(seen, []byte(text)) {
		n, err := c.Read(buffer)
		output := buffer[:n]
		if c.tab != nil && err == nil {
			output, _, err = c.tab.take(output)
		}
		if err != nil {
			return fmt.Errorf("waiting for %q after %q: %w", text, seen[max(0, len(seen)-200):], err)
		}
		seen = append(seen, output...)
	}
	return nil
}

func (c *connection) follow(steps []step) error {
	buffer := make([]byte, 16<<10)
	for _, s := range steps {
		if err := c.await(s.await, buffer); err != nil {
			return err
		}
		input := []byte(s.send)
		if c.tab != nil && s.give != nil {
			input = c.tab.give(*s.give)
		}
		if _, err := c.Write(input); err != nil {
			return err
		}
	}
	return nil
}

// converse is the driver's only way onto the network.
func converse(address port, steps []step) (*connection, error) {
	if !address.Addr().IsLoopback() {
		return nil, fmt.Errorf("%v is not a loopback address, and the driver calls no other", address)
	}
	conn, err := net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(address.AddrPort))
	if err != nil {
		return nil, err
	}
	c := &connection{TCPConn: conn}
	err = c.SetDeadline(time.Now().Add(patience))
	if address.web && err == nil {
		c.tab, err = new(tab), upgrade(c)
	}
	if err == nil {
		err = c.follow(steps)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// nextInput returns the bytes of a key, or of a tab's command.
func (c *caller) nextInput() []byte {
	if c.tab != nil {
		return c.tab.give(c.tab.nextCommand())
	}
	return []byte{c.nextKey()}
}

// take returns any whole output that a piece of the stream brings, and whether it is an answer.
func (c *caller) take(stream []byte) (output []byte, answered bool, err error) {
	if c.tab != nil {
		return c.tab.take(stream)
	}
	return stream, c.screen.answered(stream) && !isInterim(stream), nil
}

// A watcher follows the cursor's row, to tell the answer to a key from a tick
// of the clock, which changes the top line alone.
type watcher struct {
	onTopLine bool
	sequence  []byte // the unfinished one, from its ESC
}

// answered reports whether output draws below the top line.
func (w *watcher) answered(output []byte) (drawn bool) {
	for _, b := range output {
		switch {
		case b != '\x1b' && len(w.sequence) == 0:
			w.onTopLine = w.onTopLine && b != '\n'
			drawn = drawn || !w.onTopLine
		case b < '@' || b == '[':
			w.sequence = append(w.sequence, b)
		default:
			if b == 'H' {
				row, _, _ := strings.Cut(string(w.sequence), ";")
				w.onTopLine = row == "\x1b[" || row == "\x1b[1"
			}
			w.sequence = w.sequence[:0]
		}
	}
	return drawn
}

// isInterim reports whether output only says that a slow deal is on its way.
func isInterim(output []byte) bool {
	return bytes.Contains(output, []byte("Shuffling")) && !bytes.Contains(output, []byte(tableText))
}
