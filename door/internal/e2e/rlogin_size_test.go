//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"testing"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/doortest"
)

func TestRLoginAsksForTheWindowAndFollowsIt(t *testing.T) {
	t.Parallel()
	conn := dialWay(t, doortest.NewInstallation(t, rloginOnLoopback).Serve(binary), "rlogin")
	_, err := fmt.Fprint(conn, "\x00\x00Ada\x00xterm/38400\x00")
	hostMust(t, err)
	raw, err := conn.SyscallConn()
	hostMust(t, err)
	urgent := make([]byte, 1)
	hostMust(t, raw.Control(func(fd uintptr) {
		for err = unix.EINTR; errors.Is(err, unix.EINTR); {
			_, err = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLPRI}}, int(doortest.Patience.Milliseconds()))
		}
		_, _, err = unix.Recvfrom(int(fd), urgent, unix.MSG_OOB)
	}))
	if err != nil || urgent[0] != 0x80 {
		t.Fatalf("the urgent byte is %#x (%v)", urgent[0], err)
	}

	c := doortest.NewCaller(t, conn, doortest.UTF8())
	c.WaitMenu()
	c.Do("C", "Pass 1/5")
	const sixteenRows = "\xff\xffss\x00\x10\x00\x50\x00\x00\x00\x00"
	c.Do(sixteenRows, "Talon: empty")
}
