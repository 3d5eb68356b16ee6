//go:build unix

package e2e

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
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

// callBySSH runs a client that reads none of the user's own settings.
func callBySSH(t *testing.T, s *doortest.Server, client string) (*doortest.Caller, *exec.Cmd, *os.File) {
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
	cmd := exec.CommandContext(t.Context(), program, append(args, "anyone@"+host)...)
	cmd.Env = []string{"HOME=" + home, "PUTTYDIR=" + home, "TERM=xterm"}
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
	for _, client := range []string{"ssh", "plink"} {
		t.Run(client, func(t *testing.T) {
			t.Parallel()
			s := doortest.NewBoard(t, sshOnLoopback, classicDeal()).Serve(binary)
			c, cmd, tty := callBySSH(t, s, client)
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

func TestGameOverRLogin(t *testing.T) {
	t.Parallel()
	s := doortest.NewBoard(t, rloginOnLoopback, classicDeal()).Serve(binary)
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

	for _, namesake := range []string{"[TWO]Ada", "Ada"} {
		callByRLogin(t, s, namesake).WaitFor("Player Ada", "free games 0")
	}
	s.Call(doortest.CP437()).SignUp("Ada").WaitFor("free games 0")
}

func TestRLoginKeepsToItsAllowList(t *testing.T) {
	t.Parallel()
	board := doortest.NewBoard(t, strings.Replace(rloginOnLoopback, `["127.0.0.1"]`, `["127.0.0.2"]`, 1))
	s := board.Serve(binary)
	if words := lastWords(t, dialRLogin(t, s, "Ada")); !strings.HasPrefix(words, "\x01This door server does not take calls") {
		t.Errorf("got %q", words)
	}
	s.WaitLog(`call refused.*not in rlogin.allow`)
	wantInDoorDatabase(t, board, "SELECT count(*) FROM players", 0)

	board.Configure("[rlogin]\nlisten = \"127.0.0.1:0\"\n")
	if out, err := board.Command(binary, "serve", "--listen", "127.0.0.1:0").CombinedOutput(); err == nil || !strings.Contains(string(out), "allow") {
		t.Errorf("with no list: %v, %q", err, out)
	}
}

func TestSIGTERMTellsCallersOnEveryWay(t *testing.T) {
	t.Parallel()
	board := doortest.NewBoard(t, rloginOnLoopback+sshOnLoopback, classicDeal())
	s := board.Serve(binary)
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
	unlock := lockDoorDatabase(t, board)
	hostMust(t, s.Process.Signal(syscall.SIGTERM))
	time.Sleep(time.Second)
	unlock()
	for _, c := range callers {
		c.WaitFor("shutting down", "saved")
	}
	if err := s.Wait(); err != nil || strings.Contains(s.Log(), "level=ERROR") {
		t.Errorf("the server ended with %v\n%s", err, s.Log())
	}
	wantInDoorDatabase(t, board, "SELECT count(*) FROM games WHERE length(actions) = 5 * 6", len(callers))
}
