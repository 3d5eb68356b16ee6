package door_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

func TestPanicEndsOnlyItsOwnCall(t *testing.T) {
	var broken atomic.Bool
	board := doortest.NewInstallation(t, "")
	d, err := door.Open(door.Options{ConfigFile: board.Config, Random: func() uint64 {
		if broken.Load() {
			panic("no deal")
		}
		return 1
	}})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- d.NewServer().ServeListener(ctx, listener, door.Telnet) }()
	defer func() { stop(); <-stopped }()
	call := func() *doortest.Caller {
		conn, err := net.Dial("tcp", listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		return doortest.NewTelnetCaller(t, conn, doortest.UTF8())
	}

	bystander, unlucky := call().Guest(), call().SignUp("Ada")
	broken.Store(true)
	unlucky.Do("C", "a fault of its own")
	unlucky.WaitClosed()
	if mouse, cursorHidden := unlucky.Modes(); mouse || cursorHidden {
		t.Error("the terminal was not handed back")
	}
	broken.Store(false)
	bystander.Do("C", "Pass 1/5")
	call().SignIn("Ada").Do("C", "Games left 4")

	log, err := os.ReadFile(filepath.Join(board.Data, "soldoor.log"))
	if err != nil || !strings.Contains(string(log), `cause="no deal"`) ||
		!strings.Contains(string(log), "server_test.go") {
		t.Errorf("the log lacks the panic or its place (%v):\n%s", err, log)
	}
}

func newServer(t *testing.T, config string) *door.Server {
	t.Helper()
	d, err := door.Open(door.Options{ConfigFile: doortest.NewInstallation(t, config).Config})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.Close() })
	return d.NewServer()
}

// background runs serve, and returns a function that waits for its error.
func background(t *testing.T, serve func() error) func() error {
	result := make(chan error, 1)
	go func() { result <- serve() }()
	wait := sync.OnceValue(func() error { return <-result })
	t.Cleanup(func() { _ = wait() })
	return wait
}

func TestOwnListenerAndConnectionsShareTheLimits(t *testing.T) {
	server := newServer(t, "[limits]\ncallers = 2\n")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	// A listener that has a certificate, and a client that trusts it.
	certified := httptest.NewTLSServer(nil)
	certified.Close()
	roots := x509.NewCertPool()
	roots.AddCert(certified.Certificate())
	listener, err := tls.Listen("tcp", "127.0.0.1:0", certified.TLS)
	if err != nil {
		t.Fatal(err)
	}
	listened := background(t, func() error { return server.ServeListener(ctx, listener, door.Telnet) })
	secure, err := tls.Dial("tcp", listener.Addr().String(), &tls.Config{RootCAs: roots})
	if err != nil {
		t.Fatal(err)
	}
	defer secure.Close()
	byTLS := doortest.NewTelnetCaller(t, secure, doortest.UTF8()).SignUp("Ada")

	pipe := func() (net.Conn, func() error) {
		near, far := net.Pipe()
		t.Cleanup(func() { near.Close() })
		return near, background(t, func() error { return server.ServeConn(ctx, far, door.Telnet) })
	}
	conn, served := pipe()
	// A raw caller, since the test's telnet client stops reading while it writes.
	byPipe := doortest.NewCaller(t, conn, doortest.CP437()).SignUp("Bob")

	conn, refused := pipe()
	if words, _ := io.ReadAll(conn); !strings.Contains(string(words), "Every line is busy") || refused() == nil {
		t.Errorf("a third caller got %q, and the program %v", words, refused())
	}
	if _, unread := pipe(); unread() == nil {
		t.Error("a caller who reads nothing was not refused")
	}

	stop()
	byTLS.WaitFor("shutting down")
	byPipe.WaitFor("shutting down")
	if err := errors.Join(listened(), served()); err != nil {
		t.Error(err)
	}
}

func TestServeListenerReturnsWhyItStopped(t *testing.T) {
	server := newServer(t, "")
	for protocol, want := range map[door.Protocol]string{
		door.Telnet: "closed",
		door.RLogin: "allow under [rlogin]",
		"gopher":    "no protocol",
	} {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		listener.Close()
		err = server.ServeListener(t.Context(), listener, protocol)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", protocol, err)
		}
	}
}
