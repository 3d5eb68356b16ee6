package server

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"soldoor/door/internal/owner"
)

// LogName is the log's name in the data folder.
const LogName = "soldoor.log"

const logLimit = 2 << 20

// A Log is appended to by every node. When it is full it is copied to
// soldoor.log.1 and emptied in place, because a rename fails on Windows while
// other nodes have it open.
type Log struct {
	path string
	echo *echo // may be nil

	mu     sync.Mutex
	file   *os.File
	opened os.FileInfo // nil once closed
}

// OpenLog opens the log in dir. If copyTo is not nil it gets each entry too, but
// is never waited for.
func OpenLog(dir string, copyTo io.Writer) (*Log, error) {
	l := &Log{path: filepath.Join(dir, LogName)}
	if err := l.open(); err != nil {
		return nil, fmt.Errorf("cannot write the log (%w): "+
			"give this user write access to the data folder and its files", err)
	}
	if copyTo != nil {
		l.echo = newEcho(copyTo)
	}
	return l, nil
}

// open keeps the file that it has if it cannot get the new one.
func (l *Log) open() error {
	f, err := os.OpenFile(l.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o660)
	if err != nil {
		return err
	}
	owner.Give(filepath.Dir(l.path), l.path)
	info, err := f.Stat()
	if err != nil {
		f.Close()
		return err
	}
	if l.file != nil {
		l.file.Close()
	}
	l.file, l.opened = f, info
	return nil
}

func (l *Log) Write(entry []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.opened == nil {
		return 0, os.ErrClosed
	}
	if l.echo != nil {
		l.echo.add(entry)
	}
	switch info, err := os.Stat(l.path); {
	case err != nil || !os.SameFile(info, l.opened):
		// The sysop has moved or deleted it, and it would grow unseen.
		_ = l.open()
	case info.Size() >= logLimit:
		l.rotate()
	}
	return l.file.Write(entry)
}

func (l *Log) rotate() {
	old, err := os.ReadFile(l.path)
	if err != nil || len(old) < logLimit {
		return // another node was first
	}
	// Emptying comes first: on a full disk it makes the room for the copy.
	if os.Truncate(l.path, 0) == nil {
		_ = os.WriteFile(l.path+".1", old, 0o660)
		owner.Give(filepath.Dir(l.path), l.path+".1")
	}
}

// Close gives the copy a moment to catch up.
func (l *Log) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.echo != nil && l.opened != nil {
		l.echo.close()
	}
	l.opened = nil
	return l.file.Close()
}
