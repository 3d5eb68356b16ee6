package server

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/pires/go-proxyproto"

	"soldoor/door/internal/line"
)

// proxyWait is how long a proxy has to send its header. A silent telnet client on
// the proxy's own machine waits that long for the greeting.
const proxyWait = 500 * time.Millisecond

// A proxiedConn has the address that its PROXY header gave.
type proxiedConn struct {
	net.Conn
	rest   *bufio.Reader
	remote net.Addr
}

// pastProxy reads the header, if conn comes from a listed proxy and has one.
func (s *Server) pastProxy(conn net.Conn, way string) (net.Conn, error) {
	remote, from := remoteAddress(conn)
	// A header would have come before the TLS handshake, which a deadline would end.
	if _, isTLS := conn.(*tls.Conn); isTLS || !line.Within(s.config().Limits.Proxies, from) {
		return conn, nil
	}
	const longestTextHeader = 108
	c := &proxiedConn{Conn: conn, rest: bufio.NewReaderSize(conn, longestTextHeader), remote: conn.RemoteAddr()}
	switch header, err := proxyproto.ReadHeaderTimeout(conn, c.rest, proxyWait); {
	case errors.Is(err, proxyproto.ErrNoProxyProtocol):
	case err != nil:
		err = fmt.Errorf("cannot read the PROXY header: %w", err)
		s.logRefusal(way, remote, err.Error())
		return nil, err
	case header.Command.IsProxy():
		if source, _, isTCP := header.TCPAddrs(); isTCP {
			c.remote = source
		}
	}
	return c, nil
}

func (c *proxiedConn) Read(p []byte) (int, error) { return c.rest.Read(p) }

func (c *proxiedConn) RemoteAddr() net.Addr { return c.remote }

// CloseWrite lets a refusal be read before the connection is closed.
func (c *proxiedConn) CloseWrite() error {
	if socket, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		return socket.CloseWrite()
	}
	return errors.ErrUnsupported
}
