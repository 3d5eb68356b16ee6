//go:build unix

package owner

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

const (
	root        = 0
	ownerAccess = 0o700
	groupAccess = 0o070
	groupWrites = 0o020
)

// A holder is who besides root may write a file. The zero value is nobody.
type holder struct {
	user, group int
	shared      bool // the group may too
}

func holderFrom(info fs.FileInfo) holder {
	ids := info.Sys().(*syscall.Stat_t)
	shared := ids.Gid != root && info.Mode()&groupWrites != 0
	if ids.Uid == root && !shared {
		return holder{}
	}
	return holder{user: int(ids.Uid), group: int(ids.Gid), shared: shared}
}

// holderOf goes by the database where the folder is root's and open to all.
func holderOf(dataDir string) holder {
	if os.Geteuid() != root {
		return holder{}
	}
	for _, path := range []string{firstExisting(dataDir), filepath.Join(dataDir, "soldoor.db")} {
		info, err := os.Stat(path)
		if err == nil && holderFrom(info) != (holder{}) {
			return holderFrom(info)
		}
	}
	return holder{}
}

// give ignores a refusal: a file system that has no owners is none the worse for it.
func (h holder) give(path string) {
	if h == (holder{}) {
		return
	}
	// The folder may be another user's, and no link of theirs must lead out of it.
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return
	}
	defer folder.Close()
	name := filepath.Base(path)
	info, err := folder.Lstat(name)
	if err != nil || info.Mode()&fs.ModeSymlink != 0 || holderFrom(info).user != root {
		return
	}
	_ = folder.Lchown(name, h.user, h.group)
	// What is private, such as a host key, stays so where it has a user to go to.
	private := info.Mode()&groupAccess == 0 && h.user != root
	if h.shared && !private {
		_ = folder.Chmod(name, info.Mode()|(info.Mode()&ownerAccess)>>3)
	}
}
