package server

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line/certificate"
)

// mostInLobby leaves the upgrade its descriptors.
const mostInLobby = 200

// A Lobby has the ports while the game cannot start yet. Callers are told why, and wait
// there until a Server takes them over.
type Lobby struct {
	ports     []io.Closer
	accepting sync.WaitGroup

	mu      sync.Mutex
	waiting map[net.Conn]string // with its protocol
}

// OpenLobby takes the addresses that [Server.Listen] will, and leaves their faults to it.
func OpenLobby(cfg *config.Config, telnetAddress, webAddress, words string) *Lobby {
	l := &Lobby{waiting: map[net.Conn]string{}}
	l.hold("telnet", cmp.Or(telnetAddress, cfg.Telnet.Listen), words+"\r\n")
	// RLogin's clients show what follows a zero byte. SSH's show nothing before its handshake.
	l.hold("rlogin", cfg.RLogin.Listen, "\x00"+words+"\r\n")
	l.hold("ssh", cfg.SSH.Listen, "")
	browsers, inClear := webAddresses(cfg.Web, webAddress)
	sendAway := comeBack(cfg, words)
	l.answer(browsers, sendAway)
	l.answer(inClear, sendAway)
	return l
}

// comeBack has a browser ask again by itself. It shows the certificate that is on the disk, and asks for no other.
func comeBack(cfg *config.Config, words string) func(net.Conn) {
	var settings *tls.Config
	if stored, _ := certificate.Stored(cfg); stored != nil {
		settings = &tls.Config{Certificates: []tls.Certificate{*stored}}
	}
	answer := func(conn net.Conn) {
		const patience, longestRequest = 5 * time.Second, 32 << 10
		defer time.AfterFunc(patience, func() { conn.Close() }).Stop()
		defer conn.Close()
		visitor, err := readProxyHeader(conn, cfg.Limits.Proxies)
		if err == nil {
			visitor, err = encryptIfAsked(visitor, settings)
		}
		if err != nil {
			return
		}
		defer visitor.Close()
		if _, err := http.ReadRequest(bufio.NewReader(io.LimitReader(visitor, longestRequest))); err == nil {
			_, _ = io.WriteString(visitor, httpAnswer("503 Service Unavailable\r\nRefresh: 3\r\nRetry-After: 3", words))
		}
	}
	var visits errgroup.Group
	visits.SetLimit(mostInLobby)
	return func(conn net.Conn) {
		visits.Go(func() error {
			answer(conn)
			return nil
		})
	}
}

func (l *Lobby) listen(address string) net.Listener {
	if address == "" {
		return nil
	}
	port, err := net.Listen("tcp", address)
	if err != nil {
		return nil
	}
	l.ports = append(l.ports, port)
	return port
}

func (l *Lobby) hold(protocol, address, greeting string) {
	l.answer(address, func(conn net.Conn) {
		_, _ = io.WriteString(conn, greeting) // a new socket has room for it
		l.seat(conn, protocol)
	})
}

func (l *Lobby) answer(address string, take func(net.Conn)) {
	port := l.listen(address)
	if port == nil {
		return
	}
	l.accepting.Go(func() {
		for {
			conn, err := port.Accept()
			if err != nil {
				return
			}
			take(conn)
		}
	})
}

func (l *Lobby) seat(conn net.Conn, protocol string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.waiting) >= mostInLobby {
		conn.Close()
		return
	}
	l.waiting[conn] = protocol
}

// FreePorts lets nobody else in.
func (l *Lobby) FreePorts() {
	for _, port := range l.ports {
		port.Close()
	}
	l.accepting.Wait()
}

// Serve follows FreePorts. It has a server answer those who have waited, under its limits,
// and returns when their calls are over.
func (l *Lobby) Serve(ctx context.Context, s *Server) {
	var calls sync.WaitGroup
	for conn, protocol := range l.waiting {
		// What went wrong with a call is in the log.
		calls.Go(func() { _ = s.ServeConn(ctx, conn, protocol) })
	}
	calls.Wait()
}

// Close hangs up on any who are still there.
func (l *Lobby) Close() {
	l.FreePorts()
	for conn := range l.waiting {
		conn.Close()
	}
}
