package host

import (
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	winsockVersion = 0x0202
	soType         = 0x1008
	// releaseInterval is how long a wait goes without looking for a release.
	// Waiting on an event instead would make the socket non-blocking.
	releaseInterval = 100 * time.Millisecond
)

// adopt returns a handle that Winsock takes for the socket, and the way to let
// go of it. Wine 8 refuses an inherited handle, but not a duplicate of it.
func adopt(handle int) (socket windows.Handle, drop func(), err error) {
	const fromProtocolInfo = -1
	var data windows.WSAData
	if err := windows.WSAStartup(winsockVersion, &data); err != nil {
		return 0, nil, err
	}
	socket = windows.Handle(handle)
	if _, err = windows.GetsockoptInt(socket, windows.SOL_SOCKET, soType); !errors.Is(err, windows.WSAENOTSOCK) {
		return socket, func() {}, err
	}
	var info windows.WSAProtocolInfo
	if err := windows.WSADuplicateSocket(socket, windows.GetCurrentProcessId(), &info); err != nil {
		return 0, nil, err
	}
	socket, err = windows.WSASocket(
		fromProtocolInfo,
		fromProtocolInfo,
		fromProtocolInfo,
		&info,
		0,
		windows.WSA_FLAG_OVERLAPPED,
	)
	return socket, func() { _ = windows.Closesocket(socket) }, err
}

func isSocket(handle int) bool {
	if handle <= 0 {
		return false
	}
	socket, drop, err := adopt(handle)
	if err != nil {
		return false
	}
	defer drop()
	kind, err := windows.GetsockoptInt(socket, windows.SOL_SOCKET, soType)
	if err != nil || kind != windows.SOCK_STREAM {
		return false
	}
	_, err = windows.Getpeername(socket)
	return !errors.Is(err, windows.WSAENOTCONN)
}

func socketDevice(handle int) (device, error) { return newWinsock(handle, handle) }

// winsock works on inherited socket handles, blocking or not, which the net
// package cannot adopt.
type winsock struct {
	in, out  windows.Handle
	released atomic.Bool
}

func newWinsock(in, out int) (device, error) {
	// Duplicates stay until the process ends, as a stalled Write may be using one.
	w := &winsock{}
	var inErr, outErr error
	w.in, _, inErr = adopt(in)
	w.out, _, outErr = adopt(out)
	return w, errors.Join(inErr, outErr)
}

func (w *winsock) release() { w.released.Store(true) }

func (w *winsock) Read(p []byte) (int, error) {
	return w.whenReady(false, p, func(buf *windows.WSABuf, n *uint32) error {
		var flags uint32
		return windows.WSARecv(w.in, buf, 1, n, &flags, nil, nil)
	})
}

func (w *winsock) Write(p []byte) (int, error) {
	return w.whenReady(true, p, func(buf *windows.WSABuf, n *uint32) error {
		return windows.WSASend(w.out, buf, 1, n, 0, nil, nil)
	})
}

func (w *winsock) whenReady(writing bool, p []byte, transfer func(*windows.WSABuf, *uint32) error) (int, error) {
	for {
		ready, err := w.wait(writing)
		switch {
		case w.released.Load():
			return 0, net.ErrClosed
		case err != nil:
			return 0, err
		case !ready:
			continue
		}
		var n uint32
		err = transfer(&windows.WSABuf{Len: uint32(len(p)), Buf: &p[0]}, &n)
		switch {
		case errors.Is(err, windows.WSAEWOULDBLOCK):
			continue
		case err != nil:
			return 0, err
		case n == 0:
			return 0, io.EOF
		}
		return int(n), nil
	}
}

var selectProc = windows.NewLazySystemDLL("ws2_32.dll").NewProc("select")

// fdSet is Winsock's fd_set, cut down to the one entry that it counts.
type fdSet struct {
	count  uint32
	socket windows.Handle
}

func (w *winsock) wait(writing bool) (ready bool, err error) {
	var readable, writable *fdSet
	if writing {
		writable = &fdSet{1, w.out}
	} else {
		readable = &fdSet{1, w.in}
	}
	timeout := windows.NsecToTimeval(releaseInterval.Nanoseconds())
	count, _, err := selectProc.Call(0,
		uintptr(unsafe.Pointer(readable)), uintptr(unsafe.Pointer(writable)), 0, uintptr(unsafe.Pointer(&timeout)))
	if int32(count) < 0 {
		return false, err
	}
	return int32(count) > 0, nil
}
