package line

import (
	"cmp"
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Reasons, other than a hang-up, for which a Line gives up on its caller.
var (
	ErrStalled = errors.New("the caller stopped reading")
	ErrFlood   = errors.New("the caller sent a flood of protocol messages")
)

// A TimedConn is a connection whose Write behaves as a Line's must.
type TimedConn struct {
	net.Conn

	mu     sync.Mutex
	failed error
}

// Write sends p whole, or fails after WriteTimeout. One failure is final, so
// that a farewell to a stalled caller does not wait all over again.
func (c *TimedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.failed != nil {
		return 0, c.failed
	}
	if c.failed = c.SetWriteDeadline(time.Now().Add(WriteTimeout)); c.failed != nil {
		return 0, c.failed
	}
	n, err := c.Conn.Write(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = ErrStalled
	}
	c.failed = err
	return n, err
}

// The allowance for all that a caller sends to a library, which queues keys and
// answers pings by itself. A key costs under 100 bytes.
const (
	MeteredBurst     = 256 << 10
	meteredPerSecond = 16 << 10
)

// A MeteredConn is a TimedConn that stops a flood which the limits on keys would never see.
type MeteredConn struct {
	TimedConn
	allowance *rate.Limiter
}

// Meter returns conn with a limit on its input.
func Meter(conn net.Conn) *MeteredConn {
	return &MeteredConn{TimedConn: TimedConn{Conn: conn}, allowance: rate.NewLimiter(meteredPerSecond, MeteredBurst)}
}

func (c *MeteredConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if !c.allowance.AllowN(time.Now(), n) {
		return 0, ErrFlood
	}
	return n, err
}

// The allowance for bytes that carry no key. Dragging a window's corner, the
// busiest honest use, sends under 1 KB a second.
const (
	overheadBurst     = 32 << 10
	overheadPerSecond = 4 << 10
)

// A Filter reads the keys of a stream that also carries a protocol's messages.
// It has no buffer and no goroutine, so that an idle caller costs little.
type Filter struct {
	source io.Reader
	strip  func(input []byte) (keys []byte, err error)
	// Limits on keys never see what is stripped, so a flood of it is stopped here.
	overhead *rate.Limiter
	keys     []byte // not yet read
	failed   error
}

// NewFilter returns a Filter whose strip deals with the messages in its input,
// and returns the rest. It may do so in place.
func NewFilter(source io.Reader, strip func(input []byte) (keys []byte, err error)) *Filter {
	return &Filter{source: source, strip: strip, overhead: rate.NewLimiter(overheadPerSecond, overheadBurst)}
}

func (f *Filter) Read(p []byte) (int, error) {
	for len(f.keys) == 0 && len(p) > 0 {
		if f.failed != nil {
			return 0, f.failed
		}
		n, err := f.source.Read(p)
		f.keys, f.failed = f.strip(p[:n])
		if stripped := n - len(f.keys); stripped > 0 && !f.overhead.AllowN(time.Now(), stripped) {
			err = ErrFlood
		}
		f.failed = cmp.Or(f.failed, err)
	}
	n := copy(p, f.keys)
	f.keys = f.keys[n:]
	return n, nil
}
