// Package host makes a line of what a BBS hands to a door: standard input and
// output, an inherited socket, or a port to call back. It also makes one of the
// user's own terminal.
//
// Whatever is borrowed goes back as it was found, since the caller returns to
// the BBS on it.
package host

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/telnet"
)

const (
	connectTimeout = 5 * time.Second
	// lastStdHandle is stderr. Hosts on stdio put 0 or -1 where a handle goes.
	lastStdHandle = 2
)

// WrongLineCure is for the sysop of a door that cannot reach its caller.
const WrongLineCure = "have the BBS write DOOR32.SYS, " +
	"or pass its socket with --socket (--socket %H under Synchronet) " +
	"or its port with --connect, or set it to run this door on standard I/O"

// Options say which line to open. At most one of Stdio, Socket and Connect may
// be set; with none the line is Offered, else $DOOR_SOCKET_FD, else stdio.
type Options struct {
	Stdio   bool
	Socket  int    // a handle that must be a socket
	Connect string // an address, or a port on 127.0.0.1
	// Telnet says that the line is raw telnet: commands are dropped from the
	// input, and FF is doubled in the output.
	Telnet bool
	// Offered is the drop file's handle, used if it is above 2 and a socket.
	Offered  int
	Terminal line.Terminal
}

// Open opens the line to a BBS's caller. A hang-up of any kind is io.EOF.
//
// Telnet commands are dropped from an inherited socket even without Telnet. A
// drop file does not say whether the socket is raw or a relay; FF is no key, so
// a relay loses nothing, while a raw socket's window size would play cards.
func Open(opts Options) (line.Line, error) {
	b, inherited, err := open(opts)
	if err != nil {
		return nil, err
	}
	l := line.Parts{Claims: b.Claims, Reader: b, Writer: b, Closer: b}
	if opts.Telnet || inherited {
		l.Reader = telnet.DropCommands(b)
	}
	if opts.Telnet {
		l.Writer = telnet.Escape(b)
	}
	return l, nil
}

func open(opts Options) (b *borrowed, inheritedSocket bool, err error) {
	claims := line.FixedClaims(opts.Terminal)
	socket, connecting := opts.Socket, opts.Connect != ""
	switch {
	case opts.Stdio && socket != 0, connecting && (opts.Stdio || socket != 0):
		return nil, false, errors.New("--stdio, --socket and --connect each choose the line: give only one")
	case connecting:
		b, err = connect(opts.Connect, claims)
		return b, false, err
	case socket != 0 && !isSocket(socket):
		return nil, false, fmt.Errorf("--socket %d is not a connected socket: "+
			"have the BBS pass its socket to the door, or use --stdio", socket)
	case socket == 0 && !opts.Stdio:
		socket = offeredSocket(opts.Offered)
	}
	if socket != 0 {
		dev, err := socketDevice(socket)
		if err != nil {
			return nil, false, fmt.Errorf("cannot use socket %d: %w", socket, err)
		}
		return newBorrowed(dev, claims), true, nil
	}
	if isNull(stdin()) || isNull(stdout()) {
		return nil, false, fmt.Errorf("the door is on the wrong line: standard input or output is %s, and %s; %s",
			os.DevNull, whyNoSocket(opts), WrongLineCure)
	}
	b, err = openStdio(claims, true)
	return b, isSocket(stdin()), err
}

func whyNoSocket(opts Options) string {
	switch {
	case opts.Stdio:
		return "--stdio rules out a socket"
	case opts.Offered > lastStdHandle:
		return fmt.Sprintf("the drop file's socket %d was not passed on to the door", opts.Offered)
	}
	return "the drop file names no socket"
}

// offeredSocket returns the handle that the host left for us, or 0.
func offeredSocket(fromDropFile int) int {
	fromEnv, _ := strconv.Atoi(strings.TrimSpace(os.Getenv("DOOR_SOCKET_FD")))
	for _, handle := range []int{fromDropFile, fromEnv} {
		if handle > lastStdHandle && isSocket(handle) {
			return handle
		}
	}
	return 0
}

func openStdio(claims *line.Claims, raw bool) (*borrowed, error) {
	dev, err := stdioDevice()
	if err != nil {
		return nil, fmt.Errorf("cannot use standard input and output: %w", err)
	}
	b := newBorrowed(dev, claims)
	if !raw {
		return b, nil
	}
	if err := b.makeRaw(); err != nil {
		b.Close()
		return nil, fmt.Errorf("cannot put the terminal in raw mode: %w", err)
	}
	return b, nil
}

func connect(addr string, claims *line.Claims) (*borrowed, error) {
	if port := strings.TrimPrefix(addr, ":"); strings.Trim(port, "0123456789") == "" {
		addr = net.JoinHostPort("127.0.0.1", port)
	}
	conn, err := net.DialTimeout("tcp", addr, connectTimeout)
	if err != nil {
		if opErr, ok := errors.AsType[*net.OpError](err); ok {
			err = opErr.Err
		}
		return nil, fmt.Errorf("cannot connect to the BBS at %s (%w): "+
			"give --connect the port on which it waits for the door", addr, err)
	}
	return newBorrowed(connDevice{Conn: conn}, claims), nil
}

// A connDevice is a connection of our own making, and so ours to close.
type connDevice struct{ net.Conn }

func (c connDevice) release() { c.Close() }
