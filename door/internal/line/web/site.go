// Package web is the way in for browsers. It serves the game's page and the
// scores, and makes a line of a WebSocket that carries telnet.
package web

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
)

const (
	requestTime = 10 * time.Second
	// idleTime covers the loading of one page, so a browser soon gives up its connections.
	idleTime = 2 * time.Second
	// longestHeader leaves room for the cookies of other programs on the same site.
	longestHeader = 16 << 10
)

// A Site answers HTTP.
type Site struct {
	Config func() *config.Config
	Scores func() ([]byte, error) // makes the page, with its own security policy
	Log    *slog.Logger
	// Refused is told of each request that is turned away.
	Refused func(from, reason string)

	scores scoresCache
}

// Answer serves conn's requests until it is closed, which gives nil, or until one
// of them has made it a WebSocket.
func (s *Site) Answer(conn net.Conn) (socket *Socket) {
	l := &oneConn{Conn: conn, done: make(chan struct{})}
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			taker := &connTaker{ResponseWriter: w}
			// Deferred, so that Answer returns after a panic too.
			defer func() {
				if taker.conn != nil {
					close(l.done)
				}
			}()
			socket = s.serve(taker, r)
		}),
		ConnState: func(_ net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				close(l.done)
			}
		},
		ReadTimeout: requestTime, WriteTimeout: line.WriteTimeout, IdleTimeout: idleTime, MaxHeaderBytes: longestHeader,
		Protocols: new(http.Protocols), ErrorLog: line.HTTPLog(s.Log),
	}
	server.Protocols.SetHTTP1(true)
	_ = server.Serve(l) // always the listener's end
	return socket
}

func (s *Site) serve(w *connTaker, r *http.Request) *Socket {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	cfg := s.Config()
	v, readable := visitorOf(r, cfg.Limits.Proxies)
	refuse := func(status int, reason, words string) {
		s.Refused(v.String(), reason)
		w.Header().Set("Connection", "close")
		http.Error(w, words, status)
	}
	switch wantsSocket := r.URL.Path == "/" && strings.EqualFold(r.Header.Get("Upgrade"), "websocket"); {
	case !readable:
		refuse(http.StatusBadRequest, "X-Forwarded-For is not a list of addresses", "The proxy did not say who is calling.")
	case line.Within(cfg.Limits.Blocked, v.addr):
		refuse(http.StatusForbidden, "in limits.blocked", "This game does not take calls from your address.")
	case !v.forwarded && isRebound(r, cfg.Web.Origins):
		refuse(http.StatusForbidden, "a host name on a loopback port: list the proxy in limits.proxies, or the site in web.origins",
			"This game answers here only to localhost. Behind a proxy, the sysop must set limits.proxies.")
	case r.Method != http.MethodGet && r.Method != http.MethodHead || r.ContentLength != 0:
		w.Header().Set("Allow", "GET, HEAD")
		refuse(http.StatusMethodNotAllowed, "not a plain GET", "There is nothing here to send to.")
	case wantsSocket && !isWelcome(r, cfg.Web.Origins):
		refuse(http.StatusForbidden, "a page of a site that is not in web.origins", "This game does not take calls from that site's pages.")
	case wantsSocket:
		return upgrade(w, r, v)
	case r.URL.Path == "/scores":
		s.serveScores(w, r)
	default:
		serveFile(w, r)
	}
	return nil
}

// isWelcome reports whether a WebSocket comes from our own page, a listed site's,
// or no browser at all.
func isWelcome(r *http.Request, origins []string) bool {
	origin := strings.ToLower(r.Header.Get("Origin"))
	_, host, _ := strings.Cut(origin, "://")
	return origin == "" || host != "" && strings.EqualFold(host, r.Host) || slices.Contains(origins, origin)
}

// isRebound reports whether a stranger's name has led to a port that is meant for
// this machine alone. A browser would take our page for that stranger's own.
func isRebound(r *http.Request, origins []string) bool {
	local, isTCP := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !isTCP || !local.IP.IsLoopback() {
		return false
	}
	name := hostName(r.Host)
	if _, err := netip.ParseAddr(name); err == nil || name == "" || name == "localhost" {
		return false
	}
	return !slices.ContainsFunc(origins, func(origin string) bool {
		_, host, _ := strings.Cut(origin, "://")
		return hostName(host) == name
	})
}

func hostName(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.Trim(host, "[]"))
}

// oneConn lets net/http serve a connection that the server has already accepted
// and counted.
type oneConn struct {
	net.Conn
	first sync.Once
	done  chan struct{}
}

func (l *oneConn) Accept() (conn net.Conn, err error) {
	if l.first.Do(func() { conn = l.Conn }); conn == nil {
		<-l.done
		err = net.ErrClosed
	}
	return conn, err
}

func (l *oneConn) Addr() net.Addr { return l.LocalAddr() }

func (l *oneConn) Close() error { return nil }
