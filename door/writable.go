package door

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/store"
)

// checkDataFolder returns the error that Open would meet for want of access.
func checkDataFolder(dir string) error {
	if err := checkFolder(dir); err != nil {
		return fmt.Errorf("cannot write to the data folder %s (%w): give this user write access to it, or name another with --data", dir, err)
	}
	for _, name := range []string{store.FileName, store.FileName + "-wal", store.FileName + "-shm", logName} {
		path := filepath.Join(dir, name)
		if err := mayWrite(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write to %s (%w): give this user write access to the data folder's files", path, reason(err))
		}
	}
	return nil
}

// checkFolder says why files could not be made in dir, which need not exist yet.
func checkFolder(dir string) error {
	info, err := os.Stat(dir)
	switch parent := filepath.Dir(dir); {
	case errors.Is(err, fs.ErrNotExist) && parent != dir:
		return checkFolder(parent)
	case err != nil:
		return reason(err)
	case !info.IsDir():
		return errors.New("not a directory")
	}
	return reason(mayWrite(dir))
}
