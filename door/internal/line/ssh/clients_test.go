//go:build unix

package ssh

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/creack/pty"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

// realClient prepares a client that reads none of the user's own settings, and
// returns it with the function that answers its call.
func realClient(t *testing.T, name string, command ...string) (*exec.Cmd, func() (line.Line, error)) {
	t.Helper()
	program, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not installed; Debian has ssh in openssh-client and plink in putty-tools", name)
	}
	s, listener, home := newServer(t), linetest.Listen(t), t.TempDir()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	args := map[string][]string{
		"ssh": {
			"-F", "/dev/null", "-p", port, "-oBatchMode=yes", "-oLogLevel=ERROR", "-oStrictHostKeyChecking=accept-new",
			"-oUserKnownHostsFile=" + filepath.Join(home, "known_hosts"), "-oGlobalKnownHostsFile=/dev/null",
			"-oIdentityFile=none", "-oIdentityAgent=none",
		},
		"plink": {"-ssh", "-P", port, "-batch", "-noagent", "-noshare", "-no-antispoof", "-hostkey", s.Fingerprint},
	}[name]
	cmd := exec.CommandContext(t.Context(), program, append(append(args, "guest@127.0.0.1"), command...)...)
	cmd.Env = []string{"HOME=" + home, "PUTTYDIR=" + home, "TERM=xterm"}
	return cmd, func() (line.Line, error) {
		l, _, err := s.Open(linetest.Accept(t, listener))
		return l, err
	}
}

func TestRealClientsPlay(t *testing.T) {
	for _, name := range []string{"ssh", "plink"} {
		t.Run(name, func(t *testing.T) {
			cmd, answer := realClient(t, name)
			tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 100, Rows: 30})
			linetest.Must(t, err)
			defer tty.Close()
			l, err := answer()
			linetest.Must(t, err)
			defer l.Close()
			linetest.AwaitTerminal(t, l, line.Terminal{Type: "xterm", Cols: 100, Rows: 30})

			screen := bufio.NewReader(tty)
			show := func(text string) {
				linetest.Send(t, l, text+"$")
				linetest.Must(t, linetest.Await(t, linetest.Go(func() error {
					if got, err := screen.ReadString('$'); !strings.HasSuffix(got, text+"$") {
						return fmt.Errorf("the screen shows %q: %w", got, err)
					}
					return nil
				})))
			}
			show("10♣")
			linetest.Send(t, tty, "\x1b[A5")
			linetest.Expect(t, l, "\x1b[A5")
			linetest.Must(t, pty.Setsize(tty, &pty.Winsize{Cols: 132, Rows: 50}))
			linetest.AwaitTerminal(t, l, line.Terminal{Type: "xterm", Cols: 132, Rows: 50})

			linetest.Send(t, l, "Goodbye")
			linetest.Must(t, l.Close())
			linetest.Expect(t, screen, "Goodbye")
			exit := linetest.Await(t, linetest.Go(cmd.Wait))
			rest, _ := io.ReadAll(screen)
			if exit != nil {
				t.Errorf("%v, after %q", exit, rest)
			}
		})
	}
}

func TestRealClientsShowTheRefusal(t *testing.T) {
	for _, name := range []string{"ssh", "plink"} {
		t.Run(name, func(t *testing.T) {
			cmd, answer := realClient(t, name, "ls")
			var stderr strings.Builder
			cmd.Stderr = &stderr
			linetest.Must(t, cmd.Start())
			if _, err := answer(); err == nil {
				t.Error("the command was accepted")
			}
			exit := linetest.Await(t, linetest.Go(cmd.Wait))
			if exit == nil || !strings.Contains(stderr.String(), onlyTheGame) {
				t.Errorf("exit %v, stderr %q", exit, stderr.String())
			}
		})
	}
}
