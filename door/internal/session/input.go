package session

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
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

var errInputEnded = errors.New("input ended")

// input is the caller's bytes, read ahead by a goroutine of its own.
type input struct {
	chunks chan string
	err    error // set before chunks is closed
}

// read starts reading. Soon after the line ends it cancels the call, which
// stops any search that the caller has left behind.
func read(ctx context.Context, l line.Line, cancel context.CancelCauseFunc, log *slog.Logger) *input {
	in := &input{chunks: make(chan string, 8)}
	go func() {
		defer func() {
			if p := recover(); p != nil {
				logPanic(log, p)
				in.err = fmt.Errorf("panic: %v", p)
			}
			close(in.chunks)
			time.AfterFunc(grace, func() { cancel(errInputEnded) })
		}()
		in.err = in.pump(ctx, l)
	}()
	return in
}

func (in *input) pump(ctx context.Context, l line.Line) error {
	limiter := rate.NewLimiter(inputPerSecond, inputBurst)
	buffer := make([]byte, chunkSize)
	for {
		n, err := l.Read(buffer)
		if !limiter.AllowN(time.Now(), n) {
			return line.ErrFlood
		}
		if n > 0 {
			select {
			case in.chunks <- string(buffer[:n]):
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		if err != nil {
			return err
		}
	}
}

func (in *input) ending() ending {
	if errors.Is(in.err, line.ErrFlood) {
		return ending{"flood", "That is more input than the game takes. Goodbye."}
	}
	return hungUp
}
