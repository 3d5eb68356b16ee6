package ssh

import (
	"errors"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

// A wire is a connection that runs on synctest's clock. Unlike a bare pipe it
// has some slack, which SSH needs as both ends speak first.
type wire struct {
	client, server net.Conn
	frozen         chan struct{}
}

func newWire(t *testing.T) *wire {
	client, near := net.Pipe()
	far, server := net.Pipe()
	w := &wire{client, server, make(chan struct{})}
	over := make(chan struct{})
	t.Cleanup(func() { close(over) })
	relay := func(to, from net.Conn) {
		defer to.Close()
		defer from.Close()
		for buf := make([]byte, 4096); ; {
			n, err := from.Read(buf)
			select {
			case <-w.frozen:
				<-over
			default:
			}
			if _, writeErr := to.Write(buf[:n]); err != nil || writeErr != nil {
				return
			}
		}
	}
	go relay(near, far)
	go relay(far, near)
	return w
}

func expectAfter(t *testing.T, wait time.Duration, want error, f func() error) {
	t.Helper()
	start := time.Now()
	if err := f(); !errors.Is(err, want) || time.Since(start) != wait {
		t.Errorf("%v after %v, want %v after %v", err, time.Since(start), want, wait)
	}
}

func TestSilentClientTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWire(t)
		linetest.Drain(w.client)
		expectAfter(t, handshakeTimeout, errSlowHandshake, func() error {
			_, _, err := newServer(t).Open(w.server)
			return err
		})
	})
}

func TestDeadlineRunsUpToTheShell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWire(t)
		v := connect(t, w.client, w.server)
		v.session(t)
		expectAfter(t, handshakeTimeout, errSlowHandshake, func() error { return <-v.opened })
	})
}

func onWire(t *testing.T, test func(*testing.T, *wire, shell, line.Line)) {
	synctest.Test(t, func(t *testing.T) {
		w := newWire(t)
		v := connect(t, w.client, w.server)
		s := v.session(t)
		l := v.start(t, s)
		// The library's goroutines must come to rest before a write blocks: it holds a
		// mutex that they take, and the clock stands still while one waits for a mutex.
		synctest.Wait()
		test(t, w, s, l)
	})
}

func TestIdleCallOutlivesEveryDeadline(t *testing.T) {
	onWire(t, func(t *testing.T, _ *wire, s shell, l line.Line) {
		linetest.Send(t, l, "menu")
		time.Sleep(time.Hour)
		linetest.Send(t, s.keys, "q")
		linetest.Expect(t, l, "q")
	})
}

func writeForEver(l line.Line) (err error) {
	for frame := make([]byte, 32<<10); err == nil; {
		_, err = l.Write(frame)
	}
	return err
}

func TestCallerWhoNeverOpensTheWindow(t *testing.T) {
	onWire(t, func(t *testing.T, _ *wire, _ shell, l line.Line) {
		expectAfter(t, line.WriteTimeout, line.ErrStalled, func() error { return writeForEver(l) })
	})
}

func TestCallerWhoStopsReading(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire, _ shell, l line.Line) {
		close(w.frozen)
		expectAfter(t, line.WriteTimeout, line.ErrStalled, func() error { return writeForEver(l) })
	})
}

func TestCloseDoesNotWaitForADeadCaller(t *testing.T) {
	onWire(t, func(t *testing.T, w *wire, _ shell, l line.Line) {
		close(w.frozen)
		ended := linetest.Drain(l)
		expectAfter(t, closeGrace, nil, l.Close)
		if err := <-ended; !errors.Is(err, net.ErrClosed) {
			t.Errorf("Close ended Read with %v", err)
		}
	})
}

func TestFloodEndsTheCall(t *testing.T) {
	onWire(t, func(t *testing.T, _ *wire, s shell, l line.Line) {
		_, _ = s.keys.Write(make([]byte, 2*line.MeteredBurst))
		if n, err := io.Copy(io.Discard, l); !errors.Is(err, line.ErrFlood) || n > line.MeteredBurst {
			t.Errorf("%v after %d bytes", err, n)
		}
	})
}
