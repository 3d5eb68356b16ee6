//go:build unix

package rlogin

import (
	"errors"
	"testing"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/line/linetest"
)

func TestWindowSizeIsAskedForAsUrgentData(t *testing.T) {
	client, server := linetest.Pair(t)
	linetest.Send(t, client, helloFrom("Pat"))
	l, _, err := Open(server)
	linetest.Must(t, err)
	defer l.Close()
	raw, err := client.SyscallConn()
	linetest.Must(t, err)
	urgent := make([]byte, 1)
	linetest.Must(t, raw.Control(func(fd uintptr) {
		const patienceMS = 10_000
		for err = unix.EINTR; errors.Is(err, unix.EINTR); {
			_, err = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLPRI}}, patienceMS)
		}
		_, _, err = unix.Recvfrom(int(fd), urgent, unix.MSG_OOB)
	}))
	if err != nil || urgent[0] != 0x80 {
		t.Fatalf("the urgent byte is %#x (%v)", urgent[0], err)
	}
	linetest.Send(t, l, "menu")
	linetest.Expect(t, client, "\x00menu")
}
