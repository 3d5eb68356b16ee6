package backup

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

func freeOnDisk(dir string) (bytes int64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, false
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return int64(free), err == nil
}

// shareLike has nothing to do: on Windows a file takes its folder's permissions.
func shareLike(fs.FileInfo, string) {}

// detached keeps a new process from the call's console. Go passes on no handle unasked.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}
