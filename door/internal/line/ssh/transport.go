package ssh

import (
	"errors"
	"sync/atomic"
	"time"

	"soldoor/door/internal/line"
)

// A transport is the connection under SSH. The library has no deadlines, so
// every limit works by closing this, and the reason is kept for the error.
type transport struct {
	*line.MeteredConn
	reason atomic.Pointer[error]
}

func (t *transport) Read(p []byte) (int, error) {
	n, err := t.MeteredConn.Read(p)
	if errors.Is(err, line.ErrFlood) {
		t.cut(err)
	}
	return n, err
}

func (t *transport) Write(p []byte) (int, error) {
	n, err := t.MeteredConn.Write(p)
	if errors.Is(err, line.ErrStalled) {
		t.cut(err)
	}
	return n, err
}

func (t *transport) cut(reason error) {
	t.reason.CompareAndSwap(nil, &reason)
	t.Close()
}

func (t *transport) cutAfter(wait time.Duration, reason error) *time.Timer {
	return time.AfterFunc(wait, func() { t.cut(reason) })
}

// explain replaces err with the reason for a cut, if there was one.
func (t *transport) explain(err error) error {
	if reason := t.reason.Load(); err != nil && reason != nil {
		return *reason
	}
	return err
}
