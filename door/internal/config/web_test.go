package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func webFile(t *testing.T, dir, settings string) string {
	t.Helper()
	file := filepath.Join(dir, fileName)
	if err := os.WriteFile(file, []byte("[web]\n"+settings), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestThePortsAndAddressThatWebSettingsGive(t *testing.T) {
	const domain, ownFiles = "domain = 'cards.test'\n", "certificate = 'a'\nkey = 'a'\n"
	for _, c := range []struct{ settings, first, second, url, warning string }{
		{settings: ""},
		{settings: domain, first: ":443", second: ":80", url: "https://cards.test/"},
		{settings: "domain = ' Bücher.Test. '", first: ":443", second: ":80", url: "https://xn--bcher-kva.test/"},
		{settings: domain + "listen = '[::1]:443'", first: "[::1]:443", second: "[::1]:80", url: "https://cards.test/"},
		{settings: domain + "listen = ':8023'", first: ":8023", url: "https://cards.test/", warning: "port 443"},
		{settings: domain + "listen = ':8023'\nurl = 'https://cards.test'", first: ":8023", url: "https://cards.test/"},
		{settings: ownFiles, first: ":443"},
		{settings: "url = 'HTTP://bbs.test:8080/my cards'", url: "http://bbs.test:8080/my%20cards/"},
		{settings: "acme = 'https://ca.test/dir'", warning: "never used"},
	} {
		cfg, err := Load(webFile(t, t.TempDir(), c.settings), "")
		if err != nil {
			t.Fatal(err)
		}
		first, second := cfg.Web.Addresses()
		if first != c.first || second != c.second || cfg.Web.PublicURL() != c.url {
			t.Errorf("%q gives %q, %q and %q", c.settings, first, second, cfg.Web.PublicURL())
		}
		warnings := strings.Join(cfg.Warnings(), "\n")
		if !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%q warns %q", c.settings, warnings)
		}
	}
}

func TestWebRefusals(t *testing.T) {
	const nameAlone = "2: web.domain must be this machine's public name alone"
	for settings, want := range map[string]string{
		"domain = 'https://cards.test/'":            nameAlone,
		"domain = 'cards.test:443'":                 nameAlone,
		"domain = '*.cards.test'":                   nameAlone,
		"domain = '../cards.test'":                  nameAlone,
		"domain = 'localhost'":                      nameAlone,
		"domain = '192.0.2.1'":                      nameAlone,
		"url = 'cards.test'":                        "2: web.url must be an address like",
		"url = 'javascript:play()'":                 "2: web.url must be an address like",
		"url = 'https://cards.test/?plain'":         "2: web.url must be an address like",
		"acme = 'http://ca.test/dir'":               "2: web.acme must begin with https://",
		"certificate = 'a'":                         "2: web.certificate needs web.key",
		"key = 'a'":                                 "2: web.key needs web.certificate",
		"certificate = 'a'\ndomain = 'cards.test'":  "3: web.domain gets a certificate, and web.certificate brings one",
		"domain = 'a.test'\nurl = 'http://a.test/'": "3: web.url must begin with https://",
	} {
		if got := refusal(t, webFile(t, t.TempDir(), settings)); !strings.Contains(got, want) {
			t.Errorf("%q: %s", settings, got)
		}
	}
}

func TestAReloadTakesTheAddressButLeavesHTTPSToARestart(t *testing.T) {
	dir := t.TempDir()
	before, err := Load(webFile(t, dir, ""), "")
	if err != nil {
		t.Fatal(err)
	}
	webFile(t, dir, "domain = 'cards.test'\nurl = 'https://cards.test:8443'")
	next, applied, restart, err := before.Reload("")
	if err != nil || next.Web.HTTPS() {
		t.Fatal(next.Web, err)
	}
	if !slices.Equal(applied, []string{"web.url"}) || !slices.Equal(restart, []string{"web.domain"}) {
		t.Errorf("%v are applied, and %v wait", applied, restart)
	}
}
