package session

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/line"
)

const (
	chunkSize = 512
	// The burst takes many pasted games; no person keeps up the rate.
	inputBurst     = 16 << 10
	inputPerSecond = 1000
)

// input is the caller's bytes, read ahead by a goroutine of its own. That never
// waits for the session, so a hang-up is noticed behind any number of keys, and
// all that has been typed can be dropped.
type input struct {
	ready chan struct{} // signals that take may have something

	mu      sync.Mutex
	pending []byte
	few     [16]byte // holds a key, which the reader so need not allocate
	err     error    // why the line ended, once it has
}

// read starts reading. Soon after the line ends it cancels the call, which
// stops any search that the caller has left behind.
func read(l line.Line, cancel context.CancelCauseFunc, log *slog.Logger) *input {
	in := &input{ready: make(chan struct{}, 1)}
	go func() {
		defer func() {
			if p := recover(); p != nil {
				logPanic(log, p)
				in.put(nil, ErrHungUp)
			}
			time.AfterFunc(grace, func() { cancel(in.cause()) })
		}()
		limiter := rate.NewLimiter(inputPerSecond, inputBurst)
		buffer := make([]byte, chunkSize)
		for open := true; open; {
			n, err := l.Read(buffer)
			if !limiter.AllowN(time.Now(), n) {
				err = line.ErrFlood
			}
			open = in.put(buffer[:n], err)
		}
	}()
	return in
}

// put reports whether the line is still open.
func (in *input) put(data []byte, err error) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.pending, in.err = append(in.pending, data...), err
	if len(in.pending) > 2*inputBurst {
		in.err = line.ErrFlood
	}
	in.signal()
	return in.err == nil
}

func (in *input) signal() {
	select {
	case in.ready <- struct{}{}:
	default:
	}
}

// take returns the next bytes, if any, and is not open once none can follow.
func (in *input) take() (chunk string, open bool) {
	in.mu.Lock()
	defer in.mu.Unlock()
	n := min(len(in.pending), chunkSize)
	chunk = string(in.pending[:n])
	in.pending = in.pending[n:]
	if len(in.pending) == 0 {
		in.pending = in.few[:0]
	}
	if len(in.pending) > 0 || in.err != nil {
		in.signal()
	}
	return chunk, n > 0 || in.err == nil
}

// cause returns why the line has ended.
func (in *input) cause() error {
	in.mu.Lock()
	defer in.mu.Unlock()
	if errors.Is(in.err, line.ErrFlood) {
		return line.ErrFlood
	}
	return ErrHungUp
}
