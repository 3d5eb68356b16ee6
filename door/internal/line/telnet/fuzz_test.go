package telnet

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

const (
	offers      = "\xff\xfb\x01\xff\xfb\x03\xff\xfd\x18\xff\xfd\x1f"
	askType     = "\xff\xfa\x18\x01\xff\xf0"
	puttyFirst  = "\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03"
	syncTERMSay = "\xff\xfb\x03\xff\xfd\x03\xff\xfb\x00\xff\xfd\x00\xff\xfd\x01"
)

func naws(body string) string { return "\xff\xfa\x1f" + body + "\xff\xf0" }

func typeIsNamed(name string) string { return "\xff\xfa\x18\x00" + name + "\xff\xf0" }

// An outcome is all that comes of one client's input.
type outcome struct {
	keys, replies string
	terminal      line.Terminal
	err           error
}

func play(t *testing.T, input string, piece int) outcome {
	t.Helper()
	conn := &linetest.Script{Input: []byte(input), Piece: piece}
	l, err := Open(conn)
	linetest.Must(t, err)
	keys, err := io.ReadAll(l)
	replies, offered := strings.CutPrefix(string(conn.Output), offers)
	if !offered {
		t.Fatalf("opened with %q", conn.Output)
	}
	return outcome{string(keys), replies, l.Terminal(), err}
}

func FuzzTelnet(f *testing.F) {
	for _, seed := range []string{
		puttyFirst + naws("\x00\x50\x00\x18") + typeIsNamed("XTERM") + "\r\n",
		syncTERMSay + naws("\x00\xff\x00\xff") + "\x1b[\xff\xf1A",
		"a\xff\xffb\xff\xf6\xff\xfe\x01\xff\xfd\x01\r\x00",
		"\xff\xfa\x27" + strings.Repeat("x", maxSubnegotiation),
	} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, input string, piece uint8) {
		if len(input) > 8<<10 {
			t.Skip("long enough to count as a flood")
		}
		whole, split := play(t, input, len(input)), play(t, input, int(piece)+1)
		if whole.err != nil {
			// The last replies are not sent once the call has failed.
			whole.replies, split.replies = "", ""
		}
		if whole != split {
			t.Fatalf("whole: %#v\nsplit: %#v", whole, split)
		}
		linetest.CheckTerminal(t, whole.terminal)
		if before, _, _ := strings.Cut(input, "\xff"); !strings.HasPrefix(whole.keys, before) {
			t.Fatalf("keys %q lack the start of the input", whole.keys)
		}
		if n := strings.Count(whole.replies, askType); n > 1 {
			t.Fatalf("asked for the type %d times", n)
		}
		if size := len(whole.replies); size > maxReplies*len(aytReply) || size > len(input)*len(aytReply)/2 {
			t.Fatalf("%d bytes answer %d", size, len(input))
		}
		if echoed := play(t, whole.replies, 64); strings.ReplaceAll(echoed.keys, aytReply, "") != "" {
			t.Fatalf("replies %q are not whole commands", whole.replies)
		}

		var wire bytes.Buffer
		_, err := Escape(&wire).Write([]byte(input))
		linetest.Must(t, err)
		if back := play(t, wire.String(), int(piece)+1); back.keys != input || back.replies != "" {
			t.Fatalf("written and read back: %#v", back)
		}
	})
}
