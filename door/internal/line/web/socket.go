package web

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"soldoor/door/internal/line"
)

const (
	longestMessage = 16 << 10
	// closeTime is how long a browser gets to answer a goodbye.
	closeTime = 400 * time.Millisecond
	// net/http's buffers are 4 KB each. Keys are a few bytes, and most frames fit this.
	readBuffer, writeBuffer = 64, 1024
)

// subprotocols has our own page's, and then fTelnet's and VTX's.
var subprotocols = []string{pageProtocol, "binary", "telnet"}

// A Socket is the bytes inside a WebSocket's messages. Its deadlines are those of
// the connection beneath; the library's own net.Conn would lift the limit on a
// message's size, and take two timers for each caller.
type Socket struct {
	net.Conn
	ws      *websocket.Conn
	visitor visitor
	grants  *grants
	hello   *line.Hello // nil unless it is our own page
	message io.Reader   // what is left of the one being read
}

// upgrade returns nil if it has answered with an error.
func (s *Site) upgrade(w *connTaker, r *http.Request, v visitor) *Socket {
	// The origin has been checked against web.origins.
	ws, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: subprotocols, InsecureSkipVerify: true})
	if err != nil {
		return nil
	}
	ws.SetReadLimit(longestMessage)
	socket := &Socket{Conn: w.conn, ws: ws, visitor: v, grants: &s.grants}
	if ws.Subprotocol() == pageProtocol {
		socket.hello = helloOf(r, v)
	}
	return socket
}

// RemoteAddr is the caller's address, not a proxy's.
func (s *Socket) RemoteAddr() net.Addr { return s.visitor }

func (s *Socket) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil && len(p) > 0 {
		if s.message == nil {
			_, s.message, err = s.ws.Reader(context.Background())
			continue
		}
		n, err = s.message.Read(p)
		if err == io.EOF { //nolint:errorlint // a wrapped one is a hang-up in mid-message
			s.message, err = nil, nil
		}
	}
	if errors.Is(err, websocket.ErrMessageTooBig) {
		err = line.ErrFlood
	}
	return n, err
}

func (s *Socket) Write(p []byte) (int, error) {
	if err := s.ws.Write(context.Background(), websocket.MessageBinary, p); err != nil {
		return 0, err
	}
	return len(p), nil
}

// SetWriteDeadline does nothing, since each write beneath has its own, a pong's too.
func (s *Socket) SetWriteDeadline(time.Time) error { return nil }

// Close says goodbye, by which the page tells the end of a call from a lost line.
func (s *Socket) Close() error {
	defer time.AfterFunc(closeTime, func() { s.Conn.Close() }).Stop()
	return s.ws.Close(websocket.StatusNormalClosure, "")
}

// A connTaker puts a connection under a line's limits as it leaves net/http.
type connTaker struct {
	http.ResponseWriter
	conn net.Conn // set by Hijack
}

func (t *connTaker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(t.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	t.conn = conn
	limited := line.Meter(conn)
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(limited, readBuffer)
	}
	return limited, bufio.NewReadWriter(reader, bufio.NewWriterSize(limited, writeBuffer)), nil
}
