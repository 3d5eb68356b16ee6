package server

import (
	"net"
	"regexp"
	"time"
)

// requestWait is how long the greeting is held back from a silent client. A web
// client sends its request as it connects, and cannot read an answer that
// follows a greeting.
const requestWait = 30 * time.Millisecond

// httpRequest matches a request line, the start of a long one, or a TLS hello,
// and nothing that a player would type as a handle.
var httpRequest = regexp.MustCompile(`^([A-Z]+ \S+ HTTP/\d|(GET|HEAD|POST|PUT) /|\x16\x03)`)

const httpHeader = "HTTP/1.0 400 Bad Request\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"

// A screenedConn has had its first bytes read ahead, to look for an HTTP request.
type screenedConn struct {
	net.Conn
	ready chan struct{} // closed once first and err are set
	first []byte
	err   error
}

// screenForHTTP calls refuse if conn opens with an HTTP request, however late.
// It sets no deadline, since one that fires is the end of a TLS handshake or a
// WebSocket.
func screenForHTTP(conn net.Conn, refuse func()) (net.Conn, error) {
	c := &screenedConn{Conn: conn, ready: make(chan struct{})}
	isHTTP := make(chan bool, 1)
	go func() {
		defer close(c.ready)
		buffer := make([]byte, 256)
		n, err := conn.Read(buffer)
		if !httpRequest.Match(buffer[:n]) {
			c.first, c.err = buffer[:n], err
			isHTTP <- false
			return
		}
		c.err = notWeb
		isHTTP <- true
		refuse()
	}()
	select {
	case refused := <-isHTTP:
		if <-c.ready; refused {
			return nil, notWeb
		}
	case <-time.After(requestWait):
	}
	return c, nil
}

func (c *screenedConn) Read(p []byte) (int, error) {
	<-c.ready
	if len(c.first) > 0 {
		n := copy(p, c.first)
		c.first = c.first[n:]
		return n, nil
	}
	if c.err != nil {
		return 0, c.err
	}
	return c.Conn.Read(p)
}
