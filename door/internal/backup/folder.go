package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
	"soldoor/door/internal/store"
)

const folderCure = "give this user write access to it, or set dir under [backup]"

// markOf returns the part of a copy's name that tells it from the sysop's own files, and
// from the copies of another installation or of one that was lost.
func markOf(secret []byte) string {
	sum := sha256.Sum256(secret)
	return hex.EncodeToString(sum[:3])
}

// filesNamed returns the paths of the plain files in a folder whose names match, in order of name.
func filesNamed(dir string, pattern *regexp.Regexp) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the folder %s: %w", dir, files.Reason(err))
	}
	var paths []string
	for _, entry := range entries {
		if entry.Type().IsRegular() && pattern.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, nil
}

// newDraft starts a copy in the backup folder, if that leaves the game room to go on.
// It needs the lock, since each such draft takes the place of one that a kill has left.
func newDraft(cfg *config.Config, outline store.Outline) (draft, error) {
	dir := cfg.Backup.Dir
	database, err := os.Stat(filepath.Join(cfg.Data, store.FileName))
	if err != nil {
		return draft{}, err
	}
	if !exists(dir) {
		if err := makeFolder(cfg.Data, dir); err != nil {
			return draft{}, fmt.Errorf("cannot make the backup folder %s (%w): %s", dir, files.Reason(err), folderCure)
		}
		shareLike(database, dir)
	}
	d := draft{path: filepath.Join(dir, "soldoor-"+markOf(outline.Secret)+".partial")}
	d.discard()
	if err := needRoom(dir, withSpare(outline.Bytes)); err != nil {
		return draft{}, fmt.Errorf("%w, or set dir under [backup]", err)
	}
	empty, err := os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return draft{}, fmt.Errorf("cannot write to the backup folder %s (%w): %s", dir, files.Reason(err), folderCure)
	}
	shareLike(database, d.path)
	owner.Give(cfg.Data, d.path)
	return d, empty.Close()
}

// makeFolder keeps other users out of the folder, but not out of those above it.
func makeFolder(data, dir string) error {
	if err := owner.MkdirAll(data, filepath.Dir(dir), 0o775); err != nil {
		return err
	}
	return owner.MkdirAll(data, dir, 0o700)
}
