package web

import (
	"context"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/telnet"
)

// pageProtocol is our own page's. Any other client speaks telnet.
const pageProtocol = "soldoor-page"

// helloOf reads the subprotocols, which are the only header that a page can set.
func helloOf(r *http.Request, v visitor) *line.Hello {
	hello := new(line.Hello)
	for offer := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(offer), "."); name {
		case "tab":
			hello.Tab = value
		case "secret":
			hello.Secret = value
		case "at":
			hello.Bookmark = value
		case "plain":
			hello.Plain = true
		}
	}
	// A listed site's page may call, but not as whoever is signed in here.
	if cookie, err := r.Cookie(cookieName); err == nil && isOurOwn(r, v) {
		hello.Token = cookie.Value
	}
	return hello
}

// Open makes a line of a Socket.
func Open(conn net.Conn) (line.Line, line.Caller, error) {
	s := conn.(*Socket)
	caller := line.Caller{Encrypted: s.visitor.encrypted, Relayed: s.visitor.relayed}
	if s.hello != nil {
		return page{Socket: s}, caller, nil
	}
	l, err := telnet.Open(s)
	return l, caller, err
}

type page struct{ *Socket }

var _ line.Page = page{}

func (page) Terminal() line.Terminal { return line.Terminal{} }

func (page) Changed() <-chan struct{} { return nil }

func (p page) Hello() line.Hello { return *p.hello }

func (p page) Grant(token string, lasting bool) string { return p.grants.add(token, lasting) }

func (p page) Write(message []byte) (int, error) {
	if err := p.ws.Write(context.Background(), websocket.MessageText, message); err != nil {
		return 0, err
	}
	return len(message), nil
}
