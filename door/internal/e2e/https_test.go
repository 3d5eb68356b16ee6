package e2e

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

const (
	siteName = "cards.test"
	ownFiles = webConfig + "certificate = 'site.crt'\nkey = 'site.key'\n"
)

// A keyPair is a certificate that has signed itself, and its key, in PEM.
type keyPair struct{ certificate, key string }

func newKeyPair(t *testing.T, daysLeft int) keyPair {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	hostMust(t, err)
	end := time.Now().AddDate(0, 0, daysLeft)
	facts := &x509.Certificate{
		DNSNames:    []string{siteName},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore:   end.AddDate(0, 0, -90),
		NotAfter:    end,
	}
	signed, err := x509.CreateCertificate(rand.Reader, facts, facts, key.Public(), key)
	hostMust(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	hostMust(t, err)
	return keyPair{
		certificate: string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})),
		key:         string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})),
	}
}

func (p keyPair) install(b *doortest.Installation) keyPair {
	b.WriteFile("site.crt", p.certificate)
	b.WriteFile("site.key", p.key)
	return p
}

// clientOf finds every site at one address, trusts only the given certificates, and follows no redirect.
func clientOf(address, trusted string) *http.Client {
	return clientBy(trusted, func() (net.Conn, error) { return net.Dial("tcp", address) })
}

func clientBy(trusted string, dial func() (net.Conn, error)) *http.Client {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(trusted))
	return &http.Client{
		Timeout:       doortest.Patience,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:       func(context.Context, string, string) (net.Conn, error) { return dial() },
			TLSClientConfig:   &tls.Config{RootCAs: roots},
			DisableKeepAlives: true,
		},
	}
}

// ask returns the status, any address to go on to, and the body, or else the fault.
func ask(client *http.Client, address string) string {
	answer, err := client.Get(address)
	if err != nil {
		return err.Error()
	}
	defer answer.Body.Close()
	body, _ := io.ReadAll(answer.Body)
	return answer.Status + " " + answer.Header.Get("Location") + "\n" + string(body)
}

func wantAnswer(t *testing.T, client *http.Client, address, want string) {
	t.Helper()
	if got := ask(client, address); !strings.Contains(got, want) {
		t.Errorf("%s: want %q, got %.300q", address, want, got)
	}
}

// askedForPassword calls as fTelnet does, and returns the screen that asks a newcomer for one.
func askedForPassword(t *testing.T, client *http.Client, address string, header http.Header) string {
	t.Helper()
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: header, Subprotocols: []string{"binary"}}
	conn, _, err := websocket.Dial(t.Context(), address, options) //nolint:bodyclose // Dial does
	hostMust(t, err)
	c := doortest.NewTelnetCaller(t, &socketLine{Conn: conn}, doortest.CP437())
	defer c.HangUp()
	c.WaitFor("Handle")
	c.Do("Ada"+doortest.Enter, "account?")
	c.Do("Y", "Password:")
	return c.Screen().String()
}

func TestWithACertificateNoPasswordIsAskedForInClear(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, ownFiles)
	pair := newKeyPair(t, 60).install(b)
	s := b.ServeHere(door.Options{})
	client := clientOf(s.AddrOf("web"), pair.certificate)
	for address, want := range map[string]string{
		"https://cards.test/":              "200 OK",
		"http://cards.test/deal/7?plain":   "307 Temporary Redirect https://cards.test/deal/7?plain\n",
		"http://cards.test:8023/":          "307 Temporary Redirect https://cards.test:8023/\n",
		"http://[::1]:80//elsewhere.test/": "307 Temporary Redirect https://[::1]/",
		"http://balancer.test/healthz":     "200 OK",
	} {
		wantAnswer(t, client, address, want)
	}
	if _, status := dialSocket(t, s, headersOf(), "binary"); status != http.StatusForbidden {
		t.Errorf("a WebSocket in clear gets %d", status)
	}
	if screen := askedForPassword(t, client, "wss://cards.test/", nil); strings.Contains(screen, "not encrypted") {
		t.Errorf("HTTPS is taken for a line in clear:\n%s", screen)
	}
}

func TestChangedFilesAreTakenOnlyWhenTheyAreAWholePair(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, ownFiles)
	old, renewed := newKeyPair(t, 5).install(b), newKeyPair(t, 80)
	s := b.ServeHere(door.Options{})
	s.WaitLog("runs out on .* has not been renewed")
	for _, broken := range []keyPair{
		{},
		{certificate: renewed.certificate, key: old.key},
		{certificate: renewed.certificate, key: renewed.key[:100]},
		{certificate: renewed.certificate + old.certificate[:100], key: renewed.key},
		{certificate: renewed.certificate + old.certificate[:7], key: renewed.key},
	} {
		broken.install(b)
		wantAnswer(t, clientOf(s.AddrOf("web"), old.certificate), "https://cards.test/healthz", "200 OK")
	}
	s.WaitLog("the last good certificate stays in use.*are not a certificate and its key")
	renewed.install(b)
	wantAnswer(t, clientOf(s.AddrOf("web"), renewed.certificate), "https://cards.test/healthz", "200 OK")
}

func TestCheckReadsCertificateFilesAsSysopsSaveThem(t *testing.T) {
	t.Parallel()
	good, other := newKeyPair(t, 60), newKeyPair(t, 60)
	both := good.certificate + good.key
	respelt := func(old, next string) keyPair {
		text := "\ufeff" + strings.ReplaceAll(both, old, next)
		return keyPair{certificate: text, key: text}
	}
	locked := strings.ReplaceAll(good.key, "PRIVATE", "ENCRYPTED PRIVATE")
	const found = ", for cards.test"
	for _, c := range []struct {
		pair keyPair
		want string
	}{
		{pair: good, want: found},
		{pair: respelt("\n", "\r\n"), want: found},
		{pair: respelt("\n", "\r"), want: found},
		{pair: respelt("\n", " \n\n    "), want: found},
		{pair: newKeyPair(t, -1), want: "the web certificate ran out on"},
		{pair: good, want: "is not for elsewhere.test, which web.url names"},
		{pair: keyPair{certificate: good.key, key: good.certificate}, want: "has no line -----BEGIN CERTIFICATE-----"},
		{pair: keyPair{certificate: other.certificate + both, key: both}, want: "own certificate must come first"},
		{pair: keyPair{certificate: both, key: locked}, want: "has a passphrase"},
		{pair: keyPair{certificate: strings.Repeat(both, 1000), key: both}, want: "larger than 256 KB"},
	} {
		b := doortest.NewInstallation(t, ownFiles+"url = 'https://elsewhere.test'")
		c.pair.install(b)
		if stdout, stderr, _ := b.Run(door.Options{}, "check"); !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("no %q in:\n%s%s", c.want, stdout, stderr)
		}
	}
}

func TestServeDoesNotFallBackToClearWithoutItsCertificate(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, ownFiles)
	_, stderr, err := b.Run(door.Options{}, "serve", "--listen", "127.0.0.1:0")
	if err == nil || !strings.Contains(stderr, "cannot read web.certificate") {
		t.Errorf("serve says %q", stderr)
	}
}

func TestAProxyMayPassHTTPSThroughOrEndIt(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, ownFiles+"[limits]\nproxies = ['127.0.0.1']\nblocked = ['192.0.2.9']")
	pair := newKeyPair(t, 60).install(b)
	address := b.ServeHere(door.Options{}).AddrOf("web")
	for _, version := range []byte{1, 2} {
		for caller, want := range map[string]string{"192.0.2.8": "200 OK", "192.0.2.9": "403 Forbidden"} {
			dial := func() (net.Conn, error) { return dialProxied(t, address, version, caller+":4000"), nil }
			wantAnswer(t, clientBy(pair.certificate, dial), "https://cards.test/", want)
		}
	}
	address = serveHere(t, webConfig+"[limits]\nproxies = ['127.0.0.1']").AddrOf("web")
	for scheme, warned := range map[string]bool{"wss": false, "https": false, "https, http": false, "ws": true, "": true} {
		header := headersOf("X-Forwarded-For", "192.0.2.8", "X-Forwarded-Proto", scheme)
		screen := askedForPassword(t, clientOf(address, ""), "ws://cards.test/", header)
		if strings.Contains(screen, "not encrypted") != warned {
			t.Errorf("with X-Forwarded-Proto %q:\n%s", scheme, screen)
		}
	}
}

func awaitAnswer(t *testing.T, client *http.Client, address, want string) {
	t.Helper()
	pollUntil(t, want+" from "+address, func() bool { return strings.Contains(ask(client, address), want) })
}

func TestLinksCarryThePublicAddress(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig+"url = 'https://bbs.test/cards'")
	client := clientOf(s.AddrOf("web"), "")
	wantAnswer(t, client, "http://localhost/deal/7", `og:image" content="https://bbs.test/cards/preview.png"`)
	wantAnswer(t, client, "http://localhost/", `data-public="https://bbs.test/cards/"`)
}
