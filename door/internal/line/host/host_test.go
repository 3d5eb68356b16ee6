package host

import (
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

func TestConnect(t *testing.T) {
	listener := linetest.Listen(t)
	addr := listener.Addr().String()
	_, port, err := net.SplitHostPort(addr)
	linetest.Must(t, err)
	for _, given := range []string{addr, port, ":" + port} {
		terminal := line.Terminal{Rows: 25}
		l, err := Open(Options{Connect: given, Terminal: terminal})
		linetest.Must(t, err)
		if l.Terminal() != terminal || l.Changed() != nil {
			t.Errorf("terminal %+v, changes on %v", l.Terminal(), l.Changed())
		}
		bbs := linetest.Accept(t, listener)
		linetest.Send(t, bbs, "5")
		linetest.Expect(t, l, "5")
		linetest.Send(t, l, "menu")
		linetest.Must(t, l.Close())
		linetest.Expect(t, bbs, "menu")
		if err := linetest.Await(t, linetest.Drain(bbs)); !errors.Is(err, io.EOF) {
			t.Errorf("the BBS saw %v", err)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for opts, want := range map[Options]string{
		{Stdio: true, Socket: 3}:        "only one",
		{Stdio: true, Connect: "99999"}: "only one",
		{Socket: 3, Connect: "99999"}:   "only one",
		{Socket: -1}:                    "--socket -1 is not",
		{Connect: "99999"}:              "cannot connect to the BBS at 127.0.0.1:99999",
	} {
		if _, err := Open(opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", opts, err, want)
		}
	}
}

func TestWriteGivesUpOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, end := net.Pipe()
		l, start := newBorrowed(connDevice{end}, nil), time.Now()
		defer l.Close()
		// Any write to this pipe waits, so an empty one must not have been made.
		linetest.Send(t, l, "")
		for range 2 {
			if _, err := l.Write(
				[]byte("x"),
			); !errors.Is(err, line.ErrStalled) ||
				time.Since(start) != line.WriteTimeout {
				t.Errorf("%v after %v", err, time.Since(start))
			}
		}
	})
}

func TestLocaleCharset(t *testing.T) {
	for locale, want := range map[string]line.Charset{
		"de_DE.UTF-8@euro": line.CharsetUTF8, "C.utf8": line.CharsetUTF8, "en_US.IBM437": line.CharsetCP437,
		"fr_FR.ISO-8859-1": line.CharsetASCII, "C": line.CharsetUnknown, "": line.CharsetUnknown,
	} {
		if got := localeCharset(locale); got != want {
			t.Errorf("%q gave %q, want %q", locale, got, want)
		}
	}
}
