//go:build unix

package host

import (
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

const closedByDoor = "read: use of closed network connection"

func onEveryChannel(t *testing.T, test func(*testing.T, channel)) {
	for name, setUp := range map[string]func(*testing.T, bool) channel{
		"pipes": pipes, "pty": cookedPty, "socket pair": socketPair, "socket as stdio": socketAsStdio, "TCP": tcpSocket,
	} {
		for _, nonblocking := range []bool{false, true} {
			t.Run(
				fmt.Sprintf("%s, nonblocking %v", name, nonblocking),
				func(t *testing.T) { test(t, setUp(t, nonblocking)) },
			)
		}
	}
}

// modes describes the blocking and terminal modes of the door's ends.
func modes(t *testing.T, c channel) (blocking, terminal string) {
	t.Helper()
	for _, f := range c.lent() {
		flags, err := unix.FcntlInt(f.Fd(), unix.F_GETFL, 0)
		linetest.Must(t, err)
		state, _ := term.GetState(int(f.Fd()))
		blocking, terminal = blocking+fmt.Sprint(flags&unix.O_NONBLOCK), terminal+fmt.Sprint(state)
	}
	return blocking, terminal
}

func echoes(t *testing.T, c channel, keys, want string) {
	t.Helper()
	linetest.Send(t, c.keys, keys)
	linetest.Expect(t, c.screen, want)
}

func TestBBSGetsItsLineBack(t *testing.T) {
	onEveryChannel(t, func(t *testing.T, c channel) {
		blocking, terminal := modes(t, c)
		d := launch(t, c, Options{Offered: 3})
		const keys = "5\r\n\x03\x04\x11\x13\x7f\xb0."
		echoes(t, c, keys, keys)
		if during, _ := modes(t, c); during != blocking {
			t.Errorf("O_NONBLOCK went from %s to %s", blocking, during)
		}
		linetest.Send(t, c.keys, "q")
		d.expect(t, closedByDoor)
		if blockingNow, terminalNow := modes(t, c); blockingNow != blocking || terminalNow != terminal {
			t.Errorf("modes were %s %s\nand are %s %s", blocking, terminal, blockingNow, terminalNow)
		}

		in, out := c.lent()[0], c.lent()[len(c.lent())-1]
		linetest.Must(t, unix.SetNonblock(int(in.Fd()), false))
		linetest.Send(t, out, "main menu")
		linetest.Expect(t, c.screen, "main menu")
		linetest.Send(t, c.keys, "next\n")
		linetest.Expect(t, in, "next\n")
	})
}

// stall makes the door write until the channel is full.
func (d door) stall(t *testing.T, c channel) {
	t.Helper()
	echoes(t, c, "f", "x")
	d.expect(t, "stalled")
}

func TestCloseEndsAStalledWrite(t *testing.T) {
	onEveryChannel(t, func(t *testing.T, c channel) {
		_, terminal := modes(t, c)
		d := launch(t, c, Options{Offered: 3})
		d.stall(t, c)
		linetest.Send(t, c.keys, "q")
		d.expect(t, "write:", net.ErrClosed)
		d.expect(t, closedByDoor)
		if _, now := modes(t, c); now != terminal {
			t.Error("the terminal was not restored")
		}
	})
}

func TestHangUpIsEOF(t *testing.T) {
	onEveryChannel(t, func(t *testing.T, c channel) {
		d := launch(t, c, Options{Offered: 3})
		d.stall(t, c)
		c.keys.Close()
		c.screen.Close()
		d.expect(t, "write:", io.EOF)
		d.expect(t, "read:", io.EOF)
	})
}

func TestWhichLineIsChosen(t *testing.T) {
	for name, c := range map[string]struct {
		opts     Options
		env      string
		onSocket bool
	}{
		"nothing said":          {Options{}, "", false},
		"insisted on":           {Options{Socket: 3}, "", true},
		"stdio insisted on":     {Options{Stdio: true, Offered: 3}, "3", false},
		"environment":           {Options{}, "3", true},
		"offer that is not one": {Options{Offered: 999}, "3", true},
		"neither is a socket":   {Options{Offered: -1}, "999", false},
	} {
		t.Run(name, func(t *testing.T) {
			stdio, socket := pipes(t, false), socketPair(t, false)
			stdio.socket = socket.socket
			launch(t, stdio, c.opts, "DOOR_SOCKET_FD="+c.env)
			if c.onSocket {
				echoes(t, socket, "5", "5")
			} else {
				echoes(t, stdio, "5", "5")
			}
		})
	}
}

func TestOnlyAConnectedStreamIsASocket(t *testing.T) {
	unconnected, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM, 0)
	linetest.Must(t, err)
	datagrams, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_DGRAM, 0)
	linetest.Must(t, err)
	for _, f := range []*os.File{
		pipes(t, false).stdin, adopt(t, unconnected, false), adopt(t, datagrams[0], false), adopt(t, datagrams[1],
			false),
	} {
		if _, err := Open(
			Options{Socket: int(f.Fd())},
		); err == nil ||
			!strings.Contains(err.Error(), "not a connected socket") {
			t.Errorf("error %v", err)
		}
	}
}

func TestTelnetOnTheLine(t *testing.T) {
	const commands = "\xff\xfa\x1f\x00A\x00B\xff\xf0\xff\xfd\x01\xff\xf6"
	for name, c := range map[string]struct {
		setUp func(*testing.T, bool) channel
		opts  Options
		want  string
	}{
		"pipes":           {pipes, Options{}, commands + "\xff\xff."},
		"raw pipes":       {pipes, Options{Telnet: true}, "\xff\xff."},
		"socket":          {tcpSocket, Options{Offered: 3}, "\xff."},
		"socket as stdio": {socketAsStdio, Options{}, "\xff."},
		"raw socket":      {tcpSocket, Options{Offered: 3, Telnet: true}, "\xff\xff."},
	} {
		t.Run(name, func(t *testing.T) {
			ch := c.setUp(t, false)
			launch(t, ch, c.opts)
			echoes(t, ch, commands+"\xff\xff.", c.want)
		})
	}
}

func TestConsole(t *testing.T) {
	c := cookedPty(t, false)
	linetest.Must(t, pty.Setsize(c.keys, &pty.Winsize{Cols: 100, Rows: 30}))
	_, cooked := modes(t, c)
	d := launch(t, c, Options{}, doorEnv+"=console", "TERM=xterm", "LANG=C", "LC_ALL=en_GB.utf8")
	want := line.Terminal{Type: "xterm", Cols: 100, Rows: 30, Graphics: line.GraphicsANSI, Charset: line.CharsetUTF8}
	echoes(t, c, "t\r\n", "\r\n")
	d.expect(t, want)

	linetest.Must(t, pty.Setsize(c.keys, &pty.Winsize{Cols: 132, Rows: 50}))
	linetest.Must(t, d.Signal(unix.SIGWINCH))
	want.Cols, want.Rows = 132, 50
	d.expect(t, want)

	linetest.Send(t, c.keys, "q")
	d.expect(t, closedByDoor)
	if _, now := modes(t, c); now != cooked {
		t.Error("the terminal was not restored")
	}
}

func TestConsoleWithoutGraphics(t *testing.T) {
	for _, c := range []struct {
		channel channel
		want    line.Terminal
	}{
		{pipes(t, false), line.Terminal{Type: "xterm", Graphics: line.GraphicsNone, WholeLines: true}},
		{cookedPty(t, false), line.Terminal{Type: "dumb", Graphics: line.GraphicsNone}},
	} {
		d := launch(t, c.channel, Options{}, doorEnv+"=console", "TERM="+c.want.Type)
		linetest.Send(t, c.channel.keys, "t")
		d.expect(t, c.want)
	}
}
