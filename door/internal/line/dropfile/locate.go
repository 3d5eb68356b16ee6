package dropfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"soldoor/door/internal/files"
)

const maxFileSize = 64 << 10

// locate turns a folder, or a name in the wrong case, into a file's path.
func locate(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if found := anyCase(filepath.Dir(path), filepath.Base(path)); found != "" {
			return found, nil
		}
		return "", fmt.Errorf("drop file %s does not exist: check the path in the BBS's command for this door", path)
	case err != nil:
		return "", unreadable(path, err)
	case !info.IsDir():
		return path, nil
	}
	found, err := newest(path, func(name string) bool { return formatOf(name) != unknownFormat })
	if err != nil {
		return "", unreadable(path, err)
	}
	if found == "" {
		return "", fmt.Errorf("folder %s holds no drop file: have the BBS write a %s there", path, formatNames)
	}
	return found, nil
}

// anyCase finds the file of that name in dir, or returns "".
func anyCase(dir, name string) string {
	found, _ := newest(dir, func(other string) bool { return strings.EqualFold(other, name) })
	return found
}

// newest finds the wanted file that was written last, since those of earlier
// calls stay behind. Of files written together it takes the one that says most.
func newest(dir string, wanted func(name string) bool) (path string, err error) {
	entries, err := os.ReadDir(dir)
	var best fs.FileInfo
	for _, entry := range entries {
		if !wanted(entry.Name()) {
			continue
		}
		candidate := filepath.Join(dir, entry.Name())
		info, err := os.Stat(candidate)
		if err == nil && info.Mode().IsRegular() && (best == nil || supersedes(info, best)) {
			path, best = candidate, info
		}
	}
	return path, err
}

func supersedes(a, b fs.FileInfo) bool {
	return cmp.Or(a.ModTime().Compare(b.ModTime()), cmp.Compare(formatOf(a.Name()), formatOf(b.Name()))) > 0
}

func readSmall(path string) ([]byte, error) {
	// Look first: opening a FIFO or a serial port can wait for ever.
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("drop file %s is a pipe or a device: pass the ordinary file that the BBS writes", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(files.NewReader(f), maxFileSize+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("drop file %s, line %d: the file is too large, over %d KB; "+
			"check that it is the one that the BBS writes",
			path, max(1, len(splitLines(data))), maxFileSize>>10)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	return fmt.Errorf("drop file %s cannot be read (%w): check the path, and that the door's user may read it",
		path, files.Reason(err))
}
