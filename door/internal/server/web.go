package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line/certificate"
	"soldoor/door/internal/line/web"
	"soldoor/door/internal/look"
	"soldoor/door/internal/page"
)

// A browser opens up to six connections to load a page. They are counted apart
// from calls, so that a visit to the scores takes nobody's line.
const (
	mostRequests           = 256
	mostRequestsPerAddress = 24
)

var errNoSocket = errors.New("the connection ended without asking for a WebSocket")

func (s *Server) webProtocol() (*protocol, error) {
	log := s.log.With("way", "web")
	certificates, err := certificate.Open(s.config(), log)
	if err != nil {
		return nil, err
	}
	site := &web.Site{
		Config:  s.config,
		Pages:   &page.Site{Config: s.config, Pictures: look.PicturesOf(s.config, log).Of, Scores: s.Scores, Log: log},
		Health:  &health{trySave: s.TrySave, log: log},
		Log:     log,
		Refused: func(from, reason string) { s.logRefusal("web", from, reason) },
	}
	p := &protocol{
		name: "web", command: "http://%[3]s/", site: site, open: web.Open,
		refusal: func(words string) string { return words + "\r\n" },
	}
	if certificates != nil {
		p.command, p.certificates, p.tls = "https://%[3]s/", certificates, certificates.TLS()
		site.InClear = certificates.InClear(sendOnToHTTPS(s.config))
	}
	return p, nil
}

// beforeSocket refuses a connection that is still HTTP.
var beforeSocket = &protocol{
	name:    "web",
	refusal: func(words string) string { return httpAnswer("503 Service Unavailable", words) },
}

func httpAnswer(status, words string) string {
	return fmt.Sprintf("HTTP/1.0 %s\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n%s\r\n", status, words)
}

// requestLimits leaves limits.blocked to the site, which sees past a proxy.
func (s *Server) requestLimits() config.Limits {
	return config.Limits{Callers: mostRequests, PerAddress: mostRequestsPerAddress, Proxies: s.config().Limits.Proxies}
}

// awaitSocket serves pages on conn until it becomes a WebSocket. That is counted as
// a request until release is called.
func (s *Server) awaitSocket(
	ctx context.Context,
	conn net.Conn,
	p *protocol,
	counted func(),
) (_ net.Conn, release func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	_, from := remoteAddress(conn)
	place, why := s.requests.enter(from, nil, cancel)
	if why != nil {
		s.refuse(ctx, conn, beforeSocket, why, counted)
		return nil, counted, why
	}
	release = sync.OnceFunc(func() { s.requests.leave(place) })
	counted()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	requests, err := s.pastProxy(conn, p.name)
	if err == nil {
		requests, err = encryptIfAsked(requests, p.tls)
	}
	if err != nil {
		return nil, release, err
	}
	if socket := p.site.Answer(requests); socket != nil {
		return socket, release, nil
	}
	return nil, release, errNoSocket
}
