package ssh

import (
	"errors"
	"math"
	"sync"

	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/line"
)

var errClientStderr = errors.New("the SSH client sent data outside its input stream")

// The payloads of pty-req and window-change (RFC 4254, 6.2 and 6.7).
type (
	ptyRequest struct {
		Term       string
		Cols, Rows uint32
		Rest       []byte `ssh:"rest"`
	}
	windowChange struct {
		Cols, Rows uint32
		Rest       []byte `ssh:"rest"`
	}
)

// answer gives a client one session, and turns down all else that it opens.
// Every queue must be drained without waiting for the client, or the library's
// reader would block and be left behind. A reply that cannot be sent needs no
// handling, as the queues then close.
func (c *call) answer(channels <-chan ssh.NewChannel) {
	defer close(c.start)
	var serving sync.WaitGroup
	defer serving.Wait()
	for channel := range channels {
		if channel.ChannelType() != "session" || c.session != nil {
			_ = channel.Reject(ssh.Prohibited, "only one game session is offered")
		} else if session, requests, err := channel.Accept(); err != nil {
			c.transport.Close()
		} else {
			c.session = session
			serving.Go(func() { c.serve(requests) })
			serving.Go(c.watchStderr)
		}
	}
}

// serve answers the session's requests, and ends the connection with it.
func (c *call) serve(requests <-chan *ssh.Request) {
	started := false
	for request := range requests {
		started = c.answerSession(request, started)
	}
	c.transport.Close()
}

// No client writes to stderr, but the library would keep whatever one did.
func (c *call) watchStderr() {
	if n, _ := c.session.Stderr().Read(make([]byte, 1)); n > 0 {
		c.transport.cut(errClientStderr)
	}
}

// answerSession handles one request, and reports whether the session has started.
func (c *call) answerSession(request *ssh.Request, started bool) bool {
	granted := false
	switch request.Type {
	case "shell", "exec", "subsystem":
		if started {
			break
		}
		if request.Type == "shell" {
			_ = request.Reply(true, nil)
		}
		c.start <- request
		return true
	case "pty-req":
		var pty ptyRequest
		granted = !started && ssh.Unmarshal(request.Payload, &pty) == nil
		if granted {
			c.Update(func(t *line.Terminal) {
				*t = line.Terminal{}
				t.SetType(pty.Term)
				t.SetSize(cells(pty.Cols), cells(pty.Rows))
			})
		}
	case "window-change":
		var size windowChange
		granted = ssh.Unmarshal(request.Payload, &size) == nil
		if granted {
			c.Update(func(t *line.Terminal) { t.SetSize(cells(size.Cols), cells(size.Rows)) })
		}
	}
	_ = request.Reply(granted, nil)
	return started
}

// cells keeps a claimed size positive where int has 32 bits.
func cells(n uint32) int { return int(min(n, math.MaxInt32)) }
