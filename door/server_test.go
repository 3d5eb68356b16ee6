package door_test

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

func TestPanicEndsOnlyItsOwnCall(t *testing.T) {
	var broken atomic.Bool
	board := doortest.NewBoard(t, "")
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
	server, err := d.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { server.Serve(ctx); close(stopped) }()
	defer func() { stop(); <-stopped }()
	call := func() *doortest.Caller {
		conn, err := net.Dial("tcp", server.Addr("telnet").String())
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
	if err != nil || !strings.Contains(string(log), `cause="no deal"`) || !strings.Contains(string(log), "server_test.go") {
		t.Errorf("the log lacks the panic or its place (%v):\n%s", err, log)
	}
}
