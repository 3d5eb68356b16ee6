package server

import (
	"net"
	"sync"

	"soldoor/door/internal/config"
)

// A memberListener holds the connections of a league's members to the limits.
type memberListener struct {
	net.Listener
	server   *Server
	gate     *gate
	arriving chan struct{} // has room for those that the gate has yet to count
}

func (s *Server) newMemberListener(l net.Listener) memberListener {
	members := newGate(func() config.Limits {
		return config.Limits{
			Callers:    mostRequests,
			PerAddress: mostRequestsPerAddress,
			Blocked:    s.config().Limits.Blocked,
		}
	})
	members.descriptors = s.gate.descriptors
	return memberListener{Listener: l, server: s, gate: members, arriving: make(chan struct{}, mostArriving)}
}

// Accept leaves the gate to the connection's first use, since a proxy's header has to be waited for.
func (l memberListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.arriving <- struct{}{}
	c := &memberConn{Conn: conn, server: l.server}
	c.arrive = sync.OnceValues(func() (arrival, error) {
		defer func() { <-l.arriving }()
		return l.admit(conn)
	})
	return c, nil
}

// An arrival is a connection past any PROXY header, and what gives up its place.
type arrival struct {
	conn  net.Conn
	leave func()
}

// admit has no words for those whom it refuses, since they speak only TLS.
func (l memberListener) admit(conn net.Conn) (arrival, error) {
	direct, err := l.server.pastProxy(conn, leagueWay)
	if err != nil {
		return arrival{}, err
	}
	remote, from := remoteAddress(direct)
	place, why := l.gate.enter(from, nil, func() { conn.Close() })
	if why != nil {
		l.server.logRefusal(leagueWay, remote, why.reason)
		return arrival{}, why
	}
	return arrival{conn: direct, leave: sync.OnceFunc(func() { l.gate.leave(place) })}, nil
}

type memberConn struct {
	net.Conn
	server *Server
	arrive func() (arrival, error)
	begun  bool // the first bytes have been read
}

func (c *memberConn) Read(p []byte) (int, error) {
	arrived, err := c.arrive()
	if err != nil {
		return 0, err
	}
	n, err := arrived.conn.Read(p)
	if !c.begun && proxyHeader.Match(p[:n]) {
		c.server.logRefusal(leagueWay, c.RemoteAddr().String(), notProxy.reason)
		return 0, notProxy
	}
	c.begun = true
	return n, err
}

func (c *memberConn) RemoteAddr() net.Addr {
	arrived, err := c.arrive()
	if err != nil {
		return c.Conn.RemoteAddr()
	}
	return arrived.conn.RemoteAddr()
}

func (c *memberConn) Close() error {
	err := c.Conn.Close()
	if arrived, refused := c.arrive(); refused == nil {
		arrived.leave()
	}
	return err
}
