package door

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"soldoor/door/internal/session"
)

const (
	// So many refused callers at once get so long to hang up by themselves.
	mostLingering = 16
	lingerTime    = 500 * time.Millisecond
	// sendBuffer holds many screens. Left alone, the system would keep megabytes
	// for a caller who has stopped reading.
	sendBuffer = 64 << 10
)

// A Server answers callers on the network.
type Server struct {
	door      *Door
	ways      []*way
	gate      *gate
	lingering *semaphore.Weighted
	strain    session.Strain
	calls     sync.WaitGroup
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
		gate: newGate(d.config.Limits), lingering: semaphore.NewWeighted(mostLingering),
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
	var backoff time.Duration
	for {
		conn, err := w.listener.AcceptTCP()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil {
			s.door.log.Error("cannot answer a call", "way", w.name, "cause", err)
			backoff = min(max(2*backoff, 5*time.Millisecond), time.Second)
			time.Sleep(backoff)
			continue
		}
		backoff = 0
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

// refuse never waits: a few words always fit in a new connection's buffer.
func (s *Server) refuse(conn *net.TCPConn, w *way, why *refusal) {
	if s.refusalLog.Allow() {
		s.door.log.Warn("call refused", "way", w.name, "from", conn.RemoteAddr().String(), "reason", why.reason)
	}
	_ = conn.SetDeadline(time.Now().Add(lingerTime))
	_, _ = io.WriteString(conn, w.refusalPrefix+why.words+"\r\n")
	if !s.lingering.TryAcquire(1) {
		conn.Close()
		return
	}
	// Closing with input unread resets the connection, which can wipe the words
	// off the caller's screen, so what a client says first is read.
	s.calls.Go(func() {
		defer s.lingering.Release(1)
		defer conn.Close()
		_ = conn.CloseWrite()
		_, _ = io.CopyN(io.Discard, conn, 4<<10)
	})
}

func (s *Server) answer(ctx context.Context, conn *net.TCPConn, w *way) {
	log := s.door.log.With("way", w.name, "from", conn.RemoteAddr().String())
	defer containPanic(log)
	defer conn.Close()
	_ = conn.SetWriteBuffer(sendBuffer)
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
	s.door.serveCall(ctx, session.Call{Line: l, Caller: caller, Strain: &s.strain}, log)
}
