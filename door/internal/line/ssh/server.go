// Package ssh makes a line of an SSH connection. It offers one shell session
// and nothing else, and lets anyone in: callers sign in to the game itself.
package ssh

import (
	"errors"
	"fmt"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"soldoor/door/internal/line"
)

const handshakeTimeout = 20 * time.Second

// The allowance for all that a client sends. The library queues unread keys and
// answers pings and key exchanges by itself, so only here can those be bounded.
// A key costs under 100 bytes.
const (
	inputBurst     = 256 << 10
	inputPerSecond = 16 << 10
)

var errSlowHandshake = fmt.Errorf("the SSH client did not ask for a shell within %v", handshakeTimeout)

// A Server answers SSH connections under one host key.
type Server struct {
	config      *ssh.ServerConfig
	fingerprint string
}

// NewServer uses the host key in keyFile, and makes an Ed25519 key there if
// the file does not exist.
func NewServer(keyFile string) (*Server, error) {
	key, err := loadHostKey(keyFile)
	if err != nil {
		return nil, err
	}
	config := &ssh.ServerConfig{
		ServerVersion: "SSH-2.0-soldoor",
		NoClientAuth:  true,
		// For clients that send a password without asking whether one is needed.
		PasswordCallback: func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) { return nil, nil },
	}
	config.AddHostKey(key)
	return &Server{config: config, fingerprint: ssh.FingerprintSHA256(key.PublicKey())}, nil
}

// Fingerprint names the host key as clients show it: "SHA256:" and a digest.
func (s *Server) Fingerprint() string { return s.fingerprint }

// Open runs the handshake, up to the client's request for a shell. If it fails,
// it has closed conn.
func (s *Server) Open(conn net.Conn) (line.Line, error) {
	t := &transport{
		TimedConn: line.TimedConn{Conn: conn},
		input:     rate.NewLimiter(inputPerSecond, inputBurst),
	}
	deadline := t.cutAfter(handshakeTimeout, errSlowHandshake)
	defer deadline.Stop()
	_, channels, requests, err := ssh.NewServerConn(t, s.config)
	if err != nil {
		conn.Close()
		// The library's errors can quote the client, and so are quoted in turn.
		return nil, t.explain(fmt.Errorf("the SSH handshake failed: %.200q", err.Error()))
	}
	c := newCall(t)
	c.workers.Go(func() { c.answer(channels, requests) })
	start, ok := <-c.start
	if !ok {
		c.hangUp()
		return nil, t.explain(errors.New("the SSH client left without asking for a shell"))
	}
	if start.Type != "shell" {
		c.refuse(start)
		return nil, errors.New("the SSH client asked for a command or a subsystem, and only the game is offered")
	}
	c.Settle()
	return c, nil
}
