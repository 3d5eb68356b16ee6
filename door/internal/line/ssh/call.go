package ssh

import (
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/line"
)

// closeGrace is how long a client has to take its leave.
const closeGrace = 500 * time.Millisecond

const onlyTheGame = "This server offers a game of solitaire and nothing else. Connect without a command to play.\r\n"

// A call is one connection and its one session.
type call struct {
	*line.Claims
	transport *transport
	workers   sync.WaitGroup

	// start yields the request that starts the session, after which session is
	// set. It is closed when the connection ends.
	start   chan *ssh.Request
	session ssh.Channel

	writeMu   sync.Mutex
	closeOnce sync.Once
}

func newCall(t *transport) *call {
	return &call{
		Claims:    line.LiveClaims(line.Terminal{Graphics: line.GraphicsNone, WholeLines: true}),
		transport: t,
		start:     make(chan *ssh.Request, 1),
	}
}

func (c *call) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := c.session.Read(p)
	return n, c.transport.explain(err)
}

// Write has a timer of its own, since a client can go on reading the connection
// and yet never open the session's window.
func (c *call) Write(p []byte) (int, error) {
	c.writeMu.Lock()
	defer c.writeMu.Unlock()
	defer c.transport.cutAfter(line.WriteTimeout, line.ErrStalled).Stop()
	n, err := c.session.Write(p)
	return n, c.transport.explain(err)
}

func (c *call) Close() error {
	c.closeOnce.Do(func() { c.finish(0) })
	return nil
}

// finish ends the session, and lets the client close its side before the
// connection goes; else it would report a failure, and might lose the last screen.
func (c *call) finish(exitStatus uint32) {
	defer c.transport.cutAfter(closeGrace, net.ErrClosed).Stop()
	_, _ = c.session.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{Status: exitStatus}))
	c.session.Close()
	c.workers.Wait()
}

// refuse turns down a command or a subsystem, and ends the connection.
func (c *call) refuse(request *ssh.Request) {
	if request.Type == "exec" {
		_, _ = io.WriteString(c.session.Stderr(), onlyTheGame)
		// OpenSSH exits on a refusal without showing what came with it, so wait
		// for one round trip first.
		_, _ = c.session.SendRequest("keepalive@openssh.com", true, nil)
	}
	_ = request.Reply(false, nil)
	c.finish(1)
}
