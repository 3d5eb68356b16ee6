package ssh

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var noLog = slog.New(slog.DiscardHandler)

// testRSAKey is shared, since making one can take seconds.
var testRSAKey = sync.OnceValues(newRSA)

// keyFolder returns a folder that has an RSA host key and no other.
func keyFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	linetest.Must(t, createHostKey(filepath.Join(dir, rsaHostKeyName), testRSAKey))
	return dir
}

func newServer(t *testing.T) *Server {
	t.Helper()
	s, err := NewServer(keyFolder(t), false, noLog)
	linetest.Must(t, err)
	return s
}

// A visit is a client that is connected, while the server is still in Open.
type visit struct {
	*ssh.Client
	opened <-chan error
	line   line.Line // set once opened yields nil
}

func connect(t *testing.T, clientEnd, serverEnd net.Conn) *visit {
	t.Helper()
	s, v := newServer(t), &visit{}
	v.opened = linetest.Go(func() (err error) {
		v.line, _, err = s.Open(serverEnd)
		return err
	})
	conn, channels, requests, err := ssh.NewClientConn(clientEnd, "", &ssh.ClientConfig{
		User: "anyone", HostKeyAlgorithms: []string{ssh.KeyAlgoED25519},
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if key.Type() != ssh.KeyAlgoED25519 || ssh.FingerprintSHA256(key) != s.Fingerprint {
				return errors.New("not the announced Ed25519 key")
			}
			return nil
		},
	})
	linetest.Must(t, err)
	v.Client = ssh.NewClient(conn, channels, requests)
	t.Cleanup(func() { v.Close() })
	return v
}

func dial(t *testing.T) *visit {
	t.Helper()
	client, server := linetest.Pair(t)
	return connect(t, client, server)
}

// A shell is a session with its streams.
type shell struct {
	*ssh.Session
	keys   io.WriteCloser
	screen io.Reader
}

func (v *visit) session(t *testing.T) shell {
	t.Helper()
	session, err := v.NewSession()
	linetest.Must(t, err)
	keys, err := session.StdinPipe()
	linetest.Must(t, err)
	screen, err := session.StdoutPipe()
	linetest.Must(t, err)
	return shell{session, keys, screen}
}

func (v *visit) start(t *testing.T, s shell) line.Line {
	t.Helper()
	linetest.Must(t, s.Shell())
	linetest.Must(t, linetest.Await(t, v.opened))
	t.Cleanup(func() { v.line.Close() })
	return v.line
}

func TestCall(t *testing.T) {
	v := dial(t)
	s := v.session(t)
	linetest.Must(t, s.RequestPty("XTerm\x1b", 24, 80, nil))
	l := v.start(t, s)
	if got := l.Terminal(); got != (line.Terminal{Type: "xterm", Cols: 80, Rows: 24}) || len(l.Changed()) != 0 {
		t.Errorf("terminal %+v, with %d changes", got, len(l.Changed()))
	}
	linetest.Send(t, s.keys, "5\xff\r")
	linetest.Expect(t, l, "5\xff\r")
	linetest.Must(t, s.WindowChange(50, 1<<30))
	linetest.AwaitTerminal(t, l, line.Terminal{Type: "xterm", Cols: line.MaxCols, Rows: 50})

	ended := linetest.Drain(l)
	linetest.Send(t, l, "bye\xff")
	linetest.Must(t, l.Close())
	if err := linetest.Await(t, ended); !errors.Is(err, io.EOF) && !errors.Is(err, net.ErrClosed) {
		t.Errorf("Close ended Read with %v", err)
	}
	linetest.Expect(t, s.screen, "bye\xff")
	if err := s.Wait(); err != nil {
		t.Errorf("no exit status 0: %v", err)
	}
}

func TestAnyCredentialsReachTheSignIn(t *testing.T) {
	key, err := testRSAKey()
	linetest.Must(t, err)
	signer, err := ssh.NewSignerFromKey(key)
	linetest.Must(t, err)
	for name, c := range map[string]struct {
		method       ssh.AuthMethod
		user, handle string
	}{
		"key":       {ssh.PublicKeys(signer), "Card Shark", "Card Shark"},
		"password":  {ssh.Password("x"), "\x1b[2JAda\r\n", "Ada"},
		"long name": {ssh.Password(""), strings.Repeat("a", 5000), strings.Repeat("a", 64)},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			// SyncTERM opens with its key or password, but this client would try "none" first.
			s.config.NoClientAuth = false
			clientEnd, serverEnd := linetest.Pair(t)
			v, caller := &visit{}, line.Caller{}
			v.opened = linetest.Go(func() (err error) {
				v.line, caller, err = s.Open(serverEnd)
				return err
			})
			conn, channels, requests, err := ssh.NewClientConn(clientEnd, "", &ssh.ClientConfig{
				User: c.user, Auth: []ssh.AuthMethod{c.method}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
			})
			linetest.Must(t, err)
			v.Client = ssh.NewClient(conn, channels, requests)
			v.start(t, v.session(t))
			if caller != (line.Caller{Handle: c.handle, Encrypted: true}) {
				t.Errorf("caller %+v", caller)
			}
		})
	}
}

func TestSyncTERMIsRefusedInASession(t *testing.T) {
	s := newServer(t)
	clientEnd, serverEnd := linetest.Pair(t)
	refused := linetest.Go(func() error { s.Refuse(serverEnd, "Busy."); return nil })
	conn, channels, requests, err := ssh.NewClientConn(clientEnd, "", &ssh.ClientConfig{
		ClientVersion: "SSH-2.0-cryptlib(SBBS)", HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	linetest.Must(t, err)
	session := (&visit{Client: ssh.NewClient(conn, channels, requests)}).session(t)
	linetest.Must(t, session.Shell())
	linetest.Expect(t, session.screen, "Busy.\r\n")
	linetest.Must(t, linetest.Await(t, refused))
}

func TestNoPtyMeansPlainLines(t *testing.T) {
	v := dial(t)
	if got := v.start(t, v.session(t)).
		Terminal(); got != (line.Terminal{Graphics: line.GraphicsNone, WholeLines: true}) {
		t.Errorf("terminal %+v", got)
	}
}

func TestOnlyTheGameIsOffered(t *testing.T) {
	v := dial(t)
	forward := func() error {
		target := linetest.Listen(t).Addr().String()
		_, err := v.Dial("tcp", target)
		return err
	}
	if forward() == nil {
		t.Error("forwarded before the session")
	}
	s := v.session(t)
	l := v.start(t, s)
	request := func(name string) error {
		granted, err := s.SendRequest(name, true, nil)
		linetest.Must(t, err)
		if granted {
			return nil
		}
		return errors.New("refused")
	}
	_, secondSession := v.NewSession()
	_, listen := v.Listen("tcp", "127.0.0.1:0")
	for what, err := range map[string]error{
		"a second session":  secondSession,
		"local forwarding":  forward(),
		"remote forwarding": listen,
		"env":               s.Setenv("LANG", "C"),
		"a late pty":        s.RequestPty("vt100", 24, 80, nil),
		"a late command":    request("exec"),
		"a second shell":    request("shell"),
		"X11":               request("x11-req"),
		"an agent":          request("auth-agent-req@openssh.com"),
		"an empty resize":   request("window-change"),
	} {
		if err == nil {
			t.Errorf("%s was granted", what)
		}
	}
	linetest.Send(t, s.keys, "still here")
	linetest.Expect(t, l, "still here")
}

func TestCommandIsRefusedPolitely(t *testing.T) {
	v := dial(t)
	s := v.session(t)
	stderr, err := s.StderrPipe()
	linetest.Must(t, err)
	if s.Start("ls") == nil || linetest.Await(t, v.opened) == nil {
		t.Error("the command was accepted")
	}
	linetest.Expect(t, stderr, onlyTheGame)
}

func TestSubsystemIsRefused(t *testing.T) {
	v := dial(t)
	if v.session(t).RequestSubsystem("sftp") == nil || linetest.Await(t, v.opened) == nil {
		t.Error("the subsystem was accepted")
	}
}

func TestHangUpEndsRead(t *testing.T) {
	for name, hangUp := range map[string]func(*visit, shell) error{
		"connection": func(v *visit, _ shell) error { return v.Close() },
		"session":    func(_ *visit, s shell) error { return s.Close() },
		"input":      func(_ *visit, s shell) error { return s.keys.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			v := dial(t)
			s := v.session(t)
			ended := linetest.Drain(v.start(t, s))
			linetest.Must(t, hangUp(v, s))
			if err := linetest.Await(t, ended); !errors.Is(err, io.EOF) {
				t.Errorf("Read ended with %v", err)
			}
		})
	}
}

// More requests than the library queues would strand its reader, if any queue
// went undrained; TestMain looks for that.
func TestHangUpWithRequestsQueued(t *testing.T) {
	v := dial(t)
	s := v.session(t)
	for range 100 {
		linetest.Must(t, s.WindowChange(24, 80))
		_, _, err := v.SendRequest("unknown", false, nil)
		linetest.Must(t, err)
	}
	v.Close()
	if linetest.Await(t, v.opened) == nil {
		t.Error("opened with no shell")
	}
}

func TestOtherProtocolIsClosed(t *testing.T) {
	client, server := linetest.Pair(t)
	linetest.Send(t, client, "GET / HTTP/1.0\r\n\r\n")
	linetest.Must(t, client.CloseWrite())
	if _, _, err := newServer(t).Open(server); err == nil {
		t.Fatal("opened")
	}
	if err := server.Close(); !errors.Is(err, net.ErrClosed) {
		t.Error("the connection was left open")
	}
}

func TestClientStderrEndsTheCall(t *testing.T) {
	v := dial(t)
	session, requests, err := v.OpenChannel("session", nil)
	linetest.Must(t, err)
	go ssh.DiscardRequests(requests)
	linetest.Send(t, session.Stderr(), "x")
	if err := linetest.Await(t, v.opened); !errors.Is(err, errClientStderr) {
		t.Errorf("Open gave %v", err)
	}
}
