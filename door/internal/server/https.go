package server

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"soldoor/door/internal/config"
)

// firstByteWait is as long as a request may take.
const firstByteWait = 10 * time.Second

// encryptIfAsked lets one port take both HTTPS and the plain HTTP that is to be sent on to it.
// With nil settings, or a connection that a program has brought encrypted, it changes nothing.
func encryptIfAsked(conn net.Conn, settings *tls.Config) (net.Conn, error) {
	if _, isTLS := conn.(*tls.Conn); isTLS || settings == nil {
		return conn, nil
	}
	const handshakeRecord, smallestBuffer = 0x16, 16
	peeked := &peekedConn{Conn: conn, rest: bufio.NewReaderSize(conn, smallestBuffer)}
	_ = conn.SetReadDeadline(time.Now().Add(firstByteWait))
	first, err := peeked.rest.Peek(1)
	_ = conn.SetReadDeadline(time.Time{})
	switch {
	case err != nil:
		return nil, err
	case first[0] == handshakeRecord:
		return tls.Server(peeked, settings), nil
	}
	return peeked, nil
}

// sendOnToHTTPS answers all that comes in clear, so that no password is ever asked for that way.
func sendOnToHTTPS(cfg func() *config.Config) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		page := secureAddress(cfg().Web, r.Host)
		if page == "" || r.Header.Get("Upgrade") != "" {
			http.Error(w, "This game answers only by HTTPS. A WebSocket needs wss://.", http.StatusForbidden)
			return
		}
		// A browser would remember a permanent one after the sysop had changed the settings.
		http.Redirect(w, r, page+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusTemporaryRedirect)
	}
}

// secureAddress returns the page's, for one who has asked a host for it in clear, or "" if
// that cannot be told. A port that they have named takes HTTPS too.
func secureAddress(web config.Web, host string) string {
	asked := url.URL{Host: host}
	name := cmp.Or(web.Domain, asked.Hostname())
	if web.URL != "" || name == "" {
		return web.URL
	}
	port := asked.Port()
	if port == "" || port == "80" {
		port = "443"
	}
	return "https://" + strings.TrimSuffix(net.JoinHostPort(name, port), ":443") + "/"
}
