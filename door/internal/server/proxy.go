package server

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/pires/go-proxyproto"

	"soldoor/door/internal/line"
)

// proxyWait is how long a proxy has to send its header. A silent telnet client on
// the proxy's own machine waits that long for the greeting.
const proxyWait = 500 * time.Millisecond

// A peekedConn has had its first bytes looked at.
type peekedConn struct {
	net.Conn
	rest *bufio.Reader
}

// A proxiedConn has the addresses that its PROXY header gave.
type proxiedConn struct {
	*peekedConn
	remote, local net.Addr
}

func (s *Server) pastProxy(conn net.Conn, way string) (net.Conn, error) {
	proxied, err := readProxyHeader(conn, s.config().Limits.Proxies)
	if err != nil {
		remote, _ := remoteAddress(conn)
		s.logRefusal(way, remote, err.Error())
	}
	return proxied, err
}

// readProxyHeader does so if conn comes from a listed proxy and has one.
func readProxyHeader(conn net.Conn, proxies []netip.Prefix) (net.Conn, error) {
	_, from := remoteAddress(conn)
	// A header would have come before the TLS handshake, which a deadline would end.
	if _, isTLS := conn.(*tls.Conn); isTLS || !line.Within(proxies, from) {
		return conn, nil
	}
	const longestTextHeader = 108
	c := &peekedConn{Conn: conn, rest: bufio.NewReaderSize(conn, longestTextHeader)}
	switch header, err := proxyproto.ReadHeaderTimeout(conn, c.rest, proxyWait); {
	case errors.Is(err, proxyproto.ErrNoProxyProtocol):
	case err != nil:
		return nil, fmt.Errorf("cannot read the PROXY header: %w", err)
	case header.Command.IsProxy():
		if source, destination, isTCP := header.TCPAddrs(); isTCP {
			return &proxiedConn{peekedConn: c, remote: source, local: destination}, nil
		}
	}
	return c, nil
}

func (c *proxiedConn) RemoteAddr() net.Addr { return c.remote }

func (c *proxiedConn) LocalAddr() net.Addr { return c.local }

func (c *peekedConn) Read(p []byte) (int, error) { return c.rest.Read(p) }

// CloseWrite lets a refusal be read before the connection is closed.
func (c *peekedConn) CloseWrite() error {
	if socket, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		return socket.CloseWrite()
	}
	return errors.ErrUnsupported
}
