package admin

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/files"
	"soldoor/door/internal/server"
	"soldoor/door/internal/store"
)

// checkDataFolder returns the error that Open would meet for want of access or room.
func checkDataFolder(dir string) error {
	existing, err := writableFolder(dir)
	if err != nil {
		return fmt.Errorf("cannot write to the data folder %s (%w): "+
			"give this user write access to it, or name another with --data", dir, err)
	}
	for _, name := range []string{store.FileName, store.FileName + "-wal", store.FileName + "-shm", server.LogName} {
		path := filepath.Join(dir, name)
		if err := mayWrite(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write to %s (%w): give this user write access to the data folder's files",
				path, files.Reason(err))
		}
	}
	if err := tryMegabyte(existing); err != nil {
		return fmt.Errorf("the disk of the data folder %s will not take 1 MB more (%w): free some space on it",
			dir, files.Reason(err))
	}
	return nil
}

// writableFolder returns dir, or while that does not exist the folder that it
// would be made in, and says why files could not be made there.
func writableFolder(dir string) (string, error) {
	info, err := os.Stat(dir)
	switch parent := filepath.Dir(dir); {
	case errors.Is(err, fs.ErrNotExist) && parent != dir:
		return writableFolder(parent)
	case err != nil:
		return "", files.Reason(err)
	case !info.IsDir():
		return "", errors.New("not a directory")
	}
	return dir, files.Reason(mayWrite(dir))
}

// tryMegabyte really writes, since a disk's free space says nothing of a quota.
func tryMegabyte(dir string) error {
	f, err := os.CreateTemp(dir, "soldoor-*.check")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = io.CopyN(f, rand.Reader, 1<<20) // zeros might be compressed
	return cmp.Or(err, f.Sync(), f.Close())
}
