package door

import (
	"context"
	"net"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/server"
)

// A Protocol is what is spoken on a connection.
type Protocol string

// The protocols that a [Server] speaks.
const (
	Telnet Protocol = "telnet"
	SSH    Protocol = "ssh"
	RLogin Protocol = "rlogin" // only from the addresses in rlogin.allow
	Web    Protocol = "web"    // HTTP: the game's page, its WebSocket and the scores
)

// A Server answers callers on the network. All that it serves, on its own ports
// or the program's, counts against one set of limits.
type Server struct {
	server *server.Server
}

// NewServer returns a server with no ports of its own, for [Server.ServeListener]
// and [Server.ServeConn].
func (d *Door) NewServer() *Server {
	d.presence.Serve(d.admin.ReadSettings)
	s := server.New(d.games.Config, d.log, d.serveCall)
	s.Scores, s.Hub = d.bulletins.ServedPage, d.league
	d.league.KeepInSync()
	d.backups.Start("") // a server has time for the largest database
	return &Server{s}
}

// Listen opens the configured ports. If telnetAddress is not empty it replaces
// the configured one. Serve must follow, to close them again.
func (d *Door) Listen(telnetAddress string) (*Server, error) {
	return d.ListenOn(Addresses{Telnet: telnetAddress})
}

// Addresses replace the configured ones, where they are not empty.
type Addresses struct {
	Telnet, Web string
}

// ListenOn is [Door.Listen] with more addresses to replace.
func (d *Door) ListenOn(addresses Addresses) (*Server, error) {
	// A door reads only as far as it deals, but a server has time for every line.
	if _, err := d.games.Config().DealFile.Check(); err != nil {
		return nil, err
	}
	if words, _ := d.store.Closed(); words != "" {
		d.log.Warn(admin.ClosedWarning(words))
	}
	s := d.NewServer()
	if err := s.server.Listen(addresses.Telnet, addresses.Web); err != nil {
		return nil, err
	}
	return s, nil
}

// Addr returns where "telnet", "ssh", "rlogin" or "web" listens, or nil if it is off.
func (s *Server) Addr(protocol string) net.Addr { return s.server.Addr(protocol) }

// Serve answers callers on the ports that Listen opened, until ctx ends. It then
// tells those on line, and returns once their games are saved.
func (s *Server) Serve(ctx context.Context) { s.server.Serve(ctx) }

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
