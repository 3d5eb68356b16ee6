package server

import (
	"io"
	"log/slog"
	"net"
	"time"
)

const (
	// So many refused callers at once get so long to hang up by themselves.
	mostLingering = 16
	lingerTime    = time.Second
)

// A refusal turns a caller away: a few words for the log, and some for them.
type refusal struct{ reason, words string }

func (r *refusal) Error() string { return "call refused: " + r.reason }

var (
	notAllowed    = &refusal{"not in rlogin.allow", "This door server does not take calls from your address."}
	full          = &refusal{"limits.callers reached", "Every line is busy. Please call again in a few minutes."}
	tooManyFrom   = &refusal{"limits.per_address reached", "There are too many calls from your address. Close one and call again."}
	noDescriptors = &refusal{"out of file descriptors: raise the limit on open files, or lower limits.callers", "The server has no room for another call just now. Please call again in a few minutes."}
	notWeb        = &refusal{"an HTTP request", "This is a game of solitaire, not a web site. Call it with a terminal program."}
)

// refuse sends a refusal's message and closes conn. It calls lingers if it is
// going to wait for the caller to hang up.
func (s *Server) refuse(conn net.Conn, why *refusal, message string, log *slog.Logger, lingers func()) {
	defer conn.Close()
	if s.refusalLog.Allow() {
		log.Warn("call refused", "reason", why.reason)
	}
	defer time.AfterFunc(lingerTime, func() { conn.Close() }).Stop()
	select {
	case s.lingering <- struct{}{}:
		defer func() { <-s.lingering }()
		lingers()
	default:
		_, _ = io.WriteString(conn, message)
		return
	}
	_, _ = io.WriteString(conn, message)
	// Closing with input unread resets the connection, which can wipe the words
	// off the caller's screen, so what a client says first is read.
	if socket, ok := conn.(interface{ CloseWrite() error }); ok {
		_ = socket.CloseWrite()
	}
	_, _ = io.CopyN(io.Discard, conn, 16<<10)
}
