package admin

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/server"
)

// tailBytes holds some hundreds of entries.
const tailBytes = 64 << 10

// A LogEntry is a line of the log.
type LogEntry struct {
	Time             time.Time
	IsTrouble        bool // a warning or an error
	Message, Details string
}

var logLine = regexp.MustCompile(`^time=(\S+) level=(\w+) msg=("(?:[^"\\]|\\.)*"|\S+) ?(.*)`)

// LogTail returns the log's latest entries, the newest first.
func (a *Admin) LogTail() (entries []LogEntry, err error) {
	tail, err := readTail(filepath.Join(a.Settings.Config().Data, server.LogName))
	for line := range strings.Lines(string(tail)) {
		parts := logLine.FindStringSubmatch(line)
		if parts == nil {
			continue // the first has been cut
		}
		entry := LogEntry{IsTrouble: parts[2] != "INFO", Message: parts[3], Details: parts[4]}
		if unquoted, err := strconv.Unquote(entry.Message); err == nil {
			entry.Message = unquoted
		}
		if written, err := time.Parse(time.RFC3339, parts[1]); err == nil {
			entry.Time = written.In(a.Settings.Zone())
		}
		entries = append(entries, entry)
	}
	slices.Reverse(entries)
	return entries, err
}

func readTail(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.NewSectionReader(file, max(0, info.Size()-tailBytes), tailBytes))
}
