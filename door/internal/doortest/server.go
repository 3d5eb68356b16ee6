package doortest

import (
	"context"
	"net"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/installation"
)

const anyLoopbackPort = "127.0.0.1:0"

// A Server is an installation that is answering telnet on a loopback port. It is
// stopped at the end of the test.
type Server struct {
	Addr    string      // where telnet listens
	Process *os.Process // nil if it is served in this process
	t       testing.TB
	log     *logBook
	stop    func()
	wait    func() error
}

// Serve starts `soldoor serve`.
func (b *Installation) Serve(bin *Binary) *Server {
	b.t.Helper()
	return b.Start(b.Command(bin, "serve", "--listen", anyLoopbackPort))
}

// Start is Serve for a command that the test has made, to set a limit on it, say.
func (b *Installation) Start(cmd *exec.Cmd) *Server {
	b.t.Helper()
	s := &Server{t: b.t, log: new(logBook)}
	cmd.Stderr = s.log
	if err := cmd.Start(); err != nil {
		b.t.Fatal(err)
	}
	s.Process, s.wait = cmd.Process, sync.OnceValue(cmd.Wait)
	s.stop = func() {
		if cmd.Process.Signal(os.Interrupt) != nil {
			_ = cmd.Process.Kill()
		}
	}
	go func() {
		_ = s.wait()
		s.log.end()
	}()
	return s.listening()
}

// ServeHere serves the installation in this process, with the clock and the source of
// randomness that opts gives.
func (b *Installation) ServeHere(opts door.Options) *Server {
	b.t.Helper()
	s := &Server{t: b.t, log: new(logBook)}
	d, err := installation.Open(installation.Options{
		ConfigFile: b.Config,
		DataDir:    b.Data,
		Log:        s.log,
		Now:        opts.Now,
		Random:     opts.Random,
	}, installation.ForCalls)
	if err != nil {
		b.t.Fatal(err)
	}
	server, err := d.Listen(installation.Addresses{Telnet: anyLoopbackPort})
	if err != nil {
		d.Close()
		b.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() {
		server.Serve(ctx)
		done <- d.Close()
	}()
	s.stop, s.wait = cancel, sync.OnceValue(func() error { return <-done })
	return s.listening()
}

func (s *Server) listening() *Server {
	s.t.Helper()
	s.t.Cleanup(func() {
		_ = s.Stop()
		if s.log.find(`msg=panic|(?m)^panic: |WARNING: DATA RACE`) != nil {
			s.t.Errorf("the server had a panic or a race:\n%s", s.Log())
		}
	})
	s.Addr = s.AddrOf("telnet")
	return s
}

// AddrOf returns where "telnet", "ssh" or "rlogin" listens.
func (s *Server) AddrOf(way string) string {
	s.t.Helper()
	return s.WaitLog(`msg=listening way=` + way + ` address=(\S+)`)[1]
}

// Stop asks the server to stop, and then does as Wait.
func (s *Server) Stop() error {
	s.stop()
	return s.Wait()
}

// Wait returns how the server ended. A process that takes too long is killed.
func (s *Server) Wait() error {
	if s.Process != nil {
		defer time.AfterFunc(Patience, func() { _ = s.Process.Kill() }).Stop()
	}
	return s.wait()
}

// Log returns what the server has logged.
func (s *Server) Log() string { return s.log.String() }

// WaitLog waits for a regular expression to match the log, and returns the
// match and its groups.
func (s *Server) WaitLog(pattern string) (match []string) {
	s.t.Helper()
	re := regexp.MustCompile(pattern)
	err := s.log.await(func() bool {
		match = re.FindStringSubmatch(string(s.log.text))
		return match != nil
	})
	if err != nil {
		s.t.Fatalf("no %q in the log: %v\n%s", pattern, err, s.Log())
	}
	return match
}

// Call dials the server. The caller hangs up at the end of the test.
func (s *Server) Call(term Terminal) *Caller {
	s.t.Helper()
	return s.CallFrom(s.t, term)
}

// CallFrom is Call for a subtest that shares its parent's server.
func (s *Server) CallFrom(t testing.TB, term Terminal) *Caller {
	t.Helper()
	conn, err := net.DialTimeout("tcp", s.Addr, Patience)
	if err != nil {
		t.Fatalf("%v\n%s", err, s.Log())
	}
	c := NewTelnetCaller(t, conn, term)
	t.Cleanup(c.HangUp)
	return c
}

type logBook struct {
	monitor
	text []byte
}

func (l *logBook) Write(p []byte) (int, error) {
	l.change(func() { l.text = append(l.text, p...) })
	return len(p), nil
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return string(l.text)
}

func (l *logBook) find(pattern string) []string {
	return regexp.MustCompile(pattern).FindStringSubmatch(l.String())
}
