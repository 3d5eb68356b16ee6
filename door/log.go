package door

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const (
	logName  = "soldoor.log"
	logLimit = 2 << 20
)

// A logFile is appended to by every node. When it is full it is copied to
// soldoor.log.1 and emptied in place, because a rename would leave the other
// nodes writing to the old file, and fails on Windows while they have it open.
type logFile struct {
	*os.File
	echo io.Writer // may be nil
}

func openLog(dir string, echo io.Writer) (*logFile, error) {
	f, err := os.OpenFile(filepath.Join(dir, logName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o660)
	if err != nil {
		return nil, fmt.Errorf("cannot write the log (%w): give this user write access to the data folder and its files", err)
	}
	return &logFile{f, echo}, nil
}

func (l *logFile) Write(entry []byte) (int, error) {
	if l.echo != nil {
		// The file is the record; a closed terminal must not cost it a line.
		_, _ = l.echo.Write(entry)
	}
	if info, err := l.Stat(); err == nil && info.Size() >= logLimit {
		l.rotate()
	}
	return l.File.Write(entry)
}

func (l *logFile) rotate() {
	old, err := os.ReadFile(l.Name())
	if err != nil || len(old) < logLimit {
		return // another node was first
	}
	// Emptying comes first: on a full disk it makes the room for the copy.
	if os.Truncate(l.Name(), 0) == nil {
		_ = os.WriteFile(l.Name()+".1", old, 0o660)
	}
}
