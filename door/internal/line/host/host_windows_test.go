package host

import (
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"soldoor/door/internal/line/linetest"
)

// lentSocket is a connected Winsock handle that the net package has never seen.
func lentSocket(t *testing.T, nonblocking uint32) (caller net.Conn, socket windows.Handle) {
	t.Helper()
	const fionbio = 0x8004667e
	listener := linetest.Listen(t)
	socket, err := windows.Socket(windows.AF_INET, windows.SOCK_STREAM, 0)
	linetest.Must(t, err)
	t.Cleanup(func() { _ = windows.Closesocket(socket) })
	linetest.Must(
		t,
		windows.Connect(
			socket,
			&windows.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: listener.Addr().(*net.TCPAddr).Port},
		),
	)
	var returned uint32
	linetest.Must(
		t,
		windows.WSAIoctl(socket, fionbio, (*byte)(unsafe.Pointer(&nonblocking)), 4, nil, 0, &returned, nil, 0),
	)
	return linetest.Accept(t, listener), socket
}

// handOver plays a call and then a second one, which stands for the BBS.
func handOver(t *testing.T, opts Options, keys io.WriteCloser, screen io.Reader) {
	t.Helper()
	door, err := Open(opts)
	linetest.Must(t, err)
	linetest.Send(t, keys, "5")
	linetest.Expect(t, door, "5")
	linetest.Send(t, door, "table\xb0\n")
	linetest.Expect(t, screen, "table\xb0\n")
	ended := linetest.Drain(door)
	time.Sleep(20 * time.Millisecond) // for the Read to be waiting
	linetest.Must(t, door.Close())
	if err := linetest.Await(t, ended); !errors.Is(err, net.ErrClosed) {
		t.Errorf("Close ended Read with %v", err)
	}

	linetest.Send(t, keys, "next")
	bbs, err := Open(opts)
	linetest.Must(t, err)
	defer bbs.Close()
	linetest.Expect(t, bbs, "next")
	keys.Close()
	if err := linetest.Await(t, linetest.Drain(bbs)); !errors.Is(err, io.EOF) {
		t.Errorf("a hang-up gave %v", err)
	}
}

func TestWinsockHandle(t *testing.T) {
	for nonblocking := range uint32(2) {
		caller, socket := lentSocket(t, nonblocking)
		handOver(t, Options{Socket: int(socket)}, caller, caller)
	}
}

func TestPipes(t *testing.T) {
	in, keys, err := os.Pipe()
	linetest.Must(t, err)
	defer in.Close()
	screen, out, err := os.Pipe()
	linetest.Must(t, err)
	defer screen.Close()
	defer out.Close()
	realIn, realOut := os.Stdin, os.Stdout
	use := func(in, out *os.File) {
		os.Stdin, os.Stdout = in, out
		windows.Stdin, windows.Stdout = windows.Handle(in.Fd()), windows.Handle(out.Fd())
	}
	use(in, out)
	defer use(realIn, realOut)
	handOver(t, Options{Stdio: true}, keys, screen)
}
