package league_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
)

func TestARefusedJoinChangesNothingOnTheHub(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	member.winDaily("Ada", 0)
	syncAll(member)
	forCactus, forMember := hub.invite("Cactus"), hub.invite("Byte Cellar")
	before := hub.status()

	wantError(t, member.join(forCactus), `that invitation is for "Cactus"`)
	behind := newWorld(t).bbs("Behind", "UTC", "")
	behind.Advance(-72 * time.Hour)
	wantError(t, behind.join(forCactus), "clock")
	wantError(t, behind.join(forMember), "clock")

	if after := hub.status(); after != before {
		t.Errorf("the hub had:\n%s\nand has:\n%s", before, after)
	}
	syncAll(member)
	member.wantDaily("Ada (Byte Cellar)")
	must(t, hub.bbs("Cactus", "UTC", "").join(forCactus))
}

func (b *bbs) create(flags ...string) (string, error) {
	return b.do(append([]string{"league", "create", "Night Owls"}, flags...)...)
}

func TestCreatingAgainRenamesTheHub(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	win := hub.winDaily("Hal", 0)
	syncAll(member)
	_, err := hub.create("--address", hub.address, "--bbs", "byte cellar")
	wantError(t, err, "another BBS named")

	said, err := hub.create("--address", hub.address, "--bbs", "The Loft")
	must(t, err)
	wantWords(t, said, "now named The Loft")
	syncAll(member)
	member.wantDaily("Hal (The Loft)")
	wantWords(t, member.bulletin("news.asc"), "Hal (The Loft) leads")

	// A move keeps the name, and what was sent under the first can still be taken back.
	_, err = hub.create("--address", doortest.FreeAddress(t))
	must(t, err)
	hub.wantDaily("Hal (The Loft)")
	hub.onNode(func(n node) {
		view, err := n.league.View(n.player("Hal").ID, game.LeagueDaily.On(n.today()))
		must(t, err)
		if view.Players.Own.Place != 1 {
			t.Error("Hal's line is no longer his own")
		}
	})
	hub.must("scores", "remove", fmt.Sprint(win.ID))
	syncAll(hub)
	hub.wantDaily()
}

func TestAHubIsNotNamedAfterTheGame(t *testing.T) {
	t.Parallel()
	names := map[string]string{"bbs.example.org:2324": "bbs.example.org", "127.0.0.1:2324": "The Hub"}
	for address, want := range names {
		b := newWorld(t).bbs("", "UTC", "")
		b.Configure("")
		said, err := b.create("--address", address)
		must(t, err)
		wantWords(t, said, "named "+want+".")
	}
}

func TestAProxysAnswerIsNotBlamedOnTheHub(t *testing.T) {
	t.Parallel()
	badGateway := func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "Bad Gateway", http.StatusBadGateway) }
	member, text := newWorld(t).bbs("Byte Cellar", "UTC", ""), mockHub(t, badGateway)
	wantError(t, member.join(text), "a proxy", "status 502", "plain TCP")

	withoutTLS := httptest.NewServer(http.HandlerFunc(badGateway))
	defer withoutTLS.Close()
	invitation, err := wire.ParseInvitation(text)
	must(t, err)
	invitation.Address = withoutTLS.Listener.Addr().String()
	wantError(t, member.join(invitation.String()), "a proxy", "does not speak TLS")
}

// proxiedInvitation leads to the hub through a proxy which says that it calls from 192.0.2.7.
func proxiedInvitation(t *testing.T, hub *bbs) string {
	proxy, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { proxy.Close() })
	go func() {
		for {
			member, err := proxy.Accept()
			if err != nil {
				return
			}
			go passOn(member, hub.address)
		}
	}()
	return strings.Replace(hub.invite("Cactus"), hub.address, proxy.Addr().String(), 1)
}

func passOn(member net.Conn, address string) {
	defer member.Close()
	hub, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		defer hub.Close()
		_, _ = io.Copy(hub, io.MultiReader(strings.NewReader("PROXY TCP4 192.0.2.7 127.0.0.1 4000 2324\r\n"), member))
	}()
	_, _ = io.Copy(member, hub)
}

func TestAProxyHeaderOnTheLeaguesPort(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		limits, logged string
		joins          bool
	}{
		{limits: "", logged: "PROXY header.*limits.proxies"},
		{limits: "proxies = ['127.0.0.1']", logged: "a BBS joined", joins: true},
		{limits: "proxies = ['127.0.0.1']\nblocked = ['192.0.2.7']", logged: "192.0.2.7.*limits.blocked"},
	} {
		hub := newWorld(t).hub()
		hub.Configure("[limits]\n" + c.limits)
		server := hub.serve()
		err := hub.bbs("Cactus", "UTC", "").join(proxiedInvitation(t, hub))
		if joined := err == nil; joined != c.joins {
			t.Errorf("with %q a join gives %v", c.limits, err)
		}
		server.WaitLog(c.logged)
	}
}

func TestAPlayerIsAskedBeforeAHintThatTheLeagueRefuses(t *testing.T) {
	t.Parallel()
	_, member := newLeague(t)
	member.Configure("timezone = 'UTC'\nranked_hints = 9\n")
	member.onNode(func(n node) {
		table, err := n.player("Ada").Open(t.Context(), game.Daily)
		must(t, err)
		for hint := range game.LeagueHints + 1 {
			if table.HintUnranks() != (hint == game.LeagueHints) {
				t.Errorf("before hint %d, being asked is %v", hint+1, table.HintUnranks())
			}
			_, err := table.Hint(t.Context())
			must(t, err)
		}
	})
}
