package host

import (
	"net"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/windows"
)

const (
	cancelInterval = 5 * time.Millisecond
	cancelTries    = 100
)

func stdin() int  { return int(windows.Stdin) }
func stdout() int { return int(windows.Stdout) }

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
	return os.Stdin.Read(p)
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
