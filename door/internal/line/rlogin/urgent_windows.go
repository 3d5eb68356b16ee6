package rlogin

import "golang.org/x/sys/windows"

func sendUrgent(socket uintptr, b byte) error {
	var sent uint32
	buffer := windows.WSABuf{Len: 1, Buf: &b}
	return windows.WSASend(windows.Handle(socket), &buffer, 1, &sent, windows.MSG_OOB, nil, nil)
}
