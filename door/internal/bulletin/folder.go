package bulletin

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"time"

	"soldoor/engine/files"
)

const tempPrefix = ".soldoor-"

// publish replaces the files that differ from those in dir, and reports whether
// there were any. One that fails does not hold up the rest.
func publish(dir string, bulletins []file) (wrote bool, err error) {
	if err := os.MkdirAll(dir, 0o775); err != nil {
		return false, files.Reason(err)
	}
	for _, f := range bulletins {
		path := filepath.Join(dir, f.name)
		if old, err := os.ReadFile(path); err == nil && string(old) == f.content {
			continue
		}
		if failure := replace(path, f.content); failure == nil {
			wrote = true
		} else if err == nil {
			err = files.Reason(failure)
		}
	}
	if wrote {
		sweep(dir)
	}
	return wrote, err
}

// replace does not sync: a file that a power cut spoils differs, and is replaced.
func replace(path, content string) error {
	temp := filepath.Join(filepath.Dir(path), tempPrefix+rand.Text())
	err := os.WriteFile(temp, []byte(content), 0o664)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		os.Remove(temp)
	}
	return err
}

// sweep removes what nodes left when they were killed in mid-write.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), tempPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
