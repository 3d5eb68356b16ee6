//go:build unix

package admin

import "golang.org/x/sys/unix"

// mayWrite only asks: closing a file would drop this process's locks on it.
func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }
