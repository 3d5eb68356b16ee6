package rlogin

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

// An outcome is all that comes of one peer's input.
type outcome struct {
	caller        line.Caller
	terminal      line.Terminal
	keys, replies string
	err           error // of the handshake, unwrapped, or else of reading
}

func play(t *testing.T, input string, piece int) outcome {
	t.Helper()
	conn := &linetest.Script{Input: []byte(input), Piece: piece}
	l, caller, err := Open(conn)
	if err != nil {
		if !conn.Closed || len(conn.Output) > 0 {
			t.Fatalf("after %v: closed %v, answered %q", err, conn.Closed, conn.Output)
		}
		return outcome{err: errors.Unwrap(err)}
	}
	keys, err := io.ReadAll(l)
	return outcome{caller, l.Terminal(), string(keys), string(conn.Output), err}
}

// latin1 lets a regular expression see each byte as one character.
func latin1(s string) string {
	runes := make([]rune, len(s))
	for i := range runes {
		runes[i] = rune(s[i])
	}
	return string(runes)
}

func FuzzRLogin(f *testing.F) {
	f.Add("\x00secret\x00[abc]Card Shark\x00ansi-bbs/115200\x00q", uint8(0))
	f.Add("\x00\x00Zo\x89\x00\x00a\xff\xff\xffss\x00\x18\x00\x50\x00\x00\x00\x00b\xff\xffsx", uint8(2))
	f.Add("GET / HTTP/1.0\r\n", uint8(9))
	// A second account of what is taken out: whole messages, and the start of one at the end.
	message := regexp.MustCompile(`(?s)ÿÿss.{8}|(ÿÿss.{0,7}|ÿÿs|ÿÿ|ÿ)$`)
	realm := regexp.MustCompile(`^rlogin:192\.0\.2\.7(\[[^\]a-z]+\])?$`)
	f.Fuzz(func(t *testing.T, input string, piece uint8) {
		if len(input) > 8<<10 {
			t.Skip("long enough to count as a flood")
		}
		got := play(t, input, len(input))
		if split := play(t, input, int(piece)+1); split != got {
			t.Fatalf("whole: %#v\nsplit: %#v", got, split)
		}
		if got.err != nil {
			if !slices.Contains([]error{errNotRLogin, errLongField, errNoPlayer, errHungUp}, got.err) {
				t.Fatalf("%q is not one of the errors that quote nothing", got.err)
			}
			return
		}
		linetest.CheckTerminal(t, got.terminal)
		linetest.CheckText(t, got.caller.Name)
		linetest.CheckText(t, got.caller.Realm)
		if got.caller.Name == "" || !realm.MatchString(got.caller.Realm) || got.replies != "\x00" {
			t.Fatalf("accepted as %#v", got)
		}
		parts := strings.SplitN(input, "\x00", 5)
		if want := message.ReplaceAllString(latin1(parts[4]), ""); latin1(got.keys) != want {
			t.Fatalf("keys %q, want %q", latin1(got.keys), want)
		}
		parts[1] = "another password"
		if other := play(t, strings.Join(parts, "\x00"), len(input)); other != got {
			t.Fatalf("the first field shows: %#v, then %#v", got, other)
		}
	})
}
