//go:build unix

package host

import (
	"errors"
	"io"
	"math"
	"net"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// safeWrite is what a pipe that polls as writable takes without blocking: the
// least PIPE_BUF that POSIX allows.
const safeWrite = 512

func stdin() int  { return unix.Stdin }
func stdout() int { return unix.Stdout }

func isSocket(fd int) bool {
	if fd < 0 || fd > math.MaxInt32 {
		return false
	}
	kind, err := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TYPE)
	if err != nil || kind != unix.SOCK_STREAM {
		return false
	}
	_, err = unix.Getpeername(fd)
	return !errors.Is(err, unix.ENOTCONN)
}

func isNull(fd int) bool {
	var file, null unix.Stat_t
	return unix.Fstat(fd, &file) == nil && unix.Stat(os.DevNull, &null) == nil &&
		file.Mode&unix.S_IFMT == unix.S_IFCHR && file.Rdev == null.Rdev
}

func socketDevice(fd int) (device, error) { return newPolled(fd, fd) }

func stdioDevice() (device, error) { return newPolled(stdin(), stdout()) }

// polled works on bare descriptors, blocking or not. It keeps them from the os
// and net packages, which would set O_NONBLOCK for the BBS as well.
type polled struct {
	in, out             int
	inSocket, outSocket bool
	// Closing waker makes woken readable, which ends every wait.
	woken, waker *os.File
	wokenFD      syscall.RawConn
}

func newPolled(in, out int) (device, error) {
	d := &polled{in: in, out: out, inSocket: isSocket(in), outSocket: isSocket(out)}
	var err error
	if d.woken, d.waker, err = os.Pipe(); err != nil {
		return nil, err
	}
	if d.wokenFD, err = d.woken.SyscallConn(); err != nil {
		d.release()
		return nil, err
	}
	return d, nil
}

func (d *polled) release() {
	d.waker.Close()
	d.woken.Close()
}

func (d *polled) Read(p []byte) (int, error) {
	n, err := d.whenReady(d.in, unix.POLLIN, func() (int, error) {
		if d.inSocket {
			n, _, _, _, err := unix.Recvmsg(d.in, p, nil, unix.MSG_DONTWAIT)
			return n, err
		}
		return unix.Read(d.in, p)
	})
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (d *polled) Write(p []byte) (int, error) {
	return d.whenReady(d.out, unix.POLLOUT, func() (int, error) {
		if d.outSocket {
			return unix.SendmsgN(d.out, p, nil, nil, unix.MSG_DONTWAIT)
		}
		return unix.Write(d.out, p[:min(len(p), safeWrite)])
	})
}

func (d *polled) whenReady(fd int, event int16, transfer func() (int, error)) (int, error) {
	for {
		happened, err := d.wait(fd, event)
		n := 0
		if err == nil {
			n, err = transfer()
		}
		switch {
		case err == nil:
			return n, nil
		case errors.Is(err, unix.EAGAIN) && happened&(unix.POLLHUP|unix.POLLERR) != 0:
			// A full pty whose far end has gone says "try again" for ever.
			return 0, io.EOF
		case !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR):
			return 0, err
		}
	}
}

// wait returns what happened on fd, or an error once the device is released.
func (d *polled) wait(fd int, event int16) (happened int16, err error) {
	fds := []unix.PollFd{{Fd: int32(fd), Events: event}, {Events: unix.POLLIN}}
	// Control keeps the pipe's number from being reused while it is polled.
	released := d.wokenFD.Control(func(woken uintptr) {
		fds[1].Fd = int32(woken)
		_, err = unix.Poll(fds, -1)
	})
	if released != nil || fds[1].Revents != 0 {
		return 0, net.ErrClosed
	}
	return fds[0].Revents, err
}
