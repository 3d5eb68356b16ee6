package inuse

import (
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"soldoor/door/internal/owner"
)

const (
	inUsePrefix  = "soldoor.in-use."
	oustedPrefix = "soldoor.ousted."
)

// A mark is a process's file. Its name says all, so it needs no room on a full disk.
type mark struct {
	dir string
	machine
	process string
}

func newMark(dir string, here machine) mark {
	return mark{dir: dir, machine: here, process: rand.Text()[:10]}
}

func (m mark) name() string { return m.id + "." + m.process + "." + url.QueryEscape(m.host) }

func (m mark) path() string { return filepath.Join(m.dir, inUsePrefix+m.name()) }

func (m mark) oustedPath() string { return filepath.Join(m.dir, oustedPrefix+m.name()) }

func marksIn(dir, prefix string) (marks []mark) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name, isMark := strings.CutPrefix(entry.Name(), prefix)
		parts := strings.SplitN(name, ".", 3)
		if !isMark || len(parts) < 3 {
			continue
		}
		host, _ := url.QueryUnescape(parts[2])
		if m := (mark{dir: dir, machine: machine{id: parts[0], host: host}, process: parts[1]}); m.name() == name {
			marks = append(marks, m)
		}
	}
	return marks
}

// rivals returns the marks of other machines.
func (m mark) rivals() (rivals []mark) {
	for _, other := range marksIn(m.dir, inUsePrefix) {
		if other.id != m.id {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

func (m mark) create() {
	if os.WriteFile(m.path(), nil, 0o644) == nil {
		_ = os.Chmod(m.path(), 0o644) // another machine's user must be able to watch it
		owner.Give(m.dir, m.path())
	}
}

func (m mark) remove() {
	_ = os.Remove(m.path())
	_ = os.Remove(m.oustedPath())
}

func (m mark) isOusted() bool {
	_, err := os.Stat(m.oustedPath())
	return err == nil
}

// beaten opens the file, since only that makes NFS ask the server afresh.
func (m mark) beaten() (time.Time, error) {
	file, err := os.Open(m.path())
	if err != nil {
		return time.Time{}, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

// sweep deletes what this machine's killed processes, and ousted ones, left long ago.
func (m mark) sweep() {
	for _, other := range marksIn(m.dir, inUsePrefix) {
		if other.id == m.id && other != m {
			removeIfOld(other.path())
		}
	}
	for _, other := range marksIn(m.dir, oustedPrefix) {
		removeIfOld(other.oustedPath())
	}
}

func removeIfOld(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > forgetAfter {
		_ = os.Remove(path)
	}
}
