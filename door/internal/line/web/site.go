// Package web is the way in for browsers. It decides who may ask for what, keeps the sign-in's
// cookie, and makes a line of a WebSocket: our own page's, or one that carries telnet.
package web

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
)

// A Site answers HTTP.
type Site struct {
	Config func() *config.Config
	Pages  http.Handler // answers a GET that is for no socket
	Health http.Handler // answers /healthz
	// InClear, if set, answers every other request that has not come by HTTPS.
	InClear http.Handler
	Log     *slog.Logger
	// Refused is told of each request that is turned away.
	Refused func(from, reason string)

	grants grants
	setUp  sync.Once
	server *http.Server
	visits sync.Map // from each net.Conn that server has, to its *visit
}

func (s *Site) serve(w *connTaker, r *http.Request) *Socket {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "same-origin") // with none, a POST would not say where it is from
	cfg := s.Config()
	v, readable := visitorOf(r, cfg.Limits.Proxies)
	refuse := func(status int, reason, words string) {
		s.Refused(v.String(), reason)
		w.Header().Set("Connection", "close")
		http.Error(w, words, status)
	}
	wantsSocket := r.URL.Path == "/" && strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
	switch {
	case r.URL.Path == "/healthz" && (r.Method == http.MethodGet || r.Method == http.MethodHead):
		s.Health.ServeHTTP(w, r) // to a probe, whatever name it asks for and wherever it is
	case !readable:
		refuse(
			http.StatusBadRequest,
			"X-Forwarded-For is not a list of addresses",
			"The proxy did not say who is calling.",
		)
	case line.Within(cfg.Limits.Blocked, v.addr):
		refuse(http.StatusForbidden, "in limits.blocked", "This game does not take calls from your address.")
	case s.InClear != nil && !v.encrypted:
		s.InClear.ServeHTTP(w, r)
	case !v.forwarded && !v.encrypted && isRebound(r, cfg.Web.Origins): // no certificate has a stranger's name
		refuse(http.StatusForbidden,
			"a host name on a loopback port: list the proxy in limits.proxies, or the site in web.origins",
			"This game answers here only to localhost. Behind a proxy, the sysop must set limits.proxies.")
	case r.Method == http.MethodPost && r.URL.Path == cookieAddress && isOurOwn(r, v):
		s.serveCookie(w, r, v)
	case r.Method != http.MethodGet && r.Method != http.MethodHead || r.ContentLength != 0:
		w.Header().Set("Allow", "GET, HEAD")
		refuse(http.StatusMethodNotAllowed, "not a plain GET", "There is nothing here to send to.")
	case wantsSocket && !isWelcome(r, v, cfg.Web.Origins):
		refuse(http.StatusForbidden, "a page of a site that is not in web.origins",
			"This game does not take calls from that site's pages.")
	case wantsSocket:
		return s.upgrade(w, r, v)
	default:
		s.Pages.ServeHTTP(w, r)
	}
	return nil
}

// isWelcome reports whether a WebSocket comes from our own page, a listed site's,
// or no browser at all.
func isWelcome(r *http.Request, v visitor, origins []string) bool {
	return isOurOwn(r, v) || slices.Contains(origins, strings.ToLower(r.Header.Get("Origin")))
}

// isOurOwn reports whether a request comes from our own page, or no browser at all.
func isOurOwn(r *http.Request, v visitor) bool {
	origin := r.Header.Get("Origin")
	scheme, host, _ := strings.Cut(origin, "://")
	if v.encrypted && strings.EqualFold(scheme, "http") {
		return false // anyone on the way could have written that page
	}
	return origin == "" || host != "" && strings.EqualFold(host, r.Host)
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
