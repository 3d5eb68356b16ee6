package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"soldoor/door/internal/doortest"
)

const webConfig = "[web]\nlisten = \"127.0.0.1:0\"\norigins = [\"https://bbs.example\"]\n"

// A socketLine is a WebSocket's binary messages.
type socketLine struct {
	*websocket.Conn
	unread []byte
}

func (l *socketLine) Read(p []byte) (int, error) {
	for len(l.unread) == 0 {
		kind, message, err := l.Conn.Read(context.Background())
		if err != nil {
			return 0, err
		}
		if kind != websocket.MessageBinary {
			return 0, fmt.Errorf("a terminal was sent the text %q", message)
		}
		l.unread = message
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func (l *socketLine) Write(p []byte) (int, error) {
	return len(p), l.Conn.Write(context.Background(), websocket.MessageBinary, p)
}

func (l *socketLine) Close() error { return l.CloseNow() }

func headersOf(pairs ...string) http.Header {
	header := http.Header{}
	for i := 0; i < len(pairs); i += 2 {
		header.Add(pairs[i], pairs[i+1])
	}
	return header
}

// dialSocket returns no line if the upgrade is refused.
func dialSocket(t *testing.T, s *doortest.Server, header http.Header, offers ...string) (l *socketLine, status int) {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: header, Host: header.Get("Host"), Subprotocols: offers}
	conn, response, err := websocket.Dial(t.Context(), "ws://"+s.AddrOf("web"), options) //nolint:bodyclose // Dial does
	if response == nil {
		t.Fatal(err)
	} else if err == nil {
		l = &socketLine{Conn: conn}
		t.Cleanup(func() { l.Close() })
	}
	return l, response.StatusCode
}

func callSocket(t *testing.T, s *doortest.Server, term doortest.Terminal, header http.Header, offers ...string) (*doortest.Caller, *socketLine) {
	t.Helper()
	l, status := dialSocket(t, s, header, offers...)
	if l == nil {
		t.Fatalf("the upgrade got %d", status)
	}
	c := doortest.NewTelnetCaller(t, l, term)
	t.Cleanup(c.HangUp)
	return c, l
}

func getPage(t *testing.T, s *doortest.Server, method, path string, header http.Header) (status int) {
	t.Helper()
	request, err := http.NewRequest(method, "http://"+s.AddrOf("web")+path, nil)
	hostMust(t, err)
	request.Header, request.Host, request.Close = header, header.Get("Host"), true
	response, err := http.DefaultTransport.RoundTrip(request)
	hostMust(t, err)
	response.Body.Close()
	return response.StatusCode
}

func TestAnotherSitesTerminalGetsTelnetAndNothingElse(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	c, l := callSocket(t, s.Server, doortest.CP437(), headersOf("Origin", "https://bbs.example"), "binary", "base64", "plain")
	c.SignUp("Ada").Do("C", "Pass 1")
	g, moves := classicGame(t)
	c.Play(g, moves[:10]...)
	if l.Subprotocol() != "binary" {
		t.Errorf("it was answered by %q", l.Subprotocol())
	}
}

func TestWhoMayOpenASocketOrAPage(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig).Server
	for name, c := range map[string]struct {
		header       http.Header
		socket, page int
	}{
		"no browser":           {headersOf(), 101, 200},
		"our own page":         {headersOf("Origin", "http://"+s.AddrOf("web")), 101, 200},
		"localhost":            {headersOf("Host", "LocalHost:80", "Origin", "http://localhost:80"), 101, 200},
		"a listed site's name": {headersOf("Host", "bbs.example", "Origin", "https://bbs.example"), 101, 200},
		"another site":         {headersOf("Origin", "https://other.example"), 403, 200},
		"another port":         {headersOf("Origin", "http://127.0.0.1:1"), 403, 200},
		"another scheme":       {headersOf("Origin", "http://bbs.example"), 403, 200},
		"a sandboxed frame":    {headersOf("Origin", "null"), 403, 200},
		"a rebound name":       {headersOf("Host", "other.example", "Origin", "http://other.example"), 403, 403},
		"an unlisted proxy":    {headersOf("Host", "other.example", "X-Forwarded-For", "192.0.2.1"), 403, 403},
	} {
		_, socket := dialSocket(t, s, c.header)
		if page := getPage(t, s, "GET", "/", c.header); socket != c.socket || page != c.page {
			t.Errorf("%s: the socket got %d and the page %d, want %d and %d", name, socket, page, c.socket, c.page)
		}
	}
	for request, want := range map[string]int{"GET /scores": 200, "GET /page/main.js": 404, "GET /../soldoor.db": 404, "POST /": 405} {
		method, path, _ := strings.Cut(request, " ")
		if status := getPage(t, s, method, path, headersOf()); status != want {
			t.Errorf("%s got %d, want %d", request, status, want)
		}
	}
	if status := getPage(t, s, "GET", "/", headersOf("Cookie", strings.Repeat("x", 24<<10))); status != 431 {
		t.Errorf("a long header got %d", status)
	}
}

func TestSocketsAndTelnetShareTheLines(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig+"[limits]\ncallers = 1\n")
	unused, _ := callSocket(t, s.Server, doortest.UTF8(), nil)
	unused.WaitFor("Handle:")
	// A page takes nobody's line, and needs none.
	getPage(t, s.Server, "GET", "/scores", headersOf())
	unused.Guest()
	s.Call(doortest.UTF8()).SignUp("Ada")
	unused.WaitFor("longest unused")
	late, _ := callSocket(t, s.Server, doortest.UTF8(), nil)
	late.WaitFor("Every line is busy")
	late.WaitClosed()
}

func TestSocketFloodsEndTheCall(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		message []byte
		times   int
	}{
		"one long message": {bytes.Repeat([]byte{0xff, 0xf1}, 9<<10), 1}, // telnet's NOP, within its allowance
		"empty messages":   {nil, 1 << 20},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, webConfig)
			caller, l := callSocket(t, s.Server, doortest.UTF8(), nil)
			caller.WaitFor("Handle:")
			for range c.times {
				if _, err := l.Write(c.message); err != nil {
					break
				}
			}
			s.WaitLog(`msg="call ended" way=web .*reason=flood`)
		})
	}
}
