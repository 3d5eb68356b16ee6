//go:build unix

package e2e

import (
	"bufio"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

func TestCallerLimitCountsEveryWay(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "[limits]\ncallers = 2\n"+rloginOnLoopback+sshOnLoopback).Serve(binary)
	first := s.Call(doortest.CP437()).SignUp("Bob")
	second := callByRLogin(t, s, "Ada")
	for _, way := range []string{"telnet", "ssh", "rlogin"} {
		conn := dialWay(t, s, way)
		// Most clients speak first, and that must not cost them the answer.
		_, err := io.WriteString(conn, "hello\r\n")
		hostMust(t, err)
		if words := lastWords(t, conn); !strings.Contains(words, "Every line is busy.") {
			t.Errorf("%s: got %q", way, words)
		}
		s.WaitLog(`call refused" way=` + way + `.*limits.callers reached`)
	}
	for _, client := range []string{"ssh", "plink"} {
		t.Run(client, func(t *testing.T) {
			if out, err := sshClient(t, s, client).CombinedOutput(); err == nil || !strings.Contains(string(out), "Every line is busy.") {
				t.Errorf("%v, after %q", err, out)
			}
		})
	}
	second.Do("C", "Pass 1/5")

	first.Send("Q")
	first.WaitClosed()
	// The place comes free a moment after the line closes.
	for begun, answered := time.Now(), false; !answered; {
		answered = s.Call(doortest.CP437()).WaitUntil("any answer", func(s doortest.Screen) bool {
			return s.Has("Handle:") || s.Has("Every line is busy.") && time.Since(begun) < doortest.Patience
		}).Has("Handle:")
	}
}

func TestUnusedConnectionsMakeRoom(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "[limits]\ncallers = 5\n"+rloginOnLoopback+sshOnLoopback, classicDeal()).Serve(binary)
	signedIn, playing := s.Call(doortest.CP437()).SignUp("Ada"), s.Call(doortest.CP437()).Guest()
	playing.Do("C", "Pass 1/5")
	g, win := classicGame(t)
	playing.Play(g, win[:2]...)
	inHandshake, silent, looking := greeted(t, s, "ssh"), greeted(t, s, "telnet"), s.Call(doortest.CP437()).Guest()

	callByRLogin(t, s, "Bob")
	lastWords(t, inHandshake)
	s.WaitLog(`way=ssh.*made room`)
	callByRLogin(t, s, "Cy")
	if words := lastWords(t, silent); !strings.Contains(words, "Every line is busy") {
		t.Errorf("got %q", words)
	}
	looking.Do("C", "Pass 1/5")
	callByRLogin(t, s, "Di")
	looking.WaitFor("Every line is busy")
	looking.WaitClosed()

	signedIn.Do("C", "Pass 1/5")
	playing.Play(g, win[2:4]...)
}

func TestUnreadStderrHoldsNothingUp(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "")
	unread, stderr, err := os.Pipe()
	hostMust(t, err)
	defer unread.Close()
	cmd := site.Command(binary, "serve", "--listen", "127.0.0.1:0")
	cmd.Stderr = stderr
	hostMust(t, cmd.Start())
	stderr.Close()
	defer time.AfterFunc(4*doortest.Patience, func() { _ = cmd.Process.Kill() }).Stop()
	var address []string
	for lines, listening := bufio.NewScanner(unread), regexp.MustCompile(`way=telnet address=(\S+)`); address == nil; {
		if !lines.Scan() {
			t.Fatal("the server did not start")
		}
		address = listening.FindStringSubmatch(lines.Text())
	}

	// These log some three times what a pipe holds.
	const calls = 1000
	for n := range calls {
		conn, err := net.Dial("tcp", address[1])
		hostMust(t, err)
		hostMust(t, conn.SetDeadline(time.Now().Add(doortest.Patience)))
		hostMust(t, conn.(*net.TCPConn).CloseWrite())
		if _, err := io.Copy(io.Discard, conn); err != nil {
			t.Fatalf("call %d: %v", n, err)
		}
		conn.Close()
	}
	hostMust(t, cmd.Process.Signal(syscall.SIGTERM))
	hostMust(t, cmd.Wait())
	log, err := os.ReadFile(filepath.Join(site.Data, "soldoor.log"))
	if got := strings.Count(string(log), "call ended"); err != nil || got != calls {
		t.Errorf("the log has %d calls (%v)", got, err)
	}
}

func TestFloodOfKeysEndsTheCall(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "").Serve(binary)
	other, c := s.Call(doortest.CP437()).Guest(), s.Call(doortest.CP437()).Guest()
	c.Do(strings.Repeat("z", 60<<10), "more input than the game takes")
	c.WaitClosed()
	s.WaitLog(`reason=flood`)
	other.Do("C", "Pass 1/5")
}

func TestWrongPasswordsAreCountedAcrossCalls(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "").Serve(binary)
	s.Call(doortest.CP437()).SignUp("Ada")
	try := func(passwords, answer string) {
		c := s.Call(doortest.CP437())
		c.WaitFor("Handle:")
		c.Do("Ada\r"+passwords, answer)
		c.WaitClosed()
	}
	const wrong = "two of spades\r"
	for range 3 {
		try(strings.Repeat(wrong, 3), "Too many wrong passwords. Goodbye.")
	}
	// After the tenth, even the right one is refused.
	try(wrong+doortest.Password+"\r", "Try again in 15 minutes")
	s.Call(doortest.CP437()).SignUp("Bob")
}
