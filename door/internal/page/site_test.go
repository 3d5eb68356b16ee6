package page

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"soldoor/door/internal/config"
)

func siteWith(cfg *config.Config) *Site { return &Site{Config: func() *config.Config { return cfg }} }

func TestEachShellIsMadeOnceAndFollowsTheSettings(t *testing.T) {
	cfg := config.Default()
	site := siteWith(&cfg)
	fileAt := func(address string) *file { return site.fileAt(httptest.NewRequest(http.MethodHead, address, nil)) }
	made := map[*file]bool{}
	addresses := []string{"/", "/?plain", "/daily", "/deal/7", "/game/7", "/manifest.webmanifest"}
	for _, address := range addresses {
		made[fileAt(address)] = true
		made[fileAt(address)] = true
	}
	if len(made) != len(addresses) {
		t.Errorf("%d files were made for %d addresses", len(made), len(addresses))
	}

	cfg.Name = "Night Owls"
	for _, address := range addresses {
		if !strings.Contains(string(fileAt(address).whole), cfg.Name) {
			t.Errorf("%s has the old name", address)
		}
	}

	for deal := range mostCached {
		fileAt(fmt.Sprint("/deal/", deal))
	}
	if kept := len(site.shells.files); kept > mostCached {
		t.Errorf("%d shells are kept", kept)
	}
}

func BenchmarkShell(b *testing.B) {
	site := siteWith(new(config.Default()))
	for b.Loop() {
		site.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodHead, "/", nil))
	}
}
