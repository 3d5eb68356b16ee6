package server

import (
	"context"
	"io"
	"net"
	"time"
)

const (
	// So many refused callers at once get so long to hang up by themselves.
	mostLingering = 16
	lingerTime    = 3 * time.Second
	// The others get long enough for a write that does not wait.
	hasteTime = 100 * time.Millisecond
)

// A refusal turns a caller away: a few words for the log, and some for them.
type refusal struct{ reason, words string }

func (r *refusal) Error() string { return "call refused: " + r.reason }

var (
	notAllowed = &refusal{
		reason: "not in rlogin.allow",
		words:  "This door server does not take calls from your address.",
	}
	blocked = &refusal{
		reason: "in limits.blocked",
		words:  "This game does not take calls from your address.",
	}
	full = &refusal{
		reason: "limits.callers reached",
		words:  "Every line is busy. Please call again in a few minutes.",
	}
	tooManyFrom = &refusal{
		reason: "limits.per_address reached",
		words:  "There are too many calls from your address. Close one and call again.",
	}
	noDescriptors = &refusal{
		reason: "out of file descriptors: raise the limit on open files, or lower limits.callers",
		words:  "The server has no room for another call just now. Please call again in a few minutes.",
	}
	notProxy = &refusal{
		reason: "a PROXY header that came late, or from an address not in limits.proxies",
		words:  "This game does not know your proxy. Its sysop can list it in limits.proxies.",
	}
	notWeb = &refusal{
		reason: "an HTTP request",
		words:  "This is a game of solitaire, not a web site. Call it with a terminal program.",
	}
)

func (s *Server) logRefusal(way, from, reason string) {
	if s.refusalLog.Allow() {
		s.log.Warn("call refused", "way", way, "from", from, "reason", reason)
	}
}

// refuse tells a caller why they are turned away, and closes conn. It calls
// lingers if it is going to wait for them.
func (s *Server) refuse(ctx context.Context, conn net.Conn, p *protocol, why *refusal, lingers func()) {
	defer conn.Close()
	remote, _ := remoteAddress(conn)
	s.logRefusal(p.name, remote, why.reason)
	patience := hasteTime
	select {
	case s.lingering <- struct{}{}:
		defer func() { <-s.lingering }()
		patience = lingerTime
		lingers()
	default:
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	switch {
	case why == notWeb:
		_, _ = io.WriteString(conn, httpAnswer("400 Bad Request", why.words))
	case patience == lingerTime && p.refuseSlowly != nil:
		p.refuseSlowly(conn, why.words)
	default:
		_, _ = io.WriteString(conn, p.refusal(why.words))
	}
	// Closing a socket with input unread resets it, which can wipe the words off
	// the caller's screen, so what a client says first is read.
	if socket, ok := conn.(interface{ CloseWrite() error }); ok && patience == lingerTime {
		_ = socket.CloseWrite()
		_, _ = io.CopyN(io.Discard, conn, 16<<10)
	}
}
