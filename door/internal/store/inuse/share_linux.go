package inuse

import "golang.org/x/sys/unix"

// File systems that package unix does not name.
const (
	gfs2Magic       = 0x01161970
	lustreMagic     = 0x0bd00bd0
	virtualBoxMagic = 0x786f4256
)

// isShare reports whether another machine may have the folder's disk.
func isShare(dir string) bool {
	var disk unix.Statfs_t
	if unix.Statfs(dir, &disk) != nil {
		return false
	}
	switch uint32(disk.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC,
		unix.FUSE_SUPER_MAGIC, unix.V9FS_MAGIC, unix.CEPH_SUPER_MAGIC, unix.OCFS2_SUPER_MAGIC,
		unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, gfs2Magic, lustreMagic, virtualBoxMagic:
		return true
	}
	return false
}
