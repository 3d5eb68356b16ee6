// Package server turns connections into calls: it listens, holds them to the
// limits, and runs each protocol's handshake. It also writes the log.
package server

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/ssh"
	"soldoor/door/internal/session"
)

const (
	// mostArriving is how many accepted connections may be waiting for the gate's
	// answer, so that a burst of them cannot take every descriptor.
	mostArriving = 8
	// sendBuffer holds many screens. Left alone, the system would keep megabytes
	// for a caller who has stopped reading.
	sendBuffer = 64 << 10
)

// A Handler runs a call until the caller leaves or ctx ends.
type Handler func(ctx context.Context, call *session.Call, log *slog.Logger)

// A Server hands the connections that it admits to a Handler.
type Server struct {
	// Scores makes the web page of the boards. Set it before the server is used.
	Scores func() ([]byte, error)
	// TrySave reports why a game could not be saved just now. Set it by then too.
	TrySave func() error
	// RealmByName returns the realm of a caller whose BBS has some of the host names in
	// rlogin.allow. Set it by then too.
	RealmByName func(caller line.Caller, names []string) (string, error)
	// Hub, if it is set by then too, answers a league's members.
	Hub Hub

	config    func() *config.Config // the settings in force
	log       *slog.Logger
	handle    Handler
	ssh       func() (*ssh.Server, error) // makes the host keys when first needed
	web       func() (*protocol, error)
	ports     []port
	hubPort   hubPort // as Listen left it
	gate      *gate
	requests  *gate // of the web's connections that are not WebSockets
	seats     session.Seats
	crew      session.Crew
	bbsNames  bbsNames
	arriving  chan struct{}
	lingering chan struct{}
	// A scanner must not be able to fill the log with refusals.
	refusalLog *rate.Limiter
}

// New returns a server that is not yet listening.
func New(cfg func() *config.Config, log *slog.Logger, handle Handler) *Server {
	s := &Server{
		config: cfg, log: log, handle: handle, gate: newGate(func() config.Limits { return cfg().Limits }),
		ssh: sync.OnceValues(func() (*ssh.Server, error) {
			return ssh.NewServer(cfg().Data, cfg().SSH.Legacy, log.With("way", "ssh"))
		}),
		arriving: make(chan struct{}, mostArriving), lingering: make(chan struct{}, mostLingering),
		refusalLog: rate.NewLimiter(1, 20),
		bbsNames:   bbsNames{awaiting: make(chan struct{}, mostAwaiting)},
	}
	s.web, s.requests = sync.OnceValues(s.webProtocol), newGate(s.requestLimits)
	s.requests.descriptors, s.requests.forProxies = s.gate.descriptors, true
	return s
}

// ServeListener answers l until ctx ends or l fails, closes it, and waits for its calls.
func (s *Server) ServeListener(ctx context.Context, l net.Listener, protocolName string) error {
	p, err := s.protocol(protocolName)
	if err != nil {
		l.Close()
		return err
	}
	return s.accept(ctx, l, p)
}

// ServeConn serves conn and closes it. The error says why no call began.
func (s *Server) ServeConn(ctx context.Context, conn net.Conn, protocolName string) error {
	p, err := s.protocol(protocolName)
	if err != nil {
		conn.Close()
		return err
	}
	return s.answer(ctx, conn, p, func() {})
}

func (s *Server) accept(ctx context.Context, l net.Listener, p *protocol) error {
	var calls sync.WaitGroup
	defer calls.Wait()
	stop := sync.OnceFunc(func() { l.Close() })
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	if p.certificates != nil {
		keeping, stopKeeping := context.WithCancel(ctx)
		defer stopKeeping()
		calls.Go(func() { p.certificates.Keep(keeping) })
	}
	for backoff := time.Duration(0); ; {
		conn, err := l.Accept()
		_, fromSystem := errors.AsType[syscall.Errno](err)
		switch {
		case err == nil:
			backoff = 0
			s.arriving <- struct{}{}
			// What went wrong with a call is in the log.
			calls.Go(func() { _ = s.answer(ctx, conn, p, sync.OnceFunc(func() { <-s.arriving })) })
		case ctx.Err() != nil:
			return nil
		case fromSystem:
			// A shortage of descriptors or of memory passes.
			s.log.Error("cannot answer a call", "way", p.name, "cause", err)
			backoff = min(max(2*backoff, 5*time.Millisecond), time.Second)
			time.Sleep(backoff)
		default:
			return err
		}
	}
}

// answer takes a connection from the gate to its end. It calls counted, perhaps
// twice, once the gate or the limit on lingering accounts for the descriptor.
func (s *Server) answer(ctx context.Context, conn net.Conn, p *protocol, counted func()) error {
	defer counted()
	defer conn.Close()
	log := s.log
	defer func() {
		if cause := recover(); cause != nil {
			log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	if socket, ok := conn.(interface{ SetWriteBuffer(int) error }); ok {
		_ = socket.SetWriteBuffer(sendBuffer)
	}
	var err error
	switch {
	case p.site != nil:
		conn, counted, err = s.awaitSocket(ctx, conn, p, counted)
		defer counted()
	case !p.forBBSes: // a BBS's address is its proof, which no header may stand in for
		conn, err = s.pastProxy(conn, p.name)
	}
	if err != nil {
		return err
	}
	remote, from := remoteAddress(conn)
	log = log.With("way", p.name, "from", remote)
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	place, names, why := s.enter(ctx, p, from, func() { cancel(session.ErrMadeRoom) }, counted)
	if why != nil {
		s.refuse(ctx, conn, p, why, counted)
		return why
	}
	defer s.gate.leave(place)
	counted()

	call, err := s.shakeHands(ctx, conn, p, names, log)
	if err != nil {
		return err
	}
	call.Caller.Addr = place.addr
	call.OnEngaged = sync.OnceFunc(func() { s.gate.keep(place) })
	if call.Caller.Realm != "" {
		call.OnEngaged() // a BBS has signed them in
	}
	s.handle(ctx, call, log)
	return nil
}

// shakeHands makes a call of a connection, given the host names that its address has in rlogin.allow.
func (s *Server) shakeHands(
	ctx context.Context, conn net.Conn, p *protocol, names []string, log *slog.Logger,
) (_ *session.Call, err error) {
	// It must not hold up a shutdown, nor keep a place that it has lost.
	opened := context.AfterFunc(ctx, func() { conn.Close() })
	defer opened()
	screened := conn
	if p.site == nil {
		if screened, err = screen(conn, func(why *refusal) { s.refuse(ctx, conn, p, why, func() {}) }); err != nil {
			return nil, err
		}
	}
	l, caller, err := p.open(screened)
	opened()
	if err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if s.refusalLog.Allow() {
			log.Info("handshake failed", "cause", err)
		}
		return nil, err
	}
	if names != nil {
		if caller.Realm, err = s.RealmByName(caller, names); err != nil {
			log.Error("cannot answer a call", "cause", err)
			return nil, err
		}
	}
	if _, isTLS := conn.(*tls.Conn); isTLS {
		caller.Encrypted = true // a program has brought the listener
	}
	return &session.Call{Way: p.name, Line: l, Caller: caller, Seats: &s.seats, Crew: &s.crew}, nil
}

// remoteAddress returns the far end for the log, and its IP address if it has one.
func remoteAddress(conn net.Conn) (string, netip.Addr) {
	remote := conn.RemoteAddr()
	if remote == nil {
		return "", netip.Addr{}
	}
	at, _ := netip.ParseAddrPort(remote.String())
	return remote.String(), at.Addr().Unmap().WithZone("")
}
