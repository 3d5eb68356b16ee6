// Package telnet makes a line of a telnet connection: it asks for character
// mode, the terminal type and the window size, and hides the protocol.
package telnet

import (
	"bytes"
	"fmt"
	"io"
	"net"

	"soldoor/door/internal/line"
)

// Open sends the opening offers and returns at once. The client's answers are
// handled inside Read, so Terminal only changes while someone is reading.
// If Open fails, it has closed conn.
func Open(conn net.Conn) (line.Line, error) {
	timed, claims := &line.TimedConn{Conn: conn}, line.LiveClaims(line.Terminal{WholeLines: true})
	p := &parser{to: newNegotiator(timed, claims)}
	if err := p.to.flush(); err != nil {
		conn.Close()
		return nil, fmt.Errorf("telnet negotiation failed: %w", err)
	}
	return line.Parts{Claims: claims, Reader: line.NewFilter(timed, p.strip), Writer: Escape(timed), Closer: conn}, nil
}

// DropCommands returns r with telnet commands taken out. It answers none and
// believes none, since the options belong to the BBS that lent the line.
func DropCommands(r io.Reader) io.Reader {
	p := &parser{to: newNegotiator(io.Discard, new(line.Claims))}
	return line.NewFilter(r, p.strip)
}

// Escape returns w with every FF that is written to it doubled.
func Escape(w io.Writer) io.Writer { return escaper{Writer: w} }

type escaper struct{ io.Writer }

func (e escaper) Write(p []byte) (int, error) {
	if bytes.IndexByte(p, iac) < 0 {
		return e.Writer.Write(p)
	}
	if _, err := e.Writer.Write(bytes.ReplaceAll(p, []byte{iac}, []byte{iac, iac})); err != nil {
		return 0, err
	}
	return len(p), nil
}
