package web

import (
	"context"
	"net"
	"net/http"
	"reflect"
	"time"

	"soldoor/door/internal/line"
)

const (
	requestTime = 10 * time.Second
	// idleTime covers the loading of one page, so a browser soon gives up its connections.
	idleTime = 2 * time.Second
	// longestHeader leaves room for the cookies of other programs on the same site.
	longestHeader = 16 << 10
)

// A visit is one connection's time with net/http.
type visit struct {
	over   chan struct{} // closed once the connection is closed, or has been taken from net/http
	socket *Socket
}

type visitKey struct{}

// Answer serves conn's requests until it is closed, which gives nil, or until one
// of them has made it a WebSocket.
func (s *Site) Answer(conn net.Conn) *Socket {
	s.setUp.Do(func() { s.server = s.newServer() })
	if !reflect.ValueOf(conn).Comparable() {
		conn = &struct{ net.Conn }{Conn: conn} // a program's own kind, which a map could not hold
	}
	v := &visit{over: make(chan struct{})}
	s.visits.Store(conn, v)
	defer s.visits.Delete(conn)
	_ = s.server.Serve(&handOver{conn: conn}) // it returns at once, and serves conn meanwhile
	<-v.over
	return v.socket
}

func (s *Site) newServer() *http.Server {
	visitOf := func(conn net.Conn) *visit {
		v, _ := s.visits.Load(conn)
		return v.(*visit)
	}
	server := &http.Server{
		Handler: http.HandlerFunc(s.handle),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, visitKey{}, visitOf(conn))
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				close(visitOf(conn).over)
			}
		},
		ReadTimeout:    requestTime,
		WriteTimeout:   line.WriteTimeout,
		IdleTimeout:    idleTime,
		MaxHeaderBytes: longestHeader,
		Protocols:      new(http.Protocols),
		ErrorLog:       line.HTTPLog(s.Log),
	}
	server.Protocols.SetHTTP1(true)
	return server
}

func (s *Site) handle(w http.ResponseWriter, r *http.Request) {
	v := r.Context().Value(visitKey{}).(*visit)
	taker := &connTaker{ResponseWriter: w}
	// Deferred, so that Answer returns after a panic too.
	defer func() {
		if taker.conn != nil {
			close(v.over)
		}
	}()
	v.socket = s.serve(taker, r)
}

// A handOver gives net/http one connection that has already been accepted and counted.
// With no listener that lasts, a Site leaves no goroutine to be stopped.
type handOver struct {
	conn  net.Conn
	given bool
}

func (h *handOver) Accept() (net.Conn, error) {
	if h.given {
		return nil, net.ErrClosed
	}
	h.given = true
	return h.conn, nil
}

func (h *handOver) Addr() net.Addr { return h.conn.LocalAddr() }

func (h *handOver) Close() error { return nil }
