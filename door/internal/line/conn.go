package line

import (
	"errors"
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

// The allowance for bytes that carry no key. Dragging a window's corner, the
// busiest honest use, sends under 1 KB a second.
const (
	overheadBurst     = 32 << 10
	overheadPerSecond = 4 << 10
)

// Overhead meters the bytes that a protocol takes out of a caller's input.
// Limits on keys never see those, so a flood of them has to be stopped here.
// The zero value is a full allowance.
type Overhead struct {
	limiter *rate.Limiter
}

// Spend charges n bytes, and returns ErrFlood if the allowance has run out.
func (o *Overhead) Spend(n int) error {
	if n <= 0 {
		return nil
	}
	if o.limiter == nil {
		o.limiter = rate.NewLimiter(overheadPerSecond, overheadBurst)
	}
	if !o.limiter.AllowN(time.Now(), n) {
		return ErrFlood
	}
	return nil
}
