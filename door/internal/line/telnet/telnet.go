// Package telnet makes a line of a telnet connection: it asks for character
// mode, the terminal type and the window size, and hides the protocol.
package telnet

import (
	"fmt"
	"net"

	"soldoor/door/internal/line"
)

// Open sends the opening offers and returns at once. The client's answers are
// handled inside Read, so Terminal only changes while someone is reading.
// If Open fails, it has closed conn.
func Open(conn net.Conn) (line.Line, error) {
	c := &call{
		Claims: line.LiveClaims(line.Terminal{WholeLines: true}),
		conn:   line.TimedConn{Conn: conn},
	}
	c.negotiator = newNegotiator(c.Claims)
	if err := c.sendReplies(); err != nil {
		conn.Close()
		return nil, fmt.Errorf("telnet negotiation failed: %w", err)
	}
	return c, nil
}

// A call has no buffer and no goroutine, so that an idle caller costs little.
type call struct {
	*line.Claims
	conn       line.TimedConn
	decoder    decoder
	negotiator negotiator
}

func (c *call) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil && len(p) > 0 {
		if n, err = c.decoder.readOnce(&c.conn, p, &c.negotiator); err == nil {
			err = c.sendReplies()
		}
	}
	return n, err
}

func (c *call) sendReplies() error {
	replies := c.negotiator.unsent
	if len(replies) == 0 {
		return nil
	}
	c.negotiator.unsent = nil
	_, err := c.conn.Write(replies)
	return err
}

func (c *call) Write(p []byte) (int, error) { return writeData(&c.conn, p) }

func (c *call) Close() error { return c.conn.Close() }
