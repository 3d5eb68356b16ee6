// Package rlogin makes a line of an RLogin connection (RFC 1282), on which
// another BBS sends its caller and vouches for the name. Nothing proves that
// name, so the peer's address must be checked before Open is called.
package rlogin

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"time"

	"soldoor/door/internal/line"
)

const handshakeTimeout = 10 * time.Second

// Open reads the handshake and accepts it. The caller's realm is "rlogin:", the
// peer's address, and the BBS's tag if it sent one: "rlogin:192.0.2.7[TAG]".
// If Open fails, it has closed conn.
func Open(conn net.Conn) (line.Line, line.Caller, error) {
	c := &call{conn: line.TimedConn{Conn: conn}}
	caller, err := c.accept()
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = fmt.Errorf("it did not come within %v", handshakeTimeout)
	}
	if err != nil {
		conn.Close()
		return nil, line.Caller{}, fmt.Errorf("the RLogin handshake failed: %w", err)
	}
	return c, caller, nil
}

type call struct {
	*line.Claims
	conn     line.TimedConn
	filter   sizeFilter
	overhead line.Overhead
	keys     []byte // filtered, and not yet read
	failed   error
}

func (c *call) accept() (line.Caller, error) {
	peer, err := netip.ParseAddrPort(c.conn.RemoteAddr().String())
	if err != nil {
		return line.Caller{}, errors.New("the peer has no IP address to tell its players by")
	}
	if err := c.conn.SetReadDeadline(time.Now().Add(handshakeTimeout)); err != nil {
		return line.Caller{}, err
	}
	h, err := readHello(&c.conn)
	if err != nil {
		return line.Caller{}, err
	}
	if err := c.conn.SetReadDeadline(time.Time{}); err != nil {
		return line.Caller{}, err
	}
	if _, err := c.conn.Write([]byte{0}); err != nil {
		return line.Caller{}, err
	}
	askForSizes(c.conn.Conn)
	c.Claims = line.LiveClaims(h.terminal)
	addr := peer.Addr().Unmap()
	// The tag keeps its brackets, or 10.0.0.1 with the tag "1" would be 10.0.0.11.
	return line.Caller{Realm: "rlogin:" + addr.String() + h.tag, Name: h.alias, Addr: addr}, nil
}

func (c *call) Read(p []byte) (int, error) {
	for len(c.keys) == 0 && len(p) > 0 {
		if c.failed != nil {
			return 0, c.failed
		}
		var n int
		n, c.failed = c.conn.Read(p)
		c.keys = c.filter.appendKeys(nil, p[:n], c.resize)
		if c.failed == nil {
			c.failed = c.overhead.Spend(n - len(c.keys))
		}
	}
	n := copy(p, c.keys)
	c.keys = c.keys[n:]
	return n, nil
}

func (c *call) resize(cols, rows int) {
	c.Update(func(t *line.Terminal) { t.SetSize(cols, rows) })
}

func (c *call) Write(p []byte) (int, error) { return c.conn.Write(p) }

func (c *call) Close() error { return c.conn.Close() }
