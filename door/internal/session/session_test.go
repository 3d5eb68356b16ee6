package session

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"soldoor/door/internal/account"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/door/internal/ui"
)

// pipeLine is a line as telnet's is, without the protocol.
type pipeLine struct {
	*line.TimedConn
	*line.Claims
}

// A testCall is the caller's end of a session that runs on synctest's clock.
type testCall struct {
	t        *testing.T
	conn     net.Conn
	begun    time.Time
	shutDown context.CancelFunc
	reason   chan string
	store    *store.Store // of notices

	mu     sync.Mutex
	screen *vt.Emulator
	deaf   bool
	writes []string
}

// dial starts a session on a real database, and answers its probe.
func dial(t *testing.T, call Call, configure func(*config.Config)) *testCall {
	t.Helper()
	c := connect(t, call, line.Terminal{}, configure)
	c.press("\x1b[1;2R\x1b[24;80R")
	return c
}

func openStore(t *testing.T, dir string) *store.Store {
	t.Helper()
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func connect(t *testing.T, call Call, claimed line.Terminal, configure func(*config.Config)) *testCall {
	t.Helper()
	cfg := config.Default()
	configure(&cfg)
	// A writer pauses after a shared commit, which would put the call off its clock
	// whenever one of its writes met a heartbeat. So those have a writer of their own.
	dir := t.TempDir()
	db, heartbeats := openStore(t, dir), openStore(t, dir)
	inForce := settings.New(&cfg)
	now := clock.New(time.Now, inForce.Zone)
	services := ui.Services{
		Clock:    now,
		Settings: inForce,
		Games:    play.New(db, now, inForce, func() uint64 { return 1 }, func() {}),
		Accounts: account.New(db, time.Now),
		Log:      slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
	services.Events = event.New(db, now, inForce, services.Games, func() {})
	services.News = news.New(db, now, inForce, services.Events, func() {})
	services.League = league.New(db, now, inForce, services.Games, "test", services.Log, func() {})
	near, far := net.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	c := &testCall{t: t, conn: far, begun: time.Now(), shutDown: cancel, reason: make(chan string, 1), screen: vt.NewEmulator(80, 24)}
	_ = c.screen.InputPipe().(io.Closer).Close() // its replies would wait for a reader
	call.Line = pipeLine{&line.TimedConn{Conn: near}, line.LiveClaims(claimed)}
	process := presence.New(heartbeats, inForce.Config, services.Log)
	c.store = heartbeats
	if !call.Local { // a day of reading notices would be slow
		call.Presence = process.Arrive("test", call.Caller)
	}
	var running sync.WaitGroup
	running.Go(func() { c.reason <- Run(ctx, call, services) })
	running.Go(c.read)
	t.Cleanup(func() {
		far.Close()
		running.Wait()
		process.Close()
	})
	return c
}

func (c *testCall) read() {
	for buffer, deaf := make([]byte, 16<<10), false; !deaf; {
		n, err := c.conn.Read(buffer)
		c.mu.Lock()
		_, _ = c.screen.Write(buffer[:n])
		c.writes = append(c.writes, string(buffer[:n]))
		deaf = c.deaf || err != nil
		c.mu.Unlock()
	}
}

// stopReading leaves the session in the middle of a write.
func (c *testCall) stopReading() {
	c.mu.Lock()
	c.deaf = true
	c.mu.Unlock()
	c.press("\x0c")
	c.press("\x0c")
}

func (c *testCall) press(keys string) {
	c.t.Helper()
	if _, err := io.WriteString(c.conn, keys); err != nil && !errors.Is(err, io.ErrClosedPipe) {
		c.t.Fatal(err)
	}
	synctest.Wait()
}

// at lets time pass until the call is so old.
func (c *testCall) at(age time.Duration) *testCall {
	time.Sleep(time.Until(c.begun.Add(age)))
	synctest.Wait()
	return c
}

func (c *testCall) frames() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.writes)
}

func (c *testCall) picture() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.screen.String()
}

func (c *testCall) shows(text string) *testCall {
	c.t.Helper()
	if !strings.Contains(c.picture(), text) {
		c.t.Fatalf("after %v, no %q in\n%s", time.Since(c.begun), text, c.picture())
	}
	return c
}

func (c *testCall) lacks(text string) {
	c.t.Helper()
	if strings.Contains(c.picture(), text) {
		c.t.Fatalf("after %v, %q in\n%s", time.Since(c.begun), text, c.picture())
	}
}

// endsAt wants the call to last until then, and no longer.
func (c *testCall) endsAt(age time.Duration, reason string) *testCall {
	c.t.Helper()
	if c.at(age - time.Millisecond); len(c.reason) > 0 {
		c.t.Fatalf("it ended early: %s", <-c.reason)
	}
	if c.at(age); len(c.reason) == 0 {
		c.t.Fatalf("it goes on after %v", age)
	}
	if got := <-c.reason; got != reason {
		c.t.Fatalf("it ended with %q, want %q", got, reason)
	}
	return c
}
