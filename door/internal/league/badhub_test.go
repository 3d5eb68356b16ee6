package league_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/hub"
	"soldoor/door/internal/league/wire"
)

// mockHub returns an invitation to a hub that answers as the test says.
func mockHub(t *testing.T, answer http.HandlerFunc) string {
	secrets, err := hub.NewSecrets()
	must(t, err)
	server := httptest.NewUnstartedServer(answer)
	server.TLS = &tls.Config{
		Certificates: []tls.Certificate{
			{Certificate: [][]byte{secrets.Certificate}, PrivateKey: ed25519.PrivateKey(secrets.PrivateKey)},
		},
	}
	server.StartTLS()
	t.Cleanup(server.Close)
	return wire.Invitation{
		Address:     server.Listener.Addr().String(),
		Fingerprint: wire.Fingerprint(secrets.Certificate),
		Secret:      rand.Text(),
	}.String()
}

func TestAMemberRefusesABadHubWithTheReason(t *testing.T) {
	t.Parallel()
	member := newWorld(t).bbs("Byte Cellar", "UTC", "")
	answering := func(a wire.Answer) http.HandlerFunc {
		a.League, a.BBS = "Owls", "Byte Cellar"
		return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(wire.Encode(a)) }
	}
	var handler atomic.Value
	handler.Store(answering(wire.Answer{}))
	must(t, member.join(mockHub(t, func(w http.ResponseWriter, r *http.Request) {
		wire.Speaking("v2.0.0").Sign(w.Header())
		handler.Load().(http.HandlerFunc)(w, r)
	})))

	for reason, bad := range map[string]http.HandlerFunc{
		"hub runs soldoor v9.0.0, with league protocol 2, and the member runs devel": func(
			w http.ResponseWriter, _ *http.Request,
		) {
			wire.Speaker{Version: "2", Release: "v9.0.0"}.Sign(w.Header())
		},
		"status 307": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		},
		"go away": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "go away\x1b[2J"+strings.Repeat("!", 1<<16), http.StatusForbidden)
		},
		"answer cannot be used": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>") },
		"more than 4 MB": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(packed(strings.Repeat(" ", 5<<20)))
		},
		"more than 31 days ahead": answering(wire.Answer{
			Tables: []game.LeagueTable{{Contest: game.LeagueDaily.On("2099-01-01")}},
		}),
		"moves cannot be read": answering(wire.Answer{Games: []wire.Game{{Moves: "\x1b"}}}),
		"after 150 requests":   answering(wire.Answer{More: true}),
	} {
		handler.Store(bad)
		_, err := member.trySync()
		wantError(t, err, reason)
		said := member.warnings()
		if !strings.Contains(said, reason) || strings.Contains(said, "\x1b") || len(said) > 1000 {
			t.Errorf("check says %q", said)
		}
	}
}
