// Package owner keeps what root makes within reach of the user who runs the game.
// For anyone but root, and on Windows, it changes nothing.
package owner

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Give hands a file that root has made to the user and group of a data folder. The
// file is never opened, so the process keeps its locks on it.
func Give(dataDir, path string) { holderOf(dataDir).give(path) }

// MkdirAll is like [os.MkdirAll], but gives each folder that it makes to the user and
// group of a data folder, or of the folder in which that is to be made.
func MkdirAll(dataDir, dir string, perm fs.FileMode) error {
	game, existing := holderOf(dataDir), firstExisting(dir)
	if err := os.MkdirAll(dir, perm); err != nil {
		return err
	}
	for made := filepath.Clean(dir); made != existing; made = filepath.Dir(made) {
		game.give(made)
	}
	return nil
}

// firstExisting returns a path, or the nearest folder above it that is there.
func firstExisting(path string) string {
	path = filepath.Clean(path)
	_, err := os.Lstat(path)
	if parent := filepath.Dir(path); errors.Is(err, fs.ErrNotExist) && parent != path {
		return firstExisting(parent)
	}
	return path
}
