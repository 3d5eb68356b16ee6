package telnet

import (
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

func TestNegotiation(t *testing.T) {
	cooked := line.Terminal{WholeLines: true}
	sized := func(cols, rows int) line.Terminal { return line.Terminal{Cols: cols, Rows: rows, WholeLines: true} }
	for name, c := range map[string]struct {
		input string
		want  outcome
	}{
		"netcat": {"hello\n", outcome{keys: "hello\n", terminal: cooked}},
		"PuTTY": {puttyFirst + naws("\x00\x50\x00\x18") + typeIsNamed("XTERM"), outcome{
			replies:  "\xff\xfe\x20" + askType + "\xff\xfe\x27\xff\xfd\x03",
			terminal: line.Terminal{Type: "xterm", Cols: 80, Rows: 24},
		}},
		"SyncTERM":              {syncTERMSay, outcome{replies: "\xff\xfd\x03\xff\xfd\x00\xff\xfb\x00"}},
		"echo alone":            {"\xff\xfd\x01", outcome{}},
		"MUD client":            {"\xff\xfd\x01\xff\xfe\x03t8\r\n", outcome{keys: "t8\r\n", terminal: cooked}},
		"MUD client, SGA first": {"\xff\xfe\x03\xff\xfd\x01", outcome{terminal: cooked}},
		"SGA alone":             {"\xff\xfe\x01\xff\xfd\x03", outcome{}},
		"all refused":           {"\xff\xfe\x01\xff\xfe\x03\xff\xfc\x18\xff\xfc\x1f", outcome{terminal: cooked}},
		"back to lines": {"\xff\xfd\x01\xff\xfe\x01\xff\xfe\x01",
			outcome{replies: "\xff\xfc\x01", terminal: cooked}},
		"agreement repeated": {"\xff\xfd\x01\xff\xfd\x01\xff\xfb\x18\xff\xfb\x18", outcome{replies: askType}},
		"client offers echo": {"\xff\xfb\x01", outcome{replies: "\xff\xfe\x01", terminal: cooked}},
		"high option": {"\xff\xfd\x21\xff\xfe\x21\xff\xfd\xff",
			outcome{replies: "\xff\xfc\x21\xff\xfc\xff", terminal: cooked}},
		"Enter is untouched":   {"\r\x00\r\n", outcome{keys: "\r\x00\r\n", terminal: cooked}},
		"command inside a key": {"\x1b\xff\xf1[\xff\xf9A", outcome{keys: "\x1b[A", terminal: cooked}},
		"doubled FF":           {"a\xff\xffb", outcome{keys: "a\xffb", terminal: cooked}},
		"stray FF":             {"\xff5", outcome{keys: "5", terminal: cooked}},
		"are you there":        {"\xff\xf6", outcome{replies: aytReply, terminal: cooked}},
		"size with FF doubled": {naws("\x00\xff\xff\x00\xff\xff") + "k",
			outcome{keys: "k", terminal: sized(255, line.MaxRows)}},
		"size with bare FF": {naws("\x00\xff\x00\x19") + "k", outcome{keys: "k", terminal: sized(255, 25)}},
		"size ending in bare FF": {naws("\x00\x50\x00\xff") + "k",
			outcome{keys: "k", terminal: sized(80, line.MaxRows)}},
		"size holding SE":      {naws("\x00\xf0\x00\x30"), outcome{terminal: sized(240, 48)}},
		"huge size":            {naws("\x7f\x00\x7f\x00"), outcome{terminal: sized(line.MaxCols, line.MaxRows)}},
		"NetRunner's size":     {naws("\x00\x01\x00\x01"), outcome{terminal: cooked}},
		"short size":           {naws("\x00\x50\x00") + "k", outcome{keys: "k", terminal: cooked}},
		"empty subnegotiation": {"\xff\xfa\xff\xf0k", outcome{keys: "k", terminal: cooked}},
		"long type": {typeIsNamed(strings.Repeat("A", 300)), outcome{
			terminal: line.Terminal{Type: strings.Repeat("a", line.MaxTypeLen), WholeLines: true},
		}},
		"endless subnegotiation": {"k\xff\xfa" + strings.Repeat("x", 600),
			outcome{keys: "k", terminal: cooked, err: errEndless}},
		"client that loops": {strings.Repeat("\xff\xfd\x22", 1000) + "k", outcome{
			keys: "k", replies: strings.Repeat("\xff\xfc\x22", maxReplies), terminal: cooked,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			for _, piece := range []int{1, 2, len(c.input)} {
				if got := play(t, c.input, piece); got != c.want {
					t.Errorf("in pieces of %d:\n got %#v\nwant %#v", piece, got, c.want)
				}
			}
		})
	}
}

func TestFloodEndsTheCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, unit := range []string{"\xff\xf1", "\xff\xf6", naws("\x00\x50\x00\x18"), "k" + typeIsNamed("x")} {
			if got := play(t, strings.Repeat(unit, 50_000), 512); !errors.Is(got.err, line.ErrFlood) {
				t.Errorf("a flood of %q ended with %v", unit, got.err)
			}
		}
		if got := play(t, strings.Repeat("k", 100_000), 512); got.err != nil {
			t.Errorf("keys were metered: %v", got.err)
		}
	})
}

func dial(t *testing.T) (net.Conn, line.Line) {
	t.Helper()
	client, server := linetest.Pair(t)
	l, err := Open(server)
	linetest.Must(t, err)
	linetest.Expect(t, client, offers)
	return client, l
}

func TestCallOverLoopback(t *testing.T) {
	before := goleak.IgnoreCurrent()
	client, l := dial(t)
	goleak.VerifyNone(t, before)

	ended := linetest.Drain(l)
	linetest.Send(t, client, "\xff\xfd\x01")
	linetest.AwaitTerminal(t, l, line.Terminal{})
	linetest.Send(t, client, naws("\x00\x84\x00\x32"))
	linetest.AwaitTerminal(t, l, line.Terminal{Cols: 132, Rows: 50})

	if n, err := l.Write([]byte("a\xffb")); n != 3 || err != nil {
		t.Fatalf("Write gave %d, %v", n, err)
	}
	linetest.Expect(t, client, "a\xff\xffb")
	linetest.Must(t, l.Close())
	if err := linetest.Await(t, ended); !errors.Is(err, net.ErrClosed) {
		t.Fatalf("Close ended Read with %v", err)
	}
}

func TestRepliesNeverSplitOutput(t *testing.T) {
	const frames, requests = 20, 200
	frame := strings.Repeat("\xff", 100_000)
	client, l := dial(t)
	linetest.Drain(l)
	written := linetest.Go(func() error {
		for range frames {
			if _, err := io.WriteString(l, frame); err != nil {
				return err
			}
		}
		return nil
	})
	var received strings.Builder
	total := int64(frames*2*len(frame) + requests*3)
	for range requests {
		linetest.Send(t, client, "\xff\xfd\x22")
		_, err := io.CopyN(&received, client, total/requests)
		linetest.Must(t, err)
	}
	linetest.Must(t, linetest.Await(t, written))
	for part := range strings.SplitSeq(received.String(), "\xff\xfc\x22") {
		if len(part)%(2*len(frame)) != 0 {
			t.Fatalf("a reply came %d bytes into the output", len(part))
		}
	}
}

func TestCallerWhoStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		go io.CopyN(io.Discard, client, int64(len(offers))) //nolint:errcheck // Open fails if this does
		l, err := Open(server)
		linetest.Must(t, err)
		start, ended := time.Now(), linetest.Drain(l)
		linetest.Send(t, client, "\xff\xf6")
		if err := <-ended; !errors.Is(err, line.ErrStalled) || time.Since(start) != line.WriteTimeout {
			t.Errorf("Read ended with %v after %v", err, time.Since(start))
		}
		if _, err := l.Write([]byte("x")); !errors.Is(err, line.ErrStalled) {
			t.Errorf("Write gave %v", err)
		}
	})
}

// BenchmarkOpen shows what a caller costs in memory, with the scripted peer.
func BenchmarkOpen(b *testing.B) {
	input := []byte(puttyFirst + naws("\x00\x50\x00\x18") + typeIsNamed("XTERM") + "k")
	buf, output := make([]byte, 256), make([]byte, 0, 256)
	b.ReportAllocs()
	for b.Loop() {
		l, err := Open(&linetest.Script{Input: input, Piece: len(input), Output: output})
		linetest.Must(b, err)
		_, err = l.Read(buf)
		linetest.Must(b, err)
	}
}
