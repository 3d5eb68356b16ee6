package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/page"
	"soldoor/engine"
)

// A tab speaks as our own page's script does, with no browser.
type tab struct {
	t       *testing.T
	server  *doortest.Server
	socket  *socketLine
	cookie  *http.Cookie
	last    page.Update // the latest of each part
	regions map[string]string
	sent    int
	// received has every message, and largest is the size of the largest since a command.
	received []string
	largest  int
}

// openTab calls, with whatever the page would have kept: "at.menu" is a bookmark.
func openTab(t *testing.T, s *doortest.Server, cookie *http.Cookie, offers ...string) *tab {
	t.Helper()
	header := http.Header{}
	if cookie != nil {
		header.Set("Cookie", cookie.Name+"="+cookie.Value)
	}
	return openTabWith(t, s, header, cookie, offers...)
}

func openTabWith(t *testing.T, s *doortest.Server, header http.Header, cookie *http.Cookie, offers ...string) *tab {
	t.Helper()
	socket, status := dialSocket(t, s, header, append(offers, "soldoor-page")...)
	if socket == nil {
		t.Fatalf("the upgrade got %d", status)
	}
	socket.SetReadLimit(1 << 20)
	p := &tab{t: t, server: s, socket: socket, cookie: cookie, regions: map[string]string{}}
	p.waitUntil("a screen", func() bool { return p.last.State != nil || p.last.Ended != "" })
	return p
}

// reload keeps what a browser's history and cookies would.
func (p *tab) reload(s *doortest.Server) *tab {
	p.t.Helper()
	return openTab(p.t, s, p.cookie, "tab."+p.last.Seat.Tab, "at."+p.last.State.Bookmark)
}

func (p *tab) receive() error {
	ctx, cancel := context.WithTimeout(p.t.Context(), doortest.Patience)
	defer cancel()
	_, message, err := p.socket.Conn.Read(ctx)
	if err != nil {
		return err
	}
	p.received, p.largest = append(p.received, string(message)), max(p.largest, len(message))
	p.last.Regions, p.last.Grant, p.last.Text = nil, "", ""
	if err := json.Unmarshal(message, &p.last); err != nil {
		return err
	}
	for _, region := range p.last.Regions {
		if region[0] == "stage" {
			maps.DeleteFunc(p.regions, func(id, _ string) bool { return isOnStage.MatchString(id) })
		}
		p.regions[region[0]] = region[1]
	}
	p.regions["log"] += p.last.Text + "\n"
	if p.last.Grant != "" {
		p.cookie, _ = postGrant(p.t, p.server, p.last.Grant, http.Header{})
	}
	return nil
}

var (
	isOnStage = regexp.MustCompile(`^(stock|talon|stack|column|form)`)
	anyTag    = regexp.MustCompile(`<[^>]*?(?:aria-label="([^"]*)"[^>]*)?>`)
)

func postGrant(t *testing.T, s *doortest.Server, grant string, header http.Header) (cookie *http.Cookie, status int) {
	t.Helper()
	request, err := http.NewRequest(http.MethodPost, "http://"+s.AddrOf("web")+"/session", strings.NewReader(grant))
	hostMust(t, err)
	request.Header, request.Close = header, true
	response, err := http.DefaultTransport.RoundTrip(request)
	hostMust(t, err)
	defer response.Body.Close()
	if cookies := response.Cookies(); len(cookies) > 0 {
		cookie = cookies[0]
	}
	return cookie, response.StatusCode
}

// text returns the words that show, and the names of the cards.
func (p *tab) text() string {
	var words []string
	for _, id := range slices.Sorted(maps.Keys(p.regions)) {
		words = append(words, strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(p.regions[id], " $1 ")))...)
	}
	return strings.Join(append(words, p.last.Farewell), " ")
}

func (p *tab) waitUntil(what string, holds func() bool) {
	p.t.Helper()
	for !holds() {
		if err := p.receive(); err != nil {
			p.t.Fatalf("waiting for %s: %v\n%s", what, err, p.text())
		}
	}
}

func (p *tab) waitFor(texts ...string) *tab {
	p.t.Helper()
	p.waitUntil(fmt.Sprintf("%q", texts), func() bool {
		shown := p.text()
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) })
	})
	return p
}

func (p *tab) write(m page.Message) {
	p.t.Helper()
	line, err := json.Marshal(m)
	hostMust(p.t, err)
	_, err = p.socket.Write(append(line, '\n'))
	hostMust(p.t, err)
}

// send gives a command on the screen that shows, unless it names another, and waits until it is done.
func (p *tab) send(m page.Message) *tab {
	p.t.Helper()
	const neverStale = 1 << 40
	p.sent++
	m.Number, p.largest = p.sent, 0
	if m.At == 0 {
		m.At = neverStale
	}
	if m.Screen == 0 {
		m.Screen = p.last.State.Screen
	}
	p.write(m)
	p.waitUntil("an answer", func() bool { return p.last.Done == p.sent || p.last.Ended != "" })
	return p
}

func (p *tab) give(command string) *tab {
	p.t.Helper()
	return p.send(page.Message{Command: command})
}

func (p *tab) press(keys string) *tab {
	p.t.Helper()
	for _, key := range keys {
		p.send(page.Message{Key: string(key)})
	}
	return p
}

func (p *tab) submit(namesAndTexts ...string) *tab {
	p.t.Helper()
	fields := map[string]string{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		fields[pair[0]] = pair[1]
	}
	return p.send(page.Message{Command: "submit", Fields: fields})
}

func (p *tab) signUp(handle string, more ...string) *tab {
	p.t.Helper()
	fields := append([]string{"handle", handle, "new", doortest.Password, "again", doortest.Password}, more...)
	return p.press("A").submit(fields...).waitFor("Sign out")
}

func (p *tab) play(moves ...engine.Move) {
	p.t.Helper()
	for _, m := range moves {
		card, to, _ := strings.Cut(m.String(), "-")
		if m.IsDraw() {
			p.give("draw")
		} else {
			p.send(page.Message{Command: "move", Card: card, To: to})
		}
	}
}

// cards returns the markup of every pile.
func (p *tab) cards() (markup string) {
	for _, id := range slices.Sorted(maps.Keys(p.regions)) {
		if isOnStage.MatchString(id) {
			markup += p.regions[id]
		}
	}
	return markup
}

func (p *tab) hangUp() { _ = p.socket.Close() }
