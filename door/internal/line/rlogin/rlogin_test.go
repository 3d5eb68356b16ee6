package rlogin

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

const size132x50 = "\xff\xffss\x00\x32\x00\x84\x00\x00\x00\x00"

func helloFrom(player string) string { return "\x00secret\x00" + player + "\x00ANSI-BBS/115200\x00" }

func TestPlayers(t *testing.T) {
	for player, want := range map[string]struct{ tag, name string }{
		"Card Shark":        {"", "Card Shark"},
		"[abc]Card Shark":   {"[ABC]", "Card Shark"},
		" [ Abc ] Zo\x89 ":  {"[ABC]", "Zoë"},
		"[1][x]Zoë":         {"[1]", "[x]Zoë"},
		"[]Pat":             {"", "Pat"},
		"[Pat":              {"", "[Pat"},
		"Pat[x]":            {"", "Pat[x]"},
		"[a\r\nb]P\x1b\aat": {"[AB]", "Pat"},
	} {
		got := play(t, helloFrom(player)+"q", 512)
		caller := line.Caller{
			Realm: "rlogin:192.0.2.7" + want.tag, Name: want.name, Addr: netip.MustParseAddr("192.0.2.7"),
		}
		if want.tag == "" {
			caller.Privacy = line.MayBePassword
		}
		if got != (outcome{
			caller:   caller,
			terminal: line.Terminal{Type: "ansi-bbs"},
			keys:     "q", replies: "\x00",
		}) {
			t.Errorf("%q gave %+v, want %+v", player, got, want)
		}
	}
}

func TestBadHandshakes(t *testing.T) {
	for input, want := range map[string]error{
		"":                                     errHungUp,
		"\x00secret\x00Pat\x00ansi":            errHungUp,
		"\xff\xfb\x1f":                         errNotRLogin,
		"\x00" + strings.Repeat("secret", 100): errLongField,
		helloFrom(strings.Repeat("x", 256)):    errLongField,
		helloFrom(""):                          errNoPlayer,
		helloFrom("[ABC] \x1b"):                errNoPlayer,
	} {
		if got := play(t, input, 512); !errors.Is(got.err, want) {
			t.Errorf("%q gave %v, want %v", input, got.err, want)
		}
	}
}

func TestWindowSizeIsTakenOut(t *testing.T) {
	for _, piece := range []int{1, 5, 512} {
		got := play(t, helloFrom("Pat")+"a\xff"+size132x50+"b\xff\xffsc", piece)
		if got.keys != "a\xffb\xff\xffsc" || got.terminal.Cols != 132 || got.terminal.Rows != 50 {
			t.Errorf("in pieces of %d: %#v", piece, got)
		}
	}
}

func TestFloodEndsTheCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		if got := play(
			t,
			helloFrom("Pat")+strings.Repeat(size132x50, 10_000),
			512,
		); !errors.Is(
			got.err,
			line.ErrFlood,
		) {
			t.Errorf("ended with %v", got.err)
		}
	})
}

func TestCallOverLoopback(t *testing.T) {
	client, server := linetest.Pair(t)
	linetest.Send(t, client, helloFrom("[x]Pat")+"ahead")
	l, caller, err := Open(server)
	linetest.Must(t, err)
	if caller.Realm != "rlogin:127.0.0.1[X]" {
		t.Errorf("realm %q", caller.Realm)
	}
	linetest.Expect(t, l, "ahead")
	linetest.Send(t, l, "menu\xff")
	linetest.Expect(t, client, "\x00menu\xff")

	ended := linetest.Drain(l)
	linetest.Send(t, client, size132x50)
	linetest.AwaitTerminal(t, l, line.Terminal{Type: "ansi-bbs", Cols: 132, Rows: 50})
	linetest.Must(t, l.Close())
	if err := linetest.Await(t, ended); !errors.Is(err, net.ErrClosed) {
		t.Errorf("Close ended Read with %v", err)
	}
}

// addressedPipe runs on synctest's clock, which a real socket cannot.
type addressedPipe struct{ net.Conn }

func (addressedPipe) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv6loopback} }

func TestDeadlineCoversTheWholeHandshake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		trickled := linetest.Go(func() (err error) {
			for hello := helloFrom("Pat"); err == nil; hello = hello[1:] {
				time.Sleep(3 * time.Second)
				_, err = client.Write([]byte(hello[:1]))
			}
			return err
		})
		start := time.Now()
		_, _, err := Open(addressedPipe{server})
		if err == nil || !strings.Contains(err.Error(), "within 10s") || time.Since(start) != handshakeTimeout {
			t.Errorf("%v after %v", err, time.Since(start))
		}
		if err := <-trickled; !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("the peer saw %v", err)
		}
	})
}

func TestDeadlineEndsWithTheHandshake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		go func() {
			_, _ = client.Write([]byte(helloFrom("Pat")))
			_, _ = client.Read(make([]byte, 1))
			time.Sleep(2 * handshakeTimeout)
			_, _ = client.Write([]byte("q"))
		}()
		l, _, err := Open(addressedPipe{server})
		linetest.Must(t, err)
		linetest.Expect(t, l, "q")
		if _, err := l.Write([]byte("unread")); !errors.Is(err, line.ErrStalled) {
			t.Errorf("Write gave %v", err)
		}
	})
}
