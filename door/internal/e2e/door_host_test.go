//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
)

// lentSocket is the descriptor that a door gets its first extra file on.
const lentSocket = 3

// A hostLine is what a BBS sets up between its caller and a door.
type hostLine struct {
	keys, screen  *os.File // the caller's ends
	stdin, stdout *os.File // the door's
	socket        *os.File // the door's, as lentSocket
	listener      *net.TCPListener
	handle        int // for the drop file
	args, env     []string
	mute          bool // the terminal's answers are lost
}

// hostLines are the lines that a door is lent, and gives back.
var hostLines = map[string]func(testing.TB) hostLine{
	"cooked pty":    cookedPty,
	"pipes":         hostPipes,
	"socket":        func(t testing.TB) hostLine { return hostSocket(t, false, hostLine{handle: lentSocket}) },
	"async socket":  func(t testing.TB) hostLine { return hostSocket(t, true, hostLine{handle: lentSocket}) },
	"socket in env": func(t testing.TB) hostLine { return hostSocket(t, false, hostLine{env: []string{"DOOR_SOCKET_FD=3"}}) },
	"raw telnet": func(t testing.TB) hostLine {
		return hostSocket(t, false, hostLine{args: []string{"--socket=3", "--telnet"}})
	},
	"async raw telnet": func(t testing.TB) hostLine {
		return hostSocket(t, true, hostLine{handle: lentSocket, args: []string{"--telnet"}})
	},
}

// reopen replaces f by a file whose blocking mode the os package leaves alone.
// A non-blocking one is polled, so closing it ends a Read.
func reopen(t testing.TB, f *os.File, nonblocking bool) *os.File {
	t.Helper()
	defer f.Close()
	fd, err := unix.FcntlInt(f.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	hostMust(t, err)
	hostMust(t, unix.SetNonblock(fd, nonblocking))
	reopened := os.NewFile(uintptr(fd), f.Name())
	t.Cleanup(func() { reopened.Close() })
	return reopened
}

func cookedPty(t testing.TB) hostLine {
	master, tty, err := pty.Open()
	hostMust(t, err)
	master, tty = reopen(t, master, true), reopen(t, tty, false)
	return hostLine{keys: master, screen: master, stdin: tty, stdout: tty}
}

func hostPipes(t testing.TB) hostLine {
	stdin, keys, err := os.Pipe()
	hostMust(t, err)
	screen, stdout, err := os.Pipe()
	hostMust(t, err)
	return hostLine{
		keys: reopen(t, keys, true), screen: reopen(t, screen, true),
		stdin: reopen(t, stdin, false), stdout: reopen(t, stdout, false),
	}
}

func hostListener(t testing.TB) *net.TCPListener {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	hostMust(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

func acceptAsFile(t testing.TB, listener *net.TCPListener, nonblocking bool) *os.File {
	hostMust(t, listener.SetDeadline(time.Now().Add(doortest.Patience)))
	conn, err := listener.AcceptTCP()
	hostMust(t, err)
	return connAsFile(t, conn, nonblocking)
}

func connAsFile(t testing.TB, conn *net.TCPConn, nonblocking bool) *os.File {
	defer conn.Close()
	f, err := conn.File()
	hostMust(t, err)
	return reopen(t, f, nonblocking)
}

// hostSocket adds a TCP connection to l, which says how the door is told of it.
func hostSocket(t testing.TB, nonblocking bool, l hostLine) hostLine {
	listener := hostListener(t)
	conn, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	hostMust(t, err)
	l.keys = connAsFile(t, conn, true)
	l.screen, l.socket = l.keys, acceptAsFile(t, listener, nonblocking)
	return l
}

func connectBack(t testing.TB) hostLine {
	listener := hostListener(t)
	return hostLine{listener: listener, args: []string{"--connect", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)}}
}

// onEveryHostLine runs a test on each line that is lent, and on a connect-back.
func onEveryHostLine(t *testing.T, test func(*testing.T, func(testing.TB) hostLine)) {
	t.Helper()
	run := func(name string, open func(testing.TB) hostLine) {
		t.Run(name, func(t *testing.T) { t.Parallel(); test(t, open) })
	}
	for name, open := range hostLines {
		run(name, open)
	}
	run("connect-back", connectBack)
}

func (l hostLine) Read(p []byte) (int, error) { return l.screen.Read(p) }

func (l hostLine) Write(p []byte) (int, error) {
	if l.mute && bytes.HasPrefix(p, []byte("\x1b[")) {
		return len(p), nil
	}
	return l.keys.Write(p)
}

func (l hostLine) Close() error {
	l.screen.Close()
	return l.keys.Close()
}

// A doorNode is a running door and its caller.
type doorNode struct {
	*doortest.Caller
	t       testing.TB
	line    hostLine
	cmd     *exec.Cmd
	started time.Time
	stderr  bytes.Buffer
}

// startDoor runs `soldoor door` on a line, and waits for nothing.
func startDoor(t testing.TB, b *doortest.Installation, l hostLine, dropFile string, term doortest.Terminal) *doorNode {
	t.Helper()
	n := &doorNode{t: t, cmd: b.Command(binary, append([]string{"door", dropFile}, l.args...)...)}
	n.cmd.Env, n.cmd.Stderr = append(os.Environ(), l.env...), &n.stderr
	if l.stdin != nil {
		n.cmd.Stdin, n.cmd.Stdout = l.stdin, l.stdout
	}
	if l.socket != nil {
		n.cmd.ExtraFiles = []*os.File{l.socket}
	}
	n.started = time.Now()
	hostMust(t, n.cmd.Start())
	t.Cleanup(func() { _ = n.cmd.Wait() }) // the test's end has killed it
	if l.listener != nil {
		l.keys = acceptAsFile(t, l.listener, true)
		l.screen = l.keys
	}
	n.line, n.Caller = l, doortest.NewCaller(t, l, term)
	return n
}

// enterDoor takes a caller with a DOOR32.SYS and a BBS terminal to the menu.
func enterDoor(t testing.TB, b *doortest.Installation, l hostLine, drop doortest.Drop) *doorNode {
	t.Helper()
	drop.Socket = l.handle
	n := startDoor(t, b, l, b.WriteDrop(drop), doortest.CP437())
	n.WaitMenu()
	return n
}

// exitStatus waits for the door to end. One that will not is killed.
func (n *doorNode) exitStatus() int {
	defer time.AfterFunc(doortest.Patience, func() { _ = n.cmd.Process.Kill() }).Stop()
	_ = n.cmd.Wait()
	return n.cmd.ProcessState.ExitCode()
}

// waitExit also wants a silent stderr, which some hosts show to the caller.
func (n *doorNode) waitExit() {
	n.t.Helper()
	if status := n.exitStatus(); status != 0 || n.stderr.Len() > 0 {
		n.t.Fatalf("the door ended with %v and the stderr %q", n.cmd.ProcessState, &n.stderr)
	}
}

// lent returns the ends that the BBS reads and writes when it has the line.
func (l hostLine) lent() (in, out *os.File) {
	if l.socket != nil {
		return l.socket, l.socket
	}
	return l.stdin, l.stdout
}

// waitBBSWorks has the BBS print a prompt and read the answer, all of it and
// nothing else.
func (n *doorNode) waitBBSWorks() {
	n.t.Helper()
	in, out := n.line.lent()
	_, err := fmt.Fprint(out, "\r\nYour command?")
	hostMust(n.t, err)
	n.WaitFor("Your command?")
	const command = "read mail\n"
	n.Send(command)
	defer time.AfterFunc(doortest.Patience, n.HangUp).Stop()
	got := make([]byte, len(command))
	if _, err := io.ReadFull(in, got); err != nil || string(got) != command {
		n.t.Fatalf("the BBS read %q, %v; want %q", got, err, command)
	}
}
