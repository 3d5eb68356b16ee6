package web

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"reflect"
	"strings"

	"github.com/coder/websocket"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/telnet"
)

// pageProtocol is telnet in binary messages, as for any client, and a
// line.PageState as JSON in text ones. So nothing on a screen can pass for that.
const pageProtocol = "soldoor"

// A hello is what our page says as it connects.
type hello struct {
	ticket line.Ticket
	plain  bool
}

// helloOf reads the subprotocols, which are the only header that a page can set.
// In the address, a token would end up in a proxy's log.
func helloOf(r *http.Request) *hello {
	h := new(hello)
	for offer := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(offer), "."); name {
		case "token":
			h.ticket.Token = value
		case "game":
			h.ticket.Game = value
		case "plain":
			h.plain = true
		}
	}
	return h
}

// Open makes a line of a Socket.
func Open(conn net.Conn) (line.Line, line.Caller, error) {
	s := conn.(*Socket)
	l, err := telnet.Open(s)
	if err == nil && s.hello != nil {
		l = &page{Line: l, socket: s}
	}
	return l, line.Caller{Encrypted: s.visitor.encrypted}, err
}

type page struct {
	line.Line
	socket *Socket
	told   line.PageState
}

func (p *page) Terminal() line.Terminal {
	t := p.Line.Terminal()
	t.Type, t.WholeLines = "soldoor-256color", false
	if p.socket.hello.plain {
		t.Graphics = line.GraphicsNone
	}
	return t
}

func (p *page) Ticket() line.Ticket { return p.socket.hello.ticket }

func (p *page) Tell(state line.PageState) {
	if reflect.DeepEqual(&state, &p.told) {
		return
	}
	p.told = state
	message, _ := json.Marshal(state) // it has only strings and numbers
	_ = p.socket.ws.Write(context.Background(), websocket.MessageText, message)
}
