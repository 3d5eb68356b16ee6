//go:build unix

package e2e

import (
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"soldoor/door/internal/doortest"
)

// inPTY starts a command on a terminal of 80x24, and returns a caller at it.
func inPTY(t *testing.T, cmd *exec.Cmd) (*doortest.Caller, *os.File) {
	t.Helper()
	cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Wait()
		master.Close()
	})
	return doortest.NewCaller(t, master, doortest.UTF8()), master
}

func TestGameThroughInetutilsTelnet(t *testing.T) {
	t.Parallel()
	telnet, err := exec.LookPath("inetutils-telnet")
	if err != nil {
		t.Skip("inetutils-telnet is not installed; Debian has a package of that name")
	}
	s := doortest.NewInstallation(t, "", classicDeal()).Serve(binary)
	host, port, _ := net.SplitHostPort(s.Addr)
	c, _ := inPTY(t, exec.CommandContext(t.Context(), telnet, host, port))
	c.SignUp("Ada").Do("C", "Pass 1/5", "♣")
	g, win := classicGame(t)
	g.Keypad = true
	c.Play(g, win...)
	skipCascade(c)
	c.WaitFor("16,200", "free game")
	backToMenu(c)
	c.Do("Q", "Connection closed")
	wantHandedBack(t, c)
}

func TestPlayOnThisTerminal(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "", classicDeal())
	g, win := classicGame(t)

	cmd := site.Command(binary, "play")
	c, master := inPTY(t, cmd)
	c.WaitMenu()
	raw, err := term.GetState(int(master.Fd()))
	if err != nil {
		t.Fatal(err)
	}
	c.Do("C", "Pass 1/5", "♣")
	c.Play(g, win[:30]...)
	home := c.WaitCards(&g.Position).StockAt
	c.Resize(100, 24)
	if err := pty.Setsize(master, &pty.Winsize{Cols: 100, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	c.WaitTable("the table in the centre", func(t doortest.Table) bool { return t.StockAt.X == home.X+10 })
	c.Do("\x03", "saved")
	wantHandedBack(t, c)
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
	if after, err := term.GetState(int(master.Fd())); err == nil && *after == *raw {
		t.Error("the terminal was left in raw mode")
	}

	c, _ = inPTY(t, site.Command(binary, "play"))
	c.WaitMenu()
	c.Send("C")
	c.WaitCards(&g.Position)
	g.Resumed()
	c.Play(g, win[30:]...)
	c.WaitFor("You won")
	time.Sleep(unseenTime)
	c.Do("z", "May they show") // the login
	c.Send("Y")
	c.WaitFor("16,200")
	c.Send("QQ")
	wantHandedBack(t, c)
}

func TestServerStopsGracefully(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			site := doortest.NewInstallation(t, "", classicDeal())
			s := site.Serve(binary)
			player, arriving := s.Call(doortest.CP437()).SignUp("Ada"), s.Call(doortest.UTF8())
			player.Do("C", "Pass 1/5")
			g, win := classicGame(t)
			player.Play(g, win[:10]...)
			arriving.WaitFor("Handle:")

			if err := s.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			player.WaitFor("shutting down", "saved")
			arriving.WaitFor("shutting down")
			wantHandedBack(t, player)
			wantHandedBack(t, arriving)
			if err := s.Wait(); err != nil {
				t.Errorf("the server ended with %v\n%s", err, s.Log())
			}

			player = site.Serve(binary).Call(doortest.CP437()).SignIn("Ada")
			player.Send("C")
			player.WaitCards(&g.Position)
		})
	}
}
