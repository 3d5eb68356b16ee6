package door

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"sync"
	"syscall"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/session"
)

// A Server answers callers on the network.
type Server struct {
	door  *Door
	ways  []*way
	gate  gate
	calls sync.WaitGroup
	// A scanner must not be able to fill the log with refusals.
	refusalLog *rate.Limiter
}

// Listen opens the configured ports. If telnetAddress is not empty it replaces
// the configured one. Serve must follow, to close them again.
func (d *Door) Listen(telnetAddress string) (*Server, error) {
	ways, err := d.ways(telnetAddress)
	if err != nil {
		return nil, err
	}
	for i, w := range ways {
		if err := w.listen(); err != nil {
			for _, opened := range ways[:i] {
				opened.listener.Close()
			}
			return nil, err
		}
	}
	return &Server{
		door: d, ways: ways, refusalLog: rate.NewLimiter(1, 20),
		gate: gate{limits: d.config.Limits, byOrigin: map[netip.Prefix]int{}},
	}, nil
}

// Addr returns where "telnet", "ssh" or "rlogin" listens, or nil if it is off.
func (s *Server) Addr(protocol string) net.Addr {
	for _, w := range s.ways {
		if w.name == protocol {
			return w.listener.Addr()
		}
	}
	return nil
}

// Serve answers callers until ctx ends. It then tells those on line, and
// returns once their games are saved.
func (s *Server) Serve(ctx context.Context) {
	log := s.door.log
	for _, warning := range s.door.config.Warnings() {
		log.Warn(warning)
	}
	log.Info("starting", "data", s.door.config.Data)
	for _, w := range s.ways {
		entry := log.With("way", w.name, "address", w.listener.Addr().String(), "connect", w.connectCommand())
		if w.hostKey != "" {
			entry = entry.With("host_key", w.hostKey)
		}
		entry.Info("listening")
		s.calls.Go(func() { s.accept(ctx, w) })
	}
	<-ctx.Done()
	for _, w := range s.ways {
		w.listener.Close()
	}
	s.calls.Wait()
	log.Info("stopped")
}

func (s *Server) accept(ctx context.Context, w *way) {
	// One descriptor is held back, to be given up when they run out, so that a
	// caller can be told why rather than left waiting.
	spare, _ := os.Open(os.DevNull)
	defer func() { spare.Close() }()
	var backoff time.Duration
	for {
		conn, err := w.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case (errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)) && spare != nil:
			spare.Close()
			spare = nil
			continue
		case err != nil:
			s.door.log.Error("cannot answer a call", "way", w.name, "cause", err)
			backoff = min(max(2*backoff, 5*time.Millisecond), time.Second)
			time.Sleep(backoff)
			continue
		}
		backoff = 0
		if spare == nil {
			if spare, err = os.Open(os.DevNull); err != nil {
				s.refuse(conn, w, noDescriptors)
				spare, _ = os.Open(os.DevNull)
				continue
			}
		}
		from := addrPort(conn.RemoteAddr()).Addr()
		if why := s.gate.enter(from, w.allow); why != nil {
			s.refuse(conn, w, why)
			continue
		}
		s.calls.Go(func() {
			defer s.gate.leave(from)
			s.answer(ctx, conn, w)
		})
	}
}

func (s *Server) refuse(conn net.Conn, w *way, why *refusal) {
	defer conn.Close()
	if s.refusalLog.Allow() {
		s.door.log.Warn("call refused", "way", w.name, "from", conn.RemoteAddr().String(), "reason", why.reason)
	}
	// Closing with input unread resets the connection, which can wipe the words
	// off the caller's screen, so what a client says first is read, briefly.
	_ = conn.SetDeadline(time.Now().Add(2 * time.Millisecond))
	_, _ = io.WriteString(conn, w.refusalPrefix+why.words+"\r\n")
	_, _ = conn.Read(make([]byte, 256))
}

func (s *Server) answer(ctx context.Context, conn net.Conn, w *way) {
	log := s.door.log.With("way", w.name, "from", conn.RemoteAddr().String())
	defer containPanic(log)
	defer conn.Close()
	// A handshake must not hold up a shutdown.
	opened := context.AfterFunc(ctx, func() { conn.Close() })
	l, caller, err := w.open(conn)
	opened()
	if err != nil {
		if s.refusalLog.Allow() {
			log.Info("handshake failed", "cause", err)
		}
		return
	}
	caller.Addr = addrPort(conn.RemoteAddr()).Addr()
	s.door.serveCall(ctx, session.Call{Line: l, Caller: caller}, log)
}
