package server

import (
	"errors"
	"syscall"
)

// SyscallConn lets RLogin reach the socket, to send urgent data.
func (c *screenedConn) SyscallConn() (syscall.RawConn, error) {
	if socket, ok := c.Conn.(syscall.Conn); ok {
		return socket.SyscallConn()
	}
	return nil, errors.ErrUnsupported
}
