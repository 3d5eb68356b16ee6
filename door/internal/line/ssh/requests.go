package ssh

import (
	"errors"
	"math"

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

// answer handles all that a client asks for, until the connection has ended.
// It must drain every queue and never wait for the client, or the library's
// reader would block and be left behind. A reply that cannot be sent needs no
// handling, as the queues then close.
func (c *call) answer(channels <-chan ssh.NewChannel, global <-chan *ssh.Request) {
	defer close(c.start)
	var (
		session <-chan *ssh.Request
		started bool
	)
	for channels != nil || global != nil || session != nil {
		select {
		case channel, ok := <-channels:
			switch {
			case !ok:
				channels = nil
			case channel.ChannelType() != "session" || c.session != nil:
				_ = channel.Reject(ssh.Prohibited, "only one game session is offered")
			default:
				session = c.accept(channel)
			}
		case request, ok := <-global:
			if !ok {
				global = nil
				continue
			}
			_ = request.Reply(false, nil)
		case request, ok := <-session:
			if !ok {
				session = nil
				c.transport.Close()
				continue
			}
			started = c.answerSession(request, started)
		}
	}
}

func (c *call) accept(channel ssh.NewChannel) <-chan *ssh.Request {
	session, requests, err := channel.Accept()
	if err != nil {
		c.transport.Close()
		return nil
	}
	c.session = session
	// No client writes to stderr, but the library would keep whatever one did.
	c.workers.Go(func() {
		if n, _ := session.Stderr().Read(make([]byte, 1)); n > 0 {
			c.transport.cut(errClientStderr)
		}
	})
	return requests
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
		if granted = !started && ssh.Unmarshal(request.Payload, &pty) == nil; granted {
			c.Update(func(t *line.Terminal) {
				*t = line.Terminal{}
				t.SetType(pty.Term)
				t.SetSize(cells(pty.Cols), cells(pty.Rows))
			})
		}
	case "window-change":
		var size windowChange
		if granted = ssh.Unmarshal(request.Payload, &size) == nil; granted {
			c.Update(func(t *line.Terminal) { t.SetSize(cells(size.Cols), cells(size.Rows)) })
		}
	}
	_ = request.Reply(granted, nil)
	return started
}

// cells keeps a claimed size positive where int has 32 bits.
func cells(n uint32) int { return int(min(n, math.MaxInt32)) }
