package bulletin

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"time"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

const tempPrefix = ".soldoor-"

// publish replaces the bulletins that differ from those in the folder, and reports whether there were any. One that
// fails does not hold up the rest.
func (k *Keeper) publish(dir string, bulletins []file) (wrote bool, err error) {
	data := k.from.Settings.Config().Data
	_, missing := os.Stat(dir)
	if err := owner.MkdirAll(data, dir, 0o775); err != nil {
		return false, files.Reason(err)
	}
	// A folder that the sysop has made keeps the mode that they gave it.
	if missing != nil || dir == filepath.Join(data, "bulletins") {
		openToAll(dir)
	}
	for _, f := range bulletins {
		path := filepath.Join(dir, f.name)
		old, inTheWay := readOurs(path)
		if inTheWay != nil {
			if _, told := k.toldOf.LoadOrStore(path, true); !told {
				k.from.Log.Warn(inTheWay.Error())
			}
			continue
		}
		if old == f.content {
			openToAll(path)
			continue
		}
		if failure := replace(data, path, f.content); failure == nil {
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
func replace(dataDir, path, content string) error {
	temp := filepath.Join(filepath.Dir(path), tempPrefix+rand.Text())
	err := os.WriteFile(temp, []byte(content), 0o664)
	if err == nil {
		openToAll(temp)
		owner.Give(dataDir, temp)
		err = os.Rename(temp, path)
	}
	if err != nil {
		os.Remove(temp)
	}
	return err
}

// openToAll undoes a umask that is meant for the database: the BBS and the web server run as other users.
func openToAll(path string) {
	info, err := os.Stat(path)
	if err != nil {
		return
	}
	mode, read := info.Mode().Perm(), os.FileMode(0o044)
	if info.IsDir() {
		read = 0o055
	}
	if mode&read != read {
		_ = os.Chmod(path, mode|read) // some disks have no modes
	}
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
