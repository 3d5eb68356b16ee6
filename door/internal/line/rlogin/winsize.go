package rlogin

import (
	"encoding/binary"
	"net"
	"syscall"

	"soldoor/door/internal/line"
)

// sizeRequest, sent as urgent data, has a client report its window from then on.
// One that does not look for urgent data never sees it.
const sizeRequest = 0x80

// askForSizes may fail unnoticed, since the probe measures the window as well.
func askForSizes(conn net.Conn) {
	if socket, ok := conn.(syscall.Conn); ok {
		if raw, err := socket.SyscallConn(); err == nil {
			_ = raw.Control(func(handle uintptr) { _ = sendUrgent(handle, sizeRequest) })
		}
	}
}

// A window-size message is this mark, then rows, columns, and the width and
// height in pixels, in 16 bits each.
const (
	sizeMark       = "\xff\xffss"
	sizeMessageLen = len(sizeMark) + 8
)

// A sizeFilter takes window-size messages out of the input, wherever it is split.
type sizeFilter struct {
	claims *line.Claims
	held   []byte // what may be the start of a message
}

// strip returns all of input that is no part of a message.
func (f *sizeFilter) strip(input []byte) (keys []byte, _ error) {
	for _, b := range input {
		f.held = append(f.held, b)
		for !f.mayBeMessage() {
			keys = append(keys, f.held[0])
			f.held = append(f.held[:0], f.held[1:]...)
		}
		if len(f.held) == sizeMessageLen {
			rows := binary.BigEndian.Uint16(f.held[len(sizeMark):])
			cols := binary.BigEndian.Uint16(f.held[len(sizeMark)+2:])
			f.claims.Update(func(t *line.Terminal) { t.SetSize(int(cols), int(rows)) })
			f.held = f.held[:0]
		}
	}
	return keys, nil
}

func (f *sizeFilter) mayBeMessage() bool {
	n := min(len(f.held), len(sizeMark))
	return string(f.held[:n]) == sizeMark[:n]
}
