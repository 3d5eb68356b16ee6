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
)

// tableText is in the table's legend. The message line would not do: a deal with
// no move in it opens with other words.
const tableText = "pick"

// A caller is one connection.
type caller struct {
	fd      int
	nextKey func() byte
	screen  watcher
	socket  *socket // nil for telnet
	// due holds when each unanswered key was due. Only the first has been sent.
	due []time.Time
}

// A port is where a server listens, and for what.
type port struct {
	netip.AddrPort
	web bool
}

// A step is text to wait for, and what to send when it has come.
type step struct{ await, send string }

// signInSteps answer the probe as a UTF-8 terminal of 80 by 24 does.
func signInSteps(handle string) []step {
	return []step{
		{await: "\x1b[6n", send: "\x1b[1;2R"},
		{await: "\x1b[6n", send: "\x1b[24;80R"},
		{await: "Handle", send: handle + "\r" + password + "\r"},
		{await: "Quit", send: ""},
	}
}

// sitDown signs a player in and deals their first game.
func sitDown(address port, p *player) (*caller, error) {
	deal := step{send: string(p.mode.Key)}
	table := step{await: tableText}
	return dial(address, p.nextKey, append(signInSteps(p.Login), deal, table)...)
}

// visit signs in, hangs up, and returns how long that took.
func visit(address port, handle string) (time.Duration, error) {
	begun := time.Now()
	conn, err := converse(address, signInSteps(handle))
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
	c := &caller{nextKey: nextKey, socket: conn.socket}
	var dupErr error
	err = raw.Control(func(fd uintptr) { c.fd, dupErr = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	if err = errors.Join(err, dupErr); err != nil {
		return nil, err
	}
	return c, nil
}

type connection struct {
	*net.TCPConn
	socket *socket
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
	err = conn.SetDeadline(time.Now().Add(patience))
	buffer := make([]byte, 16<<10)
	var ws *socket
	if address.web && err == nil {
		ws, err = upgrade(conn)
	}
	for _, s := range steps {
		var seen []byte
		for err == nil && !bytes.Contains(seen, []byte(s.await)) {
			n, readErr := conn.Read(buffer)
			output, frameErr := ws.output(buffer[:n])
			seen, err = append(seen, output...), errors.Join(readErr, frameErr)
		}
		if err == nil {
			_, err = conn.Write(ws.message([]byte(s.send)))
		}
		if err != nil {
			conn.Close()
			return nil, fmt.Errorf("waiting for %q after %q: %w", s.await, seen[max(0, len(seen)-200):], err)
		}
	}
	return &connection{TCPConn: conn, socket: ws}, nil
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
