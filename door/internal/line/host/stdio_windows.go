package host

import (
	"errors"
	"io"
	"net"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/windows"
)

const (
	cancelInterval = 5 * time.Millisecond
	cancelTries    = 100
	ctrlZ          = "\x1a"
)

func stdin() int  { return int(windows.Stdin) }
func stdout() int { return int(windows.Stdout) }

// isNull knows only of a handle that is missing, since NUL looks like a serial port.
func isNull(handle int) bool { return handle == 0 || windows.Handle(handle) == windows.InvalidHandle }

func stdioDevice() (device, error) {
	if isSocket(stdin()) && isSocket(stdout()) {
		return newWinsock(stdin(), stdout())
	}
	return &stdio{}, nil
}

// stdio is a console or a pair of pipes. Neither can be polled, so a waiting
// read is cancelled instead.
type stdio struct {
	reading, released atomic.Bool
}

func (s *stdio) Read(p []byte) (int, error) {
	s.reading.Store(true)
	defer s.reading.Store(false)
	if s.released.Load() {
		return 0, net.ErrClosed
	}
	n, err := os.Stdin.Read(p)
	// The os package takes Ctrl-Z at a console for the end of the file, raw or not.
	if errors.Is(err, io.EOF) && isRawConsole() && !s.released.Load() {
		return copy(p, ctrlZ), nil
	}
	return n, err
}

func isRawConsole() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdin, &mode) == nil && mode&windows.ENABLE_LINE_INPUT == 0
}

func (s *stdio) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

// release keeps cancelling, since a read may not have reached the kernel yet.
func (s *stdio) release() {
	s.released.Store(true)
	for try := 0; s.reading.Load() && try < cancelTries; try++ {
		_ = windows.CancelIoEx(windows.Stdin, nil)
		time.Sleep(cancelInterval)
	}
}
