package host

import (
	"bytes"
	"io"
	"net"
	"slices"
	"sync"
	"time"

	"golang.org/x/term"

	"soldoor/door/internal/line"
)

// A device is one system's way to move bytes on a host's channel. Write may
// take only part of what it is given.
type device interface {
	io.ReadWriter
	// release ends a waiting Read for good, so that none is left to take a
	// byte that was meant for the BBS.
	release()
}

// borrowed is a line on a device.
type borrowed struct {
	*line.Claims
	dev device

	writeMu     sync.Mutex
	writeFailed error

	closeOnce sync.Once
	closed    chan struct{}
	undo      []func() // run by Close, last first
}

func newBorrowed(dev device, claims *line.Claims) *borrowed {
	return &borrowed{Claims: claims, dev: dev, closed: make(chan struct{})}
}

func (b *borrowed) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := b.dev.Read(p)
	return n, b.explain(err)
}

// explain reduces a device's error to who ended the call. Systems report a
// hang-up as EIO, EPIPE, a reset and more, and none leaves the line usable.
func (b *borrowed) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case b.isClosed():
		return net.ErrClosed
	}
	return io.EOF
}

func (b *borrowed) isClosed() bool {
	select {
	case <-b.closed:
		return true
	default:
		return false
	}
}

// Write leaves the work to a goroutine that it can abandon: a blocking terminal
// can stall in the kernel even after it has polled as ready, and its mode is
// not ours to change.
func (b *borrowed) Write(p []byte) (int, error) {
	b.writeMu.Lock()
	defer b.writeMu.Unlock()
	if b.writeFailed != nil {
		return 0, b.writeFailed
	}
	done := make(chan error, 1)
	go func(p []byte) { done <- b.writeAll(p) }(bytes.Clone(p))
	timeout := time.NewTimer(line.WriteTimeout)
	defer timeout.Stop()
	select {
	case err := <-done:
		b.writeFailed = b.explain(err)
	case <-timeout.C:
		b.writeFailed = line.ErrStalled
	case <-b.closed:
		b.writeFailed = net.ErrClosed
	}
	if b.writeFailed != nil {
		return 0, b.writeFailed
	}
	return len(p), nil
}

// writeAll never writes zero bytes, which some Windows hosts take for a hang-up.
func (b *borrowed) writeAll(p []byte) error {
	for len(p) > 0 {
		if b.isClosed() {
			return net.ErrClosed
		}
		n, err := b.dev.Write(p)
		if err != nil {
			return err
		}
		p = p[n:]
	}
	return nil
}

func (b *borrowed) Close() error {
	b.closeOnce.Do(func() {
		close(b.closed)
		b.dev.release()
		for _, undo := range slices.Backward(b.undo) {
			undo()
		}
	})
	return nil
}

// makeRaw turns off echo, line editing and newline translation on whichever of
// standard input and output is a terminal.
func (b *borrowed) makeRaw() error {
	if term.IsTerminal(stdin()) {
		if err := b.makeHandleRaw(stdin()); err != nil {
			return err
		}
	}
	if term.IsTerminal(stdout()) {
		return b.makeOutputRaw()
	}
	return nil
}

func (b *borrowed) makeHandleRaw(handle int) error {
	found, err := term.MakeRaw(handle)
	if err != nil {
		return err
	}
	// Restoring fails only after a hang-up, when nobody is left to mind.
	b.undo = append(b.undo, func() { _ = term.Restore(handle, found) })
	return nil
}
