//go:build unix

package rlogin

import "golang.org/x/sys/unix"

func sendUrgent(socket uintptr, b byte) error { return unix.Send(int(socket), []byte{b}, unix.MSG_OOB) }
