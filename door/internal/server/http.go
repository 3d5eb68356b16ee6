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

// proxyHeader matches the start of either version of a PROXY header.
var proxyHeader = regexp.MustCompile(`^(PROXY (TCP[46] \S+ |UNKNOWN)|\r\n\r\n\x00\r\nQUIT\n)`)

// misdirected returns the refusal for a connection that opens as no call does.
func misdirected(first []byte) *refusal {
	switch {
	case httpRequest.Match(first):
		return notWeb
	case proxyHeader.Match(first):
		return notProxy
	}
	return nil
}

// A screenedConn has had its first bytes read ahead, to see whether it is misdirected.
type screenedConn struct {
	net.Conn
	ready chan struct{} // closed once first and err are set
	first []byte
	err   error
}

// screen calls refuse if conn opens with an HTTP request or a PROXY header, however late.
// It sets no deadline, since one that fires is the end of a TLS handshake or a
// WebSocket.
func screen(conn net.Conn, refuse func(*refusal)) (net.Conn, error) {
	c := &screenedConn{Conn: conn, ready: make(chan struct{})}
	verdict := make(chan *refusal, 1)
	go func() {
		defer close(c.ready)
		buffer := make([]byte, 256)
		n, err := conn.Read(buffer)
		why := misdirected(buffer[:n])
		verdict <- why
		if why == nil {
			c.first, c.err = buffer[:n], err
			return
		}
		c.err = why
		refuse(why)
	}()
	select {
	case why := <-verdict:
		<-c.ready
		if why != nil {
			return nil, why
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
