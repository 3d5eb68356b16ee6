//go:build darwin || freebsd

package inuse

import "golang.org/x/sys/unix"

// isShare reports whether another machine may have the folder's disk.
func isShare(dir string) bool {
	var disk unix.Statfs_t
	return unix.Statfs(dir, &disk) == nil && disk.Flags&unix.MNT_LOCAL == 0
}
