//go:build unix

package backup

import (
	"io/fs"
	"os"
	"syscall"
)

func freeOnDisk(dir string) (bytes int64, known bool) {
	var disk syscall.Statfs_t
	// Some mounts of other machines' disks give no size.
	if syscall.Statfs(dir, &disk) != nil || disk.Blocks == 0 {
		return 0, false
	}
	// The fields' types differ from system to system.
	return int64(float64(disk.Bavail) * float64(disk.Bsize)), true
}

// shareLike opens a private file or folder to the database's group, if that group may
// write the database: a BBS's doors and the service then take turns at the copies.
// Where it fails, the path stays private.
func shareLike(database fs.FileInfo, path string) {
	owners, ok := database.Sys().(*syscall.Stat_t)
	if !ok || database.Mode()&0o020 == 0 || os.Chown(path, -1, int(owners.Gid)) != nil {
		return
	}
	if info, err := os.Stat(path); err == nil {
		asOwner := (info.Mode() & 0o700) >> 3
		_ = os.Chmod(path, info.Mode()|asOwner)
	}
}

// detached keeps a new process from the call: from its signals, and from the caller's
// socket, which would stay open for as long as any process had it.
func detached() *syscall.SysProcAttr {
	const firstInherited, mostInherited = 3, 1 << 16
	for fd := firstInherited; fd < mostInherited; fd++ {
		syscall.CloseOnExec(fd)
	}
	return &syscall.SysProcAttr{Setsid: true}
}
