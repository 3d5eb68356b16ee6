package inuse

import "golang.org/x/sys/windows"

// isShare reports whether another machine may have the folder's disk.
func isShare(dir string) bool {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return false
	}
	root := make([]uint16, windows.MAX_LONG_PATH)
	if windows.GetVolumePathName(name, &root[0], uint32(len(root))) != nil {
		return false
	}
	return windows.GetDriveType(&root[0]) == windows.DRIVE_REMOTE
}
