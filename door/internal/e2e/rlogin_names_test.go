//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/testbuild"
)

// A doorServer takes BBSes that call from addresses of loopback, and has a name server of its own.
type doorServer struct {
	*doortest.Installation
	*doortest.Server
	t   *testing.T
	dns *doortest.DNS
	env []string
}

func newDoorServer(t *testing.T, allow string, env ...string) *doorServer {
	t.Parallel()
	l, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil {
		t.Skip("loopback has only one address here")
	}
	l.Close()
	d := &doorServer{Installation: doortest.NewInstallation(t, allowing(allow)), t: t, dns: doortest.NewDNS(t)}
	d.env = append([]string{testbuild.ResolverVariable + "=" + d.dns.Addr, testbuild.Notices.Hurry()}, env...)
	d.start()
	return d
}

func allowing(list string) string {
	return fmt.Sprintf("rlogin = { listen = '127.0.0.1:0', allow = [%s] }", list)
}

func (d *doorServer) command(args ...string) *exec.Cmd {
	cmd := d.Command(binary, args...)
	cmd.Env = append(os.Environ(), d.env...)
	return cmd
}

func (d *doorServer) start() { d.Server = d.Start(d.command("serve", "--listen", "127.0.0.1:0")) }

// says returns all that a command prints, which must have some words.
func (d *doorServer) says(words string, args ...string) string {
	d.t.Helper()
	out, _ := d.command(args...).CombinedOutput()
	if !strings.Contains(string(out), words) {
		d.t.Errorf("%s does not say %q:\n%s", args, words, out)
	}
	return string(out)
}

// allow also has the names looked up afresh.
func (d *doorServer) allow(list string) {
	d.t.Helper()
	d.Configure(allowing(list))
	d.says("Reloaded", "reload")
}

func (d *doorServer) dial(from, player string) net.Conn {
	d.t.Helper()
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}, Timeout: doortest.Patience}
	conn, err := dialer.Dial("tcp", d.AddrOf("rlogin"))
	hostMust(d.t, err)
	d.t.Cleanup(func() { conn.Close() })
	_, err = fmt.Fprintf(conn, "\x00secret\x00%s\x00ansi-bbs/38400\x00", player)
	hostMust(d.t, err)
	return conn
}

func (d *doorServer) call(from, player string, shown ...string) {
	d.t.Helper()
	conn := d.dial(from, player)
	doortest.NewCaller(d.t, conn, doortest.CP437()).WaitFor(shown...)
	conn.Close()
}

func (d *doorServer) wantRefused(from string) {
	d.t.Helper()
	if words := lastWords(d.t, d.dial(from, "[ONE]Ada")); !strings.Contains(words, "does not take calls") {
		d.t.Errorf("%s is told %q", from, words)
	}
}

func TestABBSOnAHomeLineKeepsItsPlayers(t *testing.T) {
	d := newDoorServer(t, "'127.0.0.2', '127.0.0.4'")
	d.call("127.0.0.2", "[ONE]Ada", "Player Ada")
	d.call("127.0.0.2", "Bob", "Player Caller 2")
	d.call("127.0.0.2", "[ONE]Pest", "Player Pest")
	d.call("127.0.0.4", "[ONE]Cy", "Player Cy")
	chore(t, d.Installation, "players", "grant", "Ada", "7")
	backup := filepath.Join(t.TempDir(), "backup.db")
	chore(t, d.Installation, "backup", backup)

	// The name takes the place of the address, and with its first call all of that's players.
	d.dns.Set("home.test", "127.0.0.2")
	d.allow("'127.0.0.2', 'home.test'")
	d.says("both home.test and its address 127.0.0.2", "check")
	d.allow("'Home.Test', '127.0.0.4'")
	if out := d.says(`rlogin.allow = ["home.test", "127.0.0.4/32"]`, "check"); strings.Contains(out, "warning") {
		t.Errorf("check says:\n%s", out)
	}
	d.call("127.0.0.2", "[ONE]Ada", "free games 7")
	d.WaitLog(`taken over the players of its address.* players=3`)
	chore(t, d.Installation, "players", "ban", "Pest")

	// Its next address was once another BBS's, whose players it does not get.
	d.dns.Set("home.test", "127.0.0.4")
	d.allow("'home.test'")
	wantRecordsKept := func() {
		t.Helper()
		d.call("127.0.0.4", "[ONE]Ada", "free games 7")
		d.call("127.0.0.4", "Bob", "Player Caller 2")
		d.call("127.0.0.4", "[ONE]Pest", "closed this account")
		d.wantRefused("127.0.0.2")
		d.says("rlogin:127.0.0.4[ONE]", "players", "show", "Cy")
		d.says("no player", "players", "show", "#5")
	}
	wantRecordsKept()

	hostMust(t, d.Stop())
	d.says("Bans carried over: Pest.", "restore", "--yes", backup)
	d.start()
	wantRecordsKept()
}

func TestPlayersAreMovedAfterTheirBBSsAddressHasChanged(t *testing.T) {
	d := newDoorServer(t, "'127.0.0.2'")
	d.call("127.0.0.2", "[ONE]Ada", "Player Ada")
	d.call("127.0.0.2", "[ONE]Bob", "Player Bob")
	chore(t, d.Installation, "players", "grant", "Bob", "7")
	d.says("home.test is not in rlogin.allow", "players", "move", "127.0.0.2", "home.test")
	d.dns.Set("home.test", "127.0.0.3")
	d.allow("'home.test'")
	d.call("127.0.0.3", "[ONE]Ada", "Player Ada")
	d.says("2 players came by RLogin from 127.0.0.2, which rlogin.allow no longer has", "check")

	d.says("nobody has come by RLogin from 127.0.0.20", "players", "move", "127.0.0.20", "home.test")
	d.says("not one address or host name", "players", "move", "127.0.0.0/8", "home.test")
	d.says("add --yes", "players", "move", "127.0.0.2", "home.test")
	out := d.says("Moved 1 player from 127.0.0.2 to home.test.", "players", "move", "-y", "127.0.0.2", "HOME.test")
	if !strings.Contains(out, "players merge '#1' '#3'") {
		t.Errorf("no merge is advised in:\n%s", out)
	}
	d.call("127.0.0.3", "[ONE]Bob", "free games 7")
	chore(t, d.Installation, "players", "merge", "-y", "#1", "#3")
	if out := d.says("home.test", "check"); strings.Contains(out, "warning") {
		t.Errorf("check says:\n%s", out)
	}
}

func TestTwoNamesAtOneAddressLoseNobodyTheirRecord(t *testing.T) {
	const both = "'one.test', 'two.test'"
	d := newDoorServer(t, both)
	d.dns.Set("one.test", "127.0.0.2")
	d.dns.Set("two.test", "127.0.0.3")
	d.call("127.0.0.2", "[ONE]Ada", "Player Ada")
	d.call("127.0.0.3", "[TWO]Ada", "Player Ada")
	d.call("127.0.0.3", "Bob", "Player Caller 3")
	chore(t, d.Installation, "players", "grant", "#2", "7")

	d.dns.Set("one.test", "127.0.0.3")
	d.allow(both)
	d.says("one.test and two.test in rlogin.allow are both at 127.0.0.3", "check")
	d.call("127.0.0.3", "[TWO]Ada", "free games 7")
	d.call("127.0.0.3", "[ONE]Ada", "free games 0")
	d.call("127.0.0.3", "Bob", "Player Caller 3")
	wantInDoorDatabase(t, d.Installation, "SELECT count(*) FROM players", 3)
}

func TestANameThatCannotBeLookedUpLetsNobodyIn(t *testing.T) {
	d := newDoorServer(t, "'127.0.0.3', 'silent.test', 'gone.test'", testbuild.Names.Hurry())
	d.dns.Ignore("silent.test")
	d.call("127.0.0.3", "[ONE]Ada", "Player Ada")
	if asked := d.dns.Asked(); len(asked) > 0 {
		t.Errorf("for a listed address the name server was asked %v", asked)
	}
	d.wantRefused("127.0.0.2")
	d.WaitLog(`cannot be looked up, so its calls are refused.*silent.test cause="no answer in time"`)
	d.says("has gone.test, which cannot be looked up", "check")
}

func TestStrangersWhoAwaitASlowNameHoldUpNobodyElse(t *testing.T) {
	d := newDoorServer(t, "'127.0.0.3', 'silent.test'")
	d.dns.Ignore("silent.test")
	for range 80 {
		d.dial("127.0.0.2", "Stranger")
	}
	d.WaitLog("no more calls can wait")
	d.call("127.0.0.3", "[ONE]Ada", "Player Ada")
	if asked := d.dns.Asked()["silent.test"]; asked != 1 {
		t.Errorf("the name server was asked %d times", asked)
	}
}
