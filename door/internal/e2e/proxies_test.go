package e2e

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/pires/go-proxyproto"
	"golang.org/x/crypto/ssh"

	"soldoor/door/internal/doortest"
)

const proxiedConfig = webConfig + `[ssh]
listen = "127.0.0.1:0"
[limits]
proxies = ["127.0.0.1", "10.0.0.0/8"]
per_address = 1
blocked = ["192.0.2.66"]
`

// dialProxied calls a loopback port, and claims to do so for a caller.
func dialProxied(t *testing.T, address string, version byte, caller string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	hostMust(t, err)
	t.Cleanup(func() { conn.Close() })
	source := net.TCPAddrFromAddrPort(netip.MustParseAddrPort(caller))
	_, err = proxyproto.HeaderProxyFromAddrs(version, source, source).WriteTo(conn)
	hostMust(t, err)
	return conn
}

func TestLimitsAndTheLogSeePastAProxy(t *testing.T) {
	t.Parallel()
	s := serveHere(t, proxiedConfig)
	byTelnet := func(version byte, caller string) *doortest.Caller {
		return doortest.NewTelnetCaller(t, dialProxied(t, s.Addr, version, caller), doortest.UTF8())
	}
	byWeb := func(hops string) *doortest.Caller {
		c, _ := callSocket(t, s.Server, doortest.UTF8(), headersOf("Host", "cards.example", "X-Forwarded-For", hops))
		return c
	}
	byTelnet(1, "192.0.2.1:5000").Guest()
	s.WaitLog(`"signed in" way=telnet from=192.0.2.1:5000`)
	byTelnet(2, "[2001:db8::1]:5000").Guest()
	byTelnet(2, "192.0.2.1:5001").WaitFor("too many calls")
	byTelnet(1, "192.0.2.66:5000").WaitFor("does not take calls")
	s.Call(doortest.UTF8()).Guest() // the proxy's own machine may still call

	// The caller wrote the first address, and two proxies the others.
	byWeb("192.0.2.1, 192.0.2.2, 10.1.1.1").Guest()
	s.WaitLog(`"signed in" way=web from=192.0.2.2:0`)
	byWeb("192.0.2.3, 2001:db8::2").WaitFor("too many calls")
	for hops, want := range map[string]int{"192.0.2.66": 403, "192.0.2.66, 192.0.2.4": 200, "nobody": 400} {
		if status := getPage(t, s.Server, "GET", "/scores", headersOf("X-Forwarded-For", hops)); status != want {
			t.Errorf("for %s the scores got %d, want %d", hops, status, want)
		}
	}

	conn := dialProxied(t, s.AddrOf("ssh"), 2, "192.0.2.5:5000")
	client, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{User: "ada", HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	hostMust(t, err)
	shell, err := ssh.NewClient(client, channels, requests).NewSession()
	hostMust(t, err)
	hostMust(t, shell.Shell())
	s.WaitLog(`msg=call way=ssh from=192.0.2.5:5000`)
}

func TestABrokenProxyHeaderIsRefused(t *testing.T) {
	t.Parallel()
	s := serveHere(t, proxiedConfig)
	conn, err := net.Dial("tcp", s.Addr)
	hostMust(t, err)
	defer conn.Close()
	_, err = io.WriteString(conn, "PROXY TCP4 nobody nowhere 1 2\r\n")
	hostMust(t, err)
	s.WaitLog(`"call refused" way=telnet .*PROXY header`)
}

func TestOnlyAListedProxyIsBelieved(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig+"[limits]\nproxies = [\"10.0.0.1\"]\n")
	for _, version := range []byte{1, 2} {
		if said, _ := io.ReadAll(dialProxied(t, s.Addr, version, "192.0.2.1:5000")); !strings.Contains(string(said), "limits.proxies") {
			t.Errorf("version %d was answered with %q", version, said)
		}
	}
	c, _ := callSocket(t, s.Server, doortest.UTF8(), headersOf("X-Forwarded-For", "192.0.2.1"))
	c.Guest()
	if s.WaitLog(`"signed in" way=web from=127.0.0.1:`); strings.Contains(s.Log(), "192.0.2.1") {
		t.Errorf("the log has the address that was claimed:\n%s", s.Log())
	}
}
