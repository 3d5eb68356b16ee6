package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/testbuild"
)

// A pebble is a certificate authority on loopback, whose name server has every name there too.
type pebble struct {
	t                   *testing.T
	folder              *doortest.Installation
	own                 keyPair
	address, management string
}

// newPebble returns one that is not running yet.
func newPebble(t *testing.T) pebble {
	t.Helper()
	if _, err := exec.LookPath("pebble"); err != nil {
		t.Skip("pebble, the certificate authority for tests, is not installed")
	}
	folder := doortest.NewInstallation(t, "")
	return pebble{
		t:          t,
		folder:     folder,
		own:        newKeyPair(t, 60).install(folder),
		address:    doortest.FreeAddress(t),
		management: doortest.FreeAddress(t),
	}
}

// start gives it the addresses that stand for ports 443 and 80, and returns its root certificate.
func (p pebble) start(forHTTPS, forHTTP string) (root string) {
	portOf := func(address string) json.Number { return json.Number(address[strings.LastIndex(address, ":")+1:]) }
	settings, err := json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": p.address, "managementListenAddress": p.management,
		"certificate": "site.crt", "privateKey": "site.key",
		"tlsPort": portOf(forHTTPS), "httpPort": portOf(forHTTP),
	}})
	hostMust(p.t, err)
	names := doortest.FreeAddress(p.t)
	p.run(names, "pebble-challtestsrv", "-dns01", names, "-management", doortest.FreeAddress(p.t),
		"-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01=")
	p.run(p.management, "pebble", "-config", p.folder.WriteFile("pebble.json", string(settings)), "-dnsserver", names)
	return ask(clientOf(p.management, p.own.certificate), "https://127.0.0.1/roots/0")
}

func (p pebble) run(answersAt, program string, args ...string) {
	cmd := exec.CommandContext(p.t.Context(), program, args...)
	cmd.Dir, cmd.Env = p.folder.Dir, []string{"PEBBLE_VA_NOSLEEP=1"}
	hostMust(p.t, cmd.Start())
	p.t.Cleanup(func() { _ = cmd.Wait() })
	pollUntil(p.t, program, func() bool {
		conn, err := net.Dial("tcp", answersAt)
		return err == nil && conn.Close() == nil
	})
}

func (p pebble) site(address string) *doortest.Installation {
	const settings = "[web]\nlisten = %q\ndomain = %q\nacme = 'https://%s/dir'"
	return doortest.NewInstallation(p.t, fmt.Sprintf(settings, address, siteName, p.address))
}

func (p pebble) serve(b *doortest.Installation) *doortest.Server {
	cmd := b.Command(binary, "serve", "--listen", "127.0.0.1:0")
	cmd.Env = append(os.Environ(), "SSL_CERT_FILE="+filepath.Join(p.folder.Dir, "site.crt"), testbuild.Authority.Hurry())
	return b.Start(cmd)
}

func TestACertificateComesOnceTheAuthorityIsUpAndIsKept(t *testing.T) {
	t.Parallel()
	authority, address := newPebble(t), doortest.FreeAddress(t)
	b := authority.site(address)
	s := authority.serve(b)
	s.WaitLog("cannot get a certificate.*see that this machine can reach https://127.0.0.1")
	wantAnswer(t, clientOf(address, ""), "http://cards.test/", "waiting for its certificate")
	s.Call(doortest.CP437()).Guest()

	client := clientOf(address, authority.start(address, doortest.FreeAddress(t)))
	s.WaitLog(`certificate in use.*\[cards.test\]`)
	wantAnswer(t, client, "https://cards.test/", `content="https://cards.test/preview.png"`)
	wantAnswer(t, client, "http://other.test/daily", "307 Temporary Redirect https://cards.test/daily\n")
	hostMust(t, s.Stop())
	wantPrivate(t, filepath.Join(b.Data, "certificates"))
	if stdout, stderr, _ := b.Run(door.Options{}, "check"); !strings.Contains(stdout, "Certificate: until") {
		t.Errorf("check says:\n%s%s", stdout, stderr)
	}

	// Without SSL_CERT_FILE it cannot speak to the authority.
	b.Serve(binary).AddrOf("web")
	wantAnswer(t, client, "https://cards.test/healthz", "200 OK")
}

func wantPrivate(t *testing.T, folder string) {
	t.Helper()
	hostMust(t, filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestPort80AloneGetsACertificate(t *testing.T) {
	t.Parallel()
	authority, address := newPebble(t), doortest.FreeAddress(t)
	root := authority.start(doortest.FreeAddress(t), address)
	authority.serve(authority.site(address)).WaitLog("certificate in use")
	wantAnswer(t, clientOf(address, root), "https://cards.test/", "200 OK")
}

func TestVisitorsDoNotRepeatAFailedChallenge(t *testing.T) {
	t.Parallel()
	authority, address := newPebble(t), doortest.FreeAddress(t)
	root := authority.start(doortest.FreeAddress(t), doortest.FreeAddress(t))
	s := authority.serve(authority.site(address))
	s.WaitLog("cannot get a certificate.*see that cards.test leads to this machine.*again_in=2m0s")
	for range 5 {
		wantAnswer(t, clientOf(address, root), "https://cards.test/", "tls: internal error")
	}
	if tries := strings.Count(s.Log(), "cannot get a certificate"); tries != 1 {
		t.Errorf("it has tried %d times", tries)
	}
}
