package server

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"soldoor/door/internal/config"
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
	if port := l.listen(cmp.Or(webAddress, cfg.Web.Listen)); port != nil {
		site := &http.Server{ReadHeaderTimeout: 5 * time.Second, Handler: comeBack(words)}
		l.ports = append(l.ports, site)
		l.accepting.Go(func() { _ = site.Serve(port) })
	}
	return l
}

// comeBack has a browser ask again by itself.
func comeBack(words string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Refresh", "3")
		w.Header().Set("Retry-After", "3")
		http.Error(w, words, http.StatusServiceUnavailable)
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
			_, _ = io.WriteString(conn, greeting) // a new socket has room for it
			l.seat(conn, protocol)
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
