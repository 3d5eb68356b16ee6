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
	l, caller, err := accept(&line.TimedConn{Conn: conn})
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = fmt.Errorf("it did not come within %v", handshakeTimeout)
	}
	if err != nil {
		conn.Close()
		return nil, line.Caller{}, fmt.Errorf("the RLogin handshake failed: %w", err)
	}
	return l, caller, nil
}

func accept(conn *line.TimedConn) (l line.Line, caller line.Caller, err error) {
	peer, err := netip.ParseAddrPort(conn.RemoteAddr().String())
	if err != nil {
		return nil, caller, errors.New("the peer has no IP address to tell its players by")
	}
	if err := conn.SetReadDeadline(time.Now().Add(handshakeTimeout)); err != nil {
		return nil, caller, err
	}
	h, err := readHello(conn)
	if err != nil {
		return nil, caller, err
	}
	if err := conn.SetReadDeadline(time.Time{}); err != nil {
		return nil, caller, err
	}
	if _, err := conn.Write([]byte{0}); err != nil {
		return nil, caller, err
	}
	askForSizes(conn.Conn)
	sizes, addr := &sizeFilter{claims: line.LiveClaims(h.terminal)}, peer.Addr().Unmap()
	l = line.Parts{Claims: sizes.claims, Reader: line.NewFilter(conn, sizes.strip), Writer: conn, Closer: conn}
	// The tag keeps its brackets, or 10.0.0.1 with the tag "1" would be 10.0.0.11.
	caller = line.Caller{Realm: Realm(addr.String()) + h.tag, Name: h.alias, Addr: addr}
	if h.tag == "" {
		// Without a tag, a BBS may have sent an alias, a real name or a password.
		caller.Privacy = line.MayBePassword
	}
	return l, caller, nil
}
