//go:build unix

package host

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

// doorEnv turns the test binary into a door; it holds Options, or "console".
const doorEnv = "SOLDOOR_TEST_DOOR"

func TestMain(m *testing.M) {
	if how := os.Getenv(doorEnv); how != "" {
		runDoor(how)
		// Stay, so that a read left pending would have its chance to steal.
		time.Sleep(linetest.Patience)
		return
	}
	os.Exit(m.Run())
}

func report(a ...any) { fmt.Fprintln(os.Stderr, a...) }

// runDoor echoes its keys, except that "q" closes the line, "f" writes without
// end and "t" reports the terminal. All that happens is reported on stderr.
func runDoor(how string) {
	open := Console
	if opts := (Options{}); json.Unmarshal([]byte(how), &opts) == nil {
		open = func() (line.Line, error) { return Open(opts) }
	}
	l, err := open()
	if err != nil {
		report(err)
		return
	}
	go func() {
		for range l.Changed() {
			report(l.Terminal())
		}
	}()
	report("open")
	var flooded <-chan error
	for key := make([]byte, 1); ; {
		if _, err = l.Read(key); err != nil {
			break
		}
		switch key[0] {
		case 'q':
			time.AfterFunc(20*time.Millisecond, func() { l.Close() }) // once Read waits again
		case 'f':
			flooded = linetest.Go(func() error { return writeForEver(l) })
		case 't':
			report(l.Terminal())
		default:
			_, _ = l.Write(key)
		}
	}
	if flooded != nil {
		report("write:", <-flooded)
	}
	l.Close()
	report("read:", err)
}

func writeForEver(w io.Writer) (err error) {
	const stall = 50 * time.Millisecond
	stalled := time.AfterFunc(stall, sync.OnceFunc(func() { report("stalled") }))
	for frame := bytes.Repeat([]byte("x"), 32<<10); err == nil; stalled.Reset(stall) {
		_, err = w.Write(frame)
	}
	return err
}

// A channel is what a BBS sets up for a door.
type channel struct {
	keys, screen  *os.File // the BBS's ends
	stdin, stdout *os.File // the door's
	socket        *os.File // the door's descriptor 3
}

func (c channel) lent() []*os.File {
	if c.socket != nil {
		return []*os.File{c.socket}
	}
	return []*os.File{c.stdin, c.stdout}
}

// adopt makes a file whose blocking mode the os package will then leave alone.
func adopt(t *testing.T, fd int, nonblocking bool) *os.File {
	t.Helper()
	unix.CloseOnExec(fd)
	linetest.Must(t, unix.SetNonblock(fd, false))
	f := os.NewFile(uintptr(fd), "channel")
	t.Cleanup(func() { f.Close() })
	linetest.Must(t, unix.SetNonblock(fd, nonblocking))
	return f
}

func takeOver(t *testing.T, f *os.File, nonblocking bool) *os.File {
	t.Helper()
	defer f.Close()
	fd, err := unix.Dup(int(f.Fd()))
	linetest.Must(t, err)
	return adopt(t, fd, nonblocking)
}

func pipes(t *testing.T, nonblocking bool) channel {
	var in, out [2]int
	linetest.Must(t, unix.Pipe(in[:]))
	linetest.Must(t, unix.Pipe(out[:]))
	return channel{
		keys: adopt(t, in[1], false), screen: adopt(t, out[0], false),
		stdin: adopt(t, in[0], nonblocking), stdout: adopt(t, out[1], nonblocking),
	}
}

func cookedPty(t *testing.T, nonblocking bool) channel {
	master, tty, err := pty.Open()
	linetest.Must(t, err)
	master, tty = takeOver(t, master, false), takeOver(t, tty, nonblocking)
	return channel{keys: master, screen: master, stdin: tty, stdout: tty}
}

func socketPair(t *testing.T, nonblocking bool) channel {
	fds, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	linetest.Must(t, err)
	bbs := adopt(t, fds[0], false)
	return channel{keys: bbs, screen: bbs, socket: adopt(t, fds[1], nonblocking)}
}

func socketAsStdio(t *testing.T, nonblocking bool) channel {
	c := socketPair(t, nonblocking)
	c.stdin, c.stdout, c.socket = c.socket, c.socket, nil
	return c
}

func tcpSocket(t *testing.T, nonblocking bool) channel {
	client, server := linetest.Pair(t)
	defer client.Close()
	defer server.Close()
	caller, err := client.File()
	linetest.Must(t, err)
	lent, err := server.File()
	linetest.Must(t, err)
	caller = takeOver(t, caller, false)
	return channel{keys: caller, screen: caller, socket: takeOver(t, lent, nonblocking)}
}

type door struct {
	*os.Process
	reports io.Reader
}

func launch(t *testing.T, c channel, opts Options, env ...string) door {
	t.Helper()
	how, err := json.Marshal(opts)
	linetest.Must(t, err)
	cmd := exec.Command(os.Args[0])
	cmd.Env = append([]string{doorEnv + "=" + string(how)}, env...)
	if c.stdin != nil {
		cmd.Stdin, cmd.Stdout = c.stdin, c.stdout
	}
	if c.socket != nil {
		cmd.ExtraFiles = []*os.File{c.socket}
	}
	reports, err := cmd.StderrPipe()
	linetest.Must(t, err)
	linetest.Must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	d := door{cmd.Process, bufio.NewReader(reports)}
	d.expect(t, "open")
	return d
}

func (d door) expect(t *testing.T, report ...any) {
	t.Helper()
	linetest.Expect(t, d.reports, fmt.Sprintln(report...))
}
