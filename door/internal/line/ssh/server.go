// Package ssh makes a line of an SSH connection. It offers one shell session
// and nothing else, and lets anyone in: callers sign in to the game itself.
package ssh

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"time"

	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/line"
)

const (
	version          = "SSH-2.0-soldoor"
	handshakeTimeout = 20 * time.Second
)

var errSlowHandshake = fmt.Errorf("the SSH client did not ask for a shell within %v", handshakeTimeout)

// A Server answers SSH connections.
type Server struct {
	// The host keys as clients show them: "SHA256:" and a digest.
	Fingerprint, RSAFingerprint string

	config *ssh.ServerConfig
	log    *slog.Logger
}

// NewServer uses the host keys in dir, and makes those that are missing: Ed25519,
// and RSA for the clients built on cryptlib, such as SyncTERM. With legacy it
// takes weak algorithms too, and logs each call that uses one.
func NewServer(dir string, legacy bool, log *slog.Logger) (*Server, error) {
	key, err := loadHostKey(filepath.Join(dir, hostKeyName), newEd25519)
	if err != nil {
		return nil, err
	}
	// A client is shown one key of each type, so a sysop's own RSA key must be that one.
	rsaKey := key
	if key.PublicKey().Type() != ssh.KeyAlgoRSA {
		if rsaKey, err = loadHostKey(filepath.Join(dir, rsaHostKeyName), newRSA); err != nil {
			return nil, err
		}
	}
	config := &ssh.ServerConfig{
		ServerVersion: version,
		NoClientAuth:  true,
		// For clients that offer a password or, as SyncTERM does, a key, without
		// asking whether one is needed.
		PasswordCallback:  func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) { return nil, nil },
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return nil, nil },
	}
	config.AddHostKey(key)
	config.AddHostKey(rsaKey)
	if legacy {
		allowLegacy(&config.Config)
	} else if signer, ok := rsaKey.(ssh.AlgorithmSigner); ok {
		withoutSHA1, err := ssh.NewSignerWithAlgorithms(signer, []string{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256})
		if err != nil {
			return nil, fmt.Errorf("the SSH host key %s is not an RSA key (%w): "+
				"restore it, or delete it to have a new one made", filepath.Join(dir, rsaHostKeyName), err)
		}
		config.AddHostKey(withoutSHA1)
	}
	return &Server{
		Fingerprint:    ssh.FingerprintSHA256(key.PublicKey()),
		RSAFingerprint: ssh.FingerprintSHA256(rsaKey.PublicKey()),
		config:         config,
		log:            log,
	}, nil
}

// Open runs the handshake, up to the client's request for a shell. If it fails,
// it has closed conn.
func (s *Server) Open(conn net.Conn) (line.Line, line.Caller, error) {
	t := &transport{MeteredConn: line.Meter(conn)}
	deadline := t.cutAfter(handshakeTimeout, errSlowHandshake)
	defer deadline.Stop()
	client, channels, requests, err := ssh.NewServerConn(t, s.config)
	if err != nil {
		conn.Close()
		if needed := legacyNeeded(err); needed != "" {
			return nil, line.Caller{}, fmt.Errorf("the SSH client needs %s: set ssh.legacy = true to let it in", needed)
		}
		// The library's errors can quote the client, and so are quoted in turn.
		return nil, line.Caller{}, t.explain(fmt.Errorf("the SSH handshake failed: %.200q", err.Error()))
	}
	c := newCall(t)
	c.workers.Go(func() { ssh.DiscardRequests(requests) })
	c.workers.Go(func() { c.answer(channels) })
	start, ok := <-c.start
	if !ok {
		conn.Close()
		c.workers.Wait()
		return nil, line.Caller{}, t.explain(errors.New("the SSH client left without asking for a shell"))
	}
	if start.Type != "shell" {
		c.refuse(start)
		return nil, line.Caller{}, errors.New("the SSH client asked for a command or a subsystem, " +
			"and only the game is offered")
	}
	c.Settle()
	if used := legacyUsed(client.Conn); used != "" {
		s.log.Info("ssh.legacy was used", "from", fmt.Sprint(conn.RemoteAddr()), "algorithm", used)
	}
	handle := clean.Words(fmt.Sprintf("%.64s", client.User()))
	return c, line.Caller{Handle: handle, Encrypted: true}, nil
}
