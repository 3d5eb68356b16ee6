//go:build unix

package e2e

import (
	"io"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

func TestCallerLimitCountsEveryWay(t *testing.T) {
	t.Parallel()
	s := doortest.NewBoard(t, "[limits]\ncallers = 2\n"+rloginOnLoopback+sshOnLoopback).Serve(binary)
	first := s.Call(doortest.CP437()).Guest()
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

func TestFloodOfKeysEndsTheCall(t *testing.T) {
	t.Parallel()
	s := doortest.NewBoard(t, "").Serve(binary)
	other, c := s.Call(doortest.CP437()).Guest(), s.Call(doortest.CP437()).Guest()
	c.Do(strings.Repeat("z", 60<<10), "more input than the game takes")
	c.WaitClosed()
	s.WaitLog(`reason=flood`)
	other.Do("C", "Pass 1/5")
}

func TestCallerWhoStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	s := doortest.NewBoard(t, "").Serve(binary)
	conn := dialWay(t, s, "telnet")
	hostMust(t, conn.SetReadBuffer(4<<10))
	// It answers the probe unseen, and then asks for one redraw after another.
	keys := "\x1b[1;2R\x1b[24;80R"
	go func() {
		for ; t.Context().Err() == nil; keys = "\x0c" {
			if _, err := io.WriteString(conn, keys); err != nil {
				return
			}
			time.Sleep(5 * time.Millisecond)
		}
	}()
	other := s.Call(doortest.CP437()).Guest()
	s.WaitLog(`reason="stopped reading"`)
	other.Do("C", "Pass 1/5")
}

func TestWrongPasswordsAreCountedAcrossCalls(t *testing.T) {
	t.Parallel()
	s := doortest.NewBoard(t, "").Serve(binary)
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
