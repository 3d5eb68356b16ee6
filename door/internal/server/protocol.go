package server

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/certificate"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/line/ssh"
	"soldoor/door/internal/line/telnet"
	"soldoor/door/internal/line/web"
)

// A protocol is how a connection becomes a line, wherever it was accepted.
type protocol struct {
	name string
	// site, if set, serves pages until the connection asks for a WebSocket.
	site *web.Site
	// certificates and tls are set if the site is to be served by HTTPS.
	certificates certificate.Source
	tls          *tls.Config
	open         func(net.Conn) (line.Line, line.Caller, error)
	// refusal puts words in the form that the protocol's clients show.
	refusal func(words string) string
	// refuseSlowly, if set, does better for a client that can be waited for.
	refuseSlowly func(conn net.Conn, words string)
	// forBBSes means that only rlogin.allow may connect. A BBS has many callers,
	// so the limit for one address does not apply.
	forBBSes bool
	// For the log: the command that connects, given host, port and both, and what
	// else a caller may want to be told.
	command string
	details []slog.Attr
}

func (s *Server) protocol(name string) (*protocol, error) {
	switch name {
	case "telnet":
		return &protocol{
			name: name, command: "telnet %[1]s %[2]d",
			open: func(conn net.Conn) (line.Line, line.Caller, error) {
				l, err := telnet.Open(conn)
				return l, line.Caller{}, err
			},
			refusal: func(words string) string { return words + "\r\n" },
			refuseSlowly: func(conn net.Conn, words string) {
				_, _ = io.WriteString(conn, words+"\r\n")
				// SyncTERM shows nothing of a connection that closes as it opens.
				time.Sleep(500 * time.Millisecond)
			},
		}, nil
	case "rlogin":
		if len(s.config().RLogin.Allow) == 0 {
			return nil, errors.New("RLogin takes a BBS's word for who is calling: " +
				"list the BBS's address in allow under [rlogin]")
		}
		return &protocol{
			name: name, command: "RLogin to %[1]s port %[2]d", open: rlogin.Open, forBBSes: true,
			refusal: func(words string) string { return "\x01" + words + "\r\n" },
		}, nil
	case "web":
		return s.web()
	case "ssh":
		server, err := s.ssh()
		if err != nil {
			return nil, err
		}
		return &protocol{
			name:         name,
			command:      "ssh -p %[2]d %[1]s",
			open:         server.Open,
			refusal:      ssh.Refusal,
			refuseSlowly: server.Refuse,
			details: []slog.Attr{
				slog.String("host_key", server.Fingerprint),
				slog.String("host_key_rsa", server.RSAFingerprint),
			},
		}, nil
	}
	return nil, fmt.Errorf("there is no protocol %q: use telnet, ssh, rlogin or web", name)
}
