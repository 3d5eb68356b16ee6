package server

import (
	"bytes"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	echoBacklog = 4096 // entries
	// echoGrace is how long a reader who is behind may hold up the exit.
	echoGrace = 500 * time.Millisecond
)

// An echo copies log entries to a writer that may stall, such as a pipe that
// nobody reads or a terminal after Ctrl-S. It loses entries rather than wait.
type echo struct {
	entries chan []byte
	lost    atomic.Int64
	done    chan struct{}
}

func newEcho(w io.Writer) *echo {
	e := &echo{entries: make(chan []byte, echoBacklog), done: make(chan struct{})}
	go func() {
		defer close(e.done)
		for entry := range e.entries {
			// The file is the record, so a failure here is nobody's loss.
			_, _ = w.Write(entry)
			if len(e.entries) == 0 && e.lost.Load() > 0 {
				log := slog.New(slog.NewTextHandler(w, nil))
				log.Warn("this copy of the log fell behind; "+LogName+" is whole", "lines_lost", e.lost.Swap(0))
			}
		}
	}()
	return e
}

func (e *echo) add(entry []byte) {
	select {
	case e.entries <- bytes.Clone(entry):
	default:
		e.lost.Add(1)
	}
}

func (e *echo) close() {
	close(e.entries)
	select {
	case <-e.done:
	case <-time.After(echoGrace):
	}
}
