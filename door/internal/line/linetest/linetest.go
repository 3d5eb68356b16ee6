// Package linetest holds what the tests of every kind of line need.
package linetest

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"soldoor/door/internal/line"
)

// Patience bounds a wait for something that should happen at once.
const Patience = 30 * time.Second

// Pair returns both ends of a loopback connection, closed when the test ends.
func Pair(t testing.TB) (client, server *net.TCPConn) {
	t.Helper()
	listener := Listen(t)
	client, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	Must(t, err)
	t.Cleanup(func() { client.Close() })
	return client, Accept(t, listener)
}

// Listen listens on a free loopback port until the test ends.
func Listen(t testing.TB) *net.TCPListener {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	Must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// Accept takes one connection, closed when the test ends.
func Accept(t testing.TB, listener *net.TCPListener) *net.TCPConn {
	t.Helper()
	Must(t, listener.SetDeadline(time.Now().Add(Patience)))
	conn, err := listener.AcceptTCP()
	Must(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Send writes text.
func Send(t testing.TB, w io.Writer, text string) {
	t.Helper()
	_, err := io.WriteString(w, text)
	Must(t, err)
}

// Expect fails unless want is what r yields next.
func Expect(t testing.TB, r io.Reader, want string) {
	t.Helper()
	got := make([]byte, len(want))
	err := Await(t, Go(func() error {
		n, err := io.ReadFull(r, got)
		got = got[:n]
		return err
	}))
	if string(got) != want {
		t.Fatalf("read %q (%v), want %q", got, err, want)
	}
}

// Go runs f in the background, and yields its result.
func Go(f func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- f() }()
	return done
}

// Drain reads r in the background, and yields the error that ends it.
func Drain(r io.Reader) <-chan error {
	return Go(func() (err error) {
		for buf := make([]byte, 256); err == nil; {
			_, err = r.Read(buf)
		}
		return err
	})
}

// Await receives from c, and fails if nothing comes.
func Await[T any](t testing.TB, c <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-c:
	case <-time.After(Patience):
		t.Fatalf("still waiting after %v", Patience)
	}
	return value
}

// AwaitTerminal follows l's changes until its terminal is want.
func AwaitTerminal(t testing.TB, l line.Line, want line.Terminal) {
	t.Helper()
	for l.Terminal() != want {
		select {
		case <-l.Changed():
		case <-time.After(Patience):
			t.Fatalf("terminal is %+v, want %+v", l.Terminal(), want)
		}
	}
}

// CheckTerminal fails if term is outside the limits that every line promises.
func CheckTerminal(t testing.TB, term line.Terminal) {
	t.Helper()
	badType := len(term.Type) > line.MaxTypeLen ||
		strings.ContainsFunc(term.Type, func(r rune) bool { return r < ' ' || r > '~' || unicode.IsUpper(r) })
	if badType || term.Cols < 0 || term.Cols > line.MaxCols || term.Rows < 0 || term.Rows > line.MaxRows {
		t.Fatalf("terminal %+v is out of bounds", term)
	}
}

// CheckText fails unless text is UTF-8 with no control character and no padding.
func CheckText(t testing.TB, text string) {
	t.Helper()
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || text != strings.TrimSpace(text) {
		t.Fatalf("%q is not clean text", text)
	}
}

// A Script is a connection whose peer, at 192.0.2.7, sends Input in pieces of at
// most Piece bytes and hangs up. What is written to it collects in Output.
type Script struct {
	net.Conn // nil: a line needs no other method
	Input    []byte
	Piece    int
	Output   []byte
	Closed   bool
}

func (s *Script) Read(p []byte) (int, error) {
	if len(s.Input) == 0 {
		return 0, io.EOF
	}
	n := copy(p, s.Input[:min(len(s.Input), s.Piece)])
	s.Input = s.Input[n:]
	return n, nil
}

func (s *Script) Write(p []byte) (int, error) {
	s.Output = append(s.Output, p...)
	return len(p), nil
}

// Close sets Closed.
func (s *Script) Close() error {
	s.Closed = true
	return nil
}

// RemoteAddr is in the mapped form that a dual-stack listener gives.
func (s *Script) RemoteAddr() net.Addr {
	return &net.TCPAddr{IP: net.ParseIP("::ffff:192.0.2.7"), Port: 1023}
}

// SetReadDeadline does nothing, as a Script never waits.
func (s *Script) SetReadDeadline(time.Time) error { return nil }

// SetWriteDeadline does nothing, as a Script never waits.
func (s *Script) SetWriteDeadline(time.Time) error { return nil }
