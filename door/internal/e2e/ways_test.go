//go:build unix

package e2e

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"soldoor/door/internal/doortest"
)

const (
	rloginOnLoopback = "[rlogin]\nlisten = \"127.0.0.1:0\"\nallow = [\"127.0.0.1\"]\n"
	sshOnLoopback    = "[ssh]\nlisten = \"127.0.0.1:0\"\n"
)

// dialWay connects to "telnet", "ssh" or "rlogin", and says nothing.
func dialWay(t testing.TB, s *doortest.Server, way string) *net.TCPConn {
	t.Helper()
	conn, err := net.DialTimeout("tcp", s.AddrOf(way), doortest.Patience)
	hostMust(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn.(*net.TCPConn)
}

// greeted connects to "telnet" or "ssh", and returns once it has been given a place.
func greeted(t *testing.T, s *doortest.Server, way string) net.Conn {
	t.Helper()
	conn := dialWay(t, s, way)
	hostMust(t, conn.SetReadDeadline(time.Now().Add(doortest.Patience)))
	_, err := conn.Read(make([]byte, 1))
	hostMust(t, err)
	return conn
}

// dialRLogin is a BBS that sends a player. The answer, a NUL, draws nothing.
func dialRLogin(t testing.TB, s *doortest.Server, player string) net.Conn {
	t.Helper()
	conn := dialWay(t, s, "rlogin")
	_, err := fmt.Fprintf(conn, "\x00secret\x00%s\x00ansi-bbs/38400\x00", player)
	hostMust(t, err)
	return conn
}

func callByRLogin(t *testing.T, s *doortest.Server, player string) *doortest.Caller {
	t.Helper()
	c := doortest.NewCaller(t, dialRLogin(t, s, player), doortest.CP437())
	c.WaitMenu()
	return c
}

// lastWords returns all that comes before the server hangs up.
func lastWords(t *testing.T, conn net.Conn) string {
	t.Helper()
	hostMust(t, conn.SetReadDeadline(time.Now().Add(doortest.Patience)))
	words, err := io.ReadAll(conn)
	if err != nil {
		t.Fatalf("%v, after %q", err, words)
	}
	return string(words)
}

// sshClient prepares a client that reads none of the user's own settings.
func sshClient(t *testing.T, s *doortest.Server, client string, options ...string) *exec.Cmd {
	t.Helper()
	program, err := exec.LookPath(client)
	if err != nil {
		t.Skipf("%s is not installed; Debian has ssh in openssh-client and plink in putty-tools", client)
	}
	host, port, _ := net.SplitHostPort(s.AddrOf("ssh"))
	home := t.TempDir()
	args := []string{"-ssh", "-P", port, "-batch", "-noagent", "-noshare", "-no-antispoof", "-hostkey", s.WaitLog(`host_key=(\S+)`)[1]}
	if client == "ssh" {
		args = []string{
			"-F", os.DevNull, "-p", port, "-oBatchMode=yes", "-oLogLevel=ERROR", "-oStrictHostKeyChecking=accept-new",
			"-oUserKnownHostsFile=" + filepath.Join(home, "known_hosts"), "-oGlobalKnownHostsFile=" + os.DevNull,
			"-oIdentityFile=none", "-oIdentityAgent=none",
		}
	}
	cmd := exec.CommandContext(t.Context(), program, slices.Concat(args, options, []string{"anyone@" + host})...)
	cmd.Env = []string{"HOME=" + home, "PUTTYDIR=" + home, "TERM=xterm"}
	return cmd
}

func callBySSH(t *testing.T, s *doortest.Server, client string, options ...string) (*doortest.Caller, *exec.Cmd, *os.File) {
	t.Helper()
	cmd := sshClient(t, s, client, options...)
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	hostMust(t, err)
	t.Cleanup(func() {
		_ = cmd.Wait()
		tty.Close()
	})
	return doortest.NewCaller(t, tty, doortest.UTF8()), cmd, tty
}

func TestGameOverSSH(t *testing.T) {
	t.Parallel()
	for _, client := range [][]string{{"ssh"}, {"plink"}, {"ssh", "-oHostKeyAlgorithms=rsa-sha2-256"}} {
		t.Run(strings.Join(client, " "), func(t *testing.T) {
			t.Parallel()
			s := doortest.NewInstallation(t, sshOnLoopback, classicDeal()).Serve(binary)
			c, cmd, tty := callBySSH(t, s, client[0], client[1:]...)
			c.SignUp("Ada").Do("C", "Pass 1/5", "♣")
			g, win := classicGame(t)
			c.Play(g, win[:20]...)

			home := c.WaitCards(&g.Position).StockAt
			c.Resize(100, 24)
			hostMust(t, pty.Setsize(tty, &pty.Winsize{Cols: 100, Rows: 24}))
			c.WaitTable("the table in the centre", func(t doortest.Table) bool { return t.StockAt.X == home.X+10 })

			c.Send(g.Keys(win[20:]...))
			skipCascade(c)
			c.WaitFor("16,200", "free game")
			backToMenu(c)
			c.Do("Q", "Thanks for playing")
			if err := cmd.Wait(); err != nil {
				t.Errorf("%s ended with %v\n%s", client, err, c.Screen())
			}
			// The account is the same one by telnet.
			s.Call(doortest.CP437()).SignIn("Ada").WaitFor("free games 1")
		})
	}
}

func TestLegacySSHIsOffUntilAskedFor(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, sshOnLoopback)
	strict := site.Serve(binary)
	site.Configure(sshOnLoopback + "legacy = true\n")
	legacy := site.Serve(binary)

	modern, _, _ := callBySSH(t, legacy, "ssh")
	modern.WaitFor("Handle:")
	if legacy.WaitLog(`msg=call way=ssh`); strings.Contains(legacy.Log(), "ssh.legacy") {
		t.Errorf("a modern client is logged as an old one:\n%s", legacy.Log())
	}
	for _, option := range []string{
		"Ciphers=aes128-cbc", "Ciphers=3des-cbc", "HostKeyAlgorithms=ssh-rsa",
		"KexAlgorithms=diffie-hellman-group1-sha1", "KexAlgorithms=diffie-hellman-group-exchange-sha1",
	} {
		_, algorithm, _ := strings.Cut(option, "=")
		if sshClient(t, strict, "ssh", "-o"+option).Run() == nil {
			t.Errorf("%s was let in", option)
		}
		strict.WaitLog(`needs ` + algorithm + `: set ssh.legacy = true`)

		c, _, _ := callBySSH(t, legacy, "ssh", "-o"+option)
		c.WaitFor("Handle:")
		legacy.WaitLog(`ssh.legacy was used.* algorithm=` + algorithm)
	}
}

func TestHTTPRequestIsAnsweredOnEveryPort(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, rloginOnLoopback+sshOnLoopback).Serve(binary)
	for _, way := range []string{"telnet", "ssh", "rlogin"} {
		for _, request := range []string{"GET / HTTP/1.0", "OPTIONS * HTTP/1.1", "GET /" + strings.Repeat("a", 2000) + " HTTP/1.1"} {
			conn := dialWay(t, s, way)
			_, err := io.WriteString(conn, request+"\r\n\r\n")
			hostMust(t, err)
			if words := lastWords(t, conn); !strings.Contains(words, "HTTP/1.0 400") || !strings.Contains(words, "not a web site") {
				t.Errorf("%s, %.20s: got %q", way, request, words)
			}
		}
		s.WaitLog(`call refused" way=` + way + `.*an HTTP request`)
	}

	late := greeted(t, s, "telnet")
	_, err := io.WriteString(late, "GET / HTTP/1.0\r\n\r\n")
	hostMust(t, err)
	if words := lastWords(t, late); !strings.Contains(words, "not a web site") {
		t.Errorf("after the greeting: got %q", words)
	}
	if s.WaitLog(`call ended`); strings.Contains(s.Log(), "signed in") {
		t.Errorf("a request was signed in:\n%s", s.Log())
	}

	// A handle that starts as a request does is still a handle.
	byLines := dialWay(t, s, "telnet")
	_, err = io.WriteString(byLines, "GET LUCKY\n")
	hostMust(t, err)
	doortest.NewTelnetCaller(t, byLines, doortest.CP437()).WaitFor("GET LUCKY")
}

func TestGameOverRLogin(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, rloginOnLoopback, classicDeal()).Serve(binary)
	c := callByRLogin(t, s, "[ONE]Ada")
	c.Do("C", "Pass 1/5", "♣")
	g, win := classicGame(t)
	c.Play(g, win[:20]...)
	c.HangUp()

	c = callByRLogin(t, s, "[one]ADA")
	c.Send("C")
	c.WaitCards(&g.Position)
	c.Send(g.Keys(win[20:]...))
	skipCascade(c)
	backToMenu(c)
	c.WaitFor("free games 1")

	for namesake, shown := range map[string]string{"[TWO]Ada": "Player Ada", "Ada": "Player Caller"} {
		callByRLogin(t, s, namesake).WaitFor(shown, "free games 0")
	}
	s.Call(doortest.CP437()).SignUp("Ada").WaitFor("free games 0")
}

func TestRLoginKeepsToItsAllowList(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, strings.Replace(rloginOnLoopback, `["127.0.0.1"]`, `["127.0.0.2"]`, 1))
	s := site.Serve(binary)
	if words := lastWords(t, dialRLogin(t, s, "Ada")); !strings.HasPrefix(words, "\x01This door server does not take calls") {
		t.Errorf("got %q", words)
	}
	s.WaitLog(`call refused.*not in rlogin.allow`)
	wantInDoorDatabase(t, site, "SELECT count(*) FROM players", 0)

	site.Configure("[rlogin]\nlisten = \"127.0.0.1:0\"\n")
	if out, err := site.Command(binary, "serve", "--listen", "127.0.0.1:0").CombinedOutput(); err == nil || !strings.Contains(string(out), "allow") {
		t.Errorf("with no list: %v, %q", err, out)
	}
}

func TestSIGTERMTellsCallersOnEveryWay(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, rloginOnLoopback+sshOnLoopback, classicDeal())
	s := site.Serve(binary)
	bySSH, _, _ := callBySSH(t, s, "ssh")
	callers := []*doortest.Caller{bySSH.SignUp("Ada"), s.Call(doortest.CP437()).SignUp("Bob"), callByRLogin(t, s, "Cy")}
	for _, c := range callers {
		c.Do("C", "Pass 1/5")
		g, win := classicGame(t)
		c.Play(g, win[:5]...)
	}
	// These are still in their handshakes, which must not hold the server up.
	dialWay(t, s, "ssh")
	dialWay(t, s, "rlogin")

	// Saving the clocks outlasts the grace that a stalled caller gets.
	unlock := lockDoorDatabase(t, site)
	hostMust(t, s.Process.Signal(syscall.SIGTERM))
	time.Sleep(time.Second)
	unlock()
	for _, c := range callers {
		c.WaitFor("shutting down", "saved")
	}
	if err := s.Wait(); err != nil || strings.Contains(s.Log(), "level=ERROR") {
		t.Errorf("the server ended with %v\n%s", err, s.Log())
	}
	wantInDoorDatabase(t, site, "SELECT count(*) FROM games WHERE length(actions) = 5 * 6", len(callers))
}
