package e2e

import (
	"bytes"
	"io"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/line/linetest"
)

// A hurriedConn is a socket on which ten seconds pass in a fifth of one.
type hurriedConn struct{ *net.TCPConn }

func hurried(deadline time.Time) time.Time {
	if deadline.IsZero() {
		return deadline
	}
	return time.Now().Add(time.Until(deadline) / 50)
}

func (c hurriedConn) SetReadDeadline(at time.Time) error {
	return c.TCPConn.SetReadDeadline(hurried(at))
}

func (c hurriedConn) SetWriteDeadline(at time.Time) error {
	return c.TCPConn.SetWriteDeadline(hurried(at))
}

// A hurriedServer is served in this process, a connection at a time.
type hurriedServer struct {
	t      *testing.T
	site   *doortest.Installation
	server *door.Server
}

func serveHurried(t *testing.T) hurriedServer {
	site := doortest.NewInstallation(t, "")
	d, err := door.Open(door.Options{ConfigFile: site.Config})
	hostMust(t, err)
	t.Cleanup(func() { d.Close() })
	return hurriedServer{t: t, site: site, server: d.NewServer()}
}

// dial returns the caller's end of a hurriedConn, and a channel that is closed once it has been served.
func (s hurriedServer) dial(protocol door.Protocol) (*net.TCPConn, <-chan struct{}) {
	near, far := linetest.Pair(s.t)
	served := make(chan struct{})
	go func() {
		defer close(served)
		_ = s.server.ServeConn(s.t.Context(), hurriedConn{TCPConn: far}, protocol)
	}()
	s.t.Cleanup(func() { <-served })
	return near, served
}

func TestCallerWhoStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	s := serveHurried(t)
	conn, dropped := s.dial(door.Telnet)
	hostMust(t, conn.SetReadBuffer(4<<10))
	// It answers the probe unseen, and then asks for one redraw after another.
	go func() {
		for keys := "\x1b[1;2R\x1b[24;80R"; t.Context().Err() == nil; keys = "\x0c" {
			if _, err := io.WriteString(conn, keys); err != nil {
				return
			}
			time.Sleep(time.Millisecond)
		}
	}()
	otherConn, _ := s.dial(door.Telnet)
	other := doortest.NewTelnetCaller(t, otherConn, doortest.CP437()).Guest()
	linetest.Await(t, dropped)
	log, err := os.ReadFile(filepath.Join(s.site.Data, "soldoor.log"))
	if !bytes.Contains(log, []byte(`reason="stopped reading"`)) {
		t.Errorf("the log has (%v):\n%s", err, log)
	}
	other.Do("C", "Pass 1/5")
}

func TestARequestThatNeverEndsIsDropped(t *testing.T) {
	t.Parallel()
	conn, dropped := serveHurried(t).dial(door.Web)
	linetest.Send(t, conn, "GET / HTTP/1.1\r\nHost: localhost\r\n")
	linetest.Await(t, dropped)
	if answer, _ := io.ReadAll(conn); bytes.Contains(answer, []byte("200 OK")) {
		t.Errorf("it was answered: %s", answer)
	}
}
