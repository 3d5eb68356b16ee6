package door_test

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

var hangUps = flag.Int("hangups", 300, "how many calls TestHangUpsLeaveNothing drops")

// A stage is how far a call gets before it is dropped.
type stage int

const (
	connected stage = iota
	midHandshake
	probed
	playing
	stages
)

func TestHangUpsLeaveNothing(t *testing.T) {
	const settings = "ssh.listen = '127.0.0.1:0'\nrlogin.listen = '127.0.0.1:0'\nrlogin.allow = ['127.0.0.1']\n"
	s := doortest.NewInstallation(t, settings).ServeHere(door.Options{})
	ways := []string{"telnet", "ssh", "rlogin"}
	addresses := map[string]string{}
	for _, way := range ways {
		addresses[way] = s.AddrOf(way)
		// Once a call is answered, all that the server keeps has been started.
		if err := dropCall(way, addresses[way], probed, 0); err != nil {
			t.Fatal(err)
		}
	}
	s.WaitLog(`(?s)(call ended.*){3}`)
	running, open := goleak.IgnoreCurrent(), descriptors(t)

	// The collector closes a forgotten connection, which would hide the fault.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var calls errgroup.Group
	calls.SetLimit(8)
	for i := range *hangUps {
		way, until := ways[i%len(ways)], stage(i/len(ways))%stages
		calls.Go(func() error { return dropCall(way, addresses[way], until, i) })
	}
	if err := calls.Wait(); err != nil {
		t.Fatal(err)
	}

	// The server is still up, so stopping it has cleared nothing away.
	for begun := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		goroutines := goleak.Find(running)
		left := slices.DeleteFunc(descriptors(t), func(d string) bool { return slices.Contains(open, d) })
		if goroutines == nil && len(left) == 0 {
			break
		} else if time.Since(begun) > doortest.Patience {
			t.Fatalf("descriptors left: %v; goroutines: %v", left, goroutines)
		}
	}
	t.Logf("after %d hang-ups: %d goroutines, %d descriptors", *hangUps, runtime.NumGoroutine(), len(descriptors(t)))
}

// descriptors names what is open, but for the files of the database's few readers.
func descriptors(t *testing.T) (names []string) {
	t.Helper()
	links, _ := filepath.Glob("/proc/self/fd/*")
	database := 0
	for _, link := range links {
		if name, err := os.Readlink(link); strings.Contains(name, "soldoor.db") {
			database++
		} else if err == nil {
			names = append(names, name)
		}
	}
	if database > 16 {
		t.Fatalf("the database has %d descriptors", database)
	}
	return names
}

// dropCall takes a call to a stage and ends it, every other time with a reset.
func dropCall(way, address string, until stage, n int) error {
	conn, err := net.DialTimeout("tcp", address, doortest.Patience)
	if err != nil {
		return err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(doortest.Patience))
	if n/int(stages*3)%2 == 0 {
		_ = conn.(*net.TCPConn).SetLinger(0)
	}
	switch until {
	case connected:
		return nil
	case midHandshake:
		opening := map[string]string{"telnet": "\xff\xfa\x18", "ssh": "SSH-2.0-test\r\n\x00\x00", "rlogin": "\x00a\x00"}
		_, err := io.WriteString(conn, opening[way])
		return err
	}

	var screen io.Reader = conn
	var keyboard io.Writer = conn
	toTable := "\rS\r"
	switch way {
	case "ssh":
		screen, keyboard, err = openShell(conn)
	case "rlogin":
		_, err = fmt.Fprintf(conn, "\x00\x00player %d\x00xterm\x00", n)
		toTable = "S\r"
	}
	if err == nil {
		err = readUntil(screen, "\x1b[6n")
	}
	if err == nil && until == playing {
		// The answers to the probe, and a first move, which starts the clock.
		if _, err = io.WriteString(keyboard, "\x1b[1;2R\x1b[24;80R"+toTable); err == nil {
			err = readUntil(screen, "STANDARD")
		}
	}
	if err != nil {
		return fmt.Errorf("%s, stage %d: %w", way, until, err)
	}
	return nil
}

func openShell(conn net.Conn) (screen io.Reader, keyboard io.Writer, err error) {
	config := &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	c, channels, requests, err := ssh.NewClientConn(conn, "", config)
	if err != nil {
		return nil, nil, err
	}
	session, err := ssh.NewClient(c, channels, requests).NewSession()
	if err != nil {
		return nil, nil, err
	}
	// These fail only once the shell has started.
	screen, _ = session.StdoutPipe()
	keyboard, _ = session.StdinPipe()
	if err := session.RequestPty("xterm", 24, 80, nil); err != nil {
		return nil, nil, err
	}
	return screen, keyboard, session.Shell()
}

func readUntil(r io.Reader, text string) error {
	for buffered, seen := bufio.NewReader(r), ""; !strings.HasSuffix(seen, text); {
		more, err := buffered.ReadString(text[len(text)-1])
		if seen += more; err != nil {
			return fmt.Errorf("no %q in %q: %w", text, seen, err)
		}
	}
	return nil
}
