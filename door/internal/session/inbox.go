package session

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/line"
	"soldoor/door/internal/page"
)

const (
	// staleAfter is how long a command may have been on its way. One that took longer was
	// held by a line that had gone silent, and its player has stopped expecting it.
	staleAfter = 3 * time.Second
	// longestSilence ends a call. A page that shows asks for an answer every few seconds.
	longestSilence = 30 * time.Second

	mostWaiting       = 64
	messageBurst      = 400
	messagesPerSecond = 50
)

// An inbox is a page's messages, read ahead by a goroutine of its own.
type inbox struct {
	begun    time.Time
	ready    chan struct{} // signals that messages may have some
	messages chan arrival
	heard    atomic.Int64 // when anything last came, by now
}

type arrival struct {
	page.Message
	stale bool
}

// now reads the call's clock, in milliseconds.
func (in *inbox) now() int64 { return time.Since(in.begun).Milliseconds() }

func (in *inbox) silence() time.Duration {
	return time.Duration(in.now()-in.heard.Load()) * time.Millisecond
}

// readPage starts reading. When the line ends it cancels the call, with the cause.
func readPage(l line.Page, cancel context.CancelCauseFunc, log *slog.Logger) *inbox {
	in := &inbox{begun: time.Now(), ready: make(chan struct{}, 1), messages: make(chan arrival, mostWaiting)}
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				logPanic(log, cause)
			}
			cancel(ErrHungUp)
		}()
		watch := time.AfterFunc(longestSilence, func() { cancel(ErrHungUp) })
		defer watch.Stop()
		if err := in.read(l, watch); errors.Is(err, line.ErrFlood) || errors.Is(err, bufio.ErrTooLong) {
			cancel(line.ErrFlood)
		}
	}()
	return in
}

func (in *inbox) read(l line.Page, watch *time.Timer) error {
	const usualMessage = 256
	limiter := rate.NewLimiter(messagesPerSecond, messageBurst)
	lines := bufio.NewScanner(l)
	lines.Buffer(make([]byte, usualMessage), page.LongestMessage)
	for lines.Scan() {
		var m page.Message
		if err := json.Unmarshal(lines.Bytes(), &m); err != nil {
			return err
		}
		if !limiter.Allow() {
			return line.ErrFlood
		}
		in.heard.Store(in.now())
		if m.Away != nil && *m.Away {
			watch.Stop() // a hidden page asks nothing
		} else {
			watch.Reset(longestSilence)
		}
		if err := in.take(l, m); err != nil {
			return err
		}
	}
	return lines.Err()
}

// take answers at once whatever is no command, since the session may be busy.
func (in *inbox) take(l line.Page, m page.Message) error {
	if m.Number == 0 {
		if _, err := l.Write(page.Update{Now: in.now()}.Encode()); err != nil || m.Away == nil {
			return err
		}
	}
	select {
	case in.messages <- arrival{Message: m, stale: m.At < in.now()-staleAfter.Milliseconds()}:
	default:
		return line.ErrFlood
	}
	select {
	case in.ready <- struct{}{}:
	default:
	}
	return nil
}
