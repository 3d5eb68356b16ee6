package door

import (
	"context"
	"net"

	"soldoor/door/internal/server"
)

// A Protocol is what is spoken on a connection.
type Protocol string

// The protocols that a [Server] speaks.
const (
	Telnet Protocol = "telnet"
	SSH    Protocol = "ssh"
	RLogin Protocol = "rlogin" // only from the addresses and names in rlogin.allow
	Web    Protocol = "web"    // HTTP: the game's page, its WebSocket and the scores
)

// A Server answers callers on the network. All that it serves counts against one set of limits.
type Server struct {
	server *server.Server
}

// NewServer returns a server with no ports of its own, for [Server.ServeListener] and [Server.ServeConn].
func (d *Door) NewServer() *Server { return &Server{server: d.installation.NewServer()} }

// ServeListener answers the callers of l until ctx ends or l fails. It closes l,
// and returns once those calls are over: with nil, if ctx was what stopped it.
func (s *Server) ServeListener(ctx context.Context, l net.Listener, p Protocol) error {
	return s.server.ServeListener(ctx, l, string(p))
}

// ServeConn serves one caller until they leave or ctx ends, and closes conn. The
// error says why no call began, such as a refusal or a failed handshake. A
// connection that has no IP address counts as one from loopback, except for RLogin.
// On one with no buffer, such as a [net.Pipe], the far end must read while it writes.
func (s *Server) ServeConn(ctx context.Context, conn net.Conn, p Protocol) error {
	return s.server.ServeConn(ctx, conn, string(p))
}
