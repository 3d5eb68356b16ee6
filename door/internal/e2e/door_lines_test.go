//go:build unix

package e2e

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

var doorAda = doortest.Drop{Alias: "Ada"}

// doorGame returns a board whose first Classic deal can be won, and that game.
func doorGame(t testing.TB) (*doortest.Installation, *doortest.Game) {
	rules := engine.Classic(5)
	deal := engine.Numbered(doortest.Winnable(rules, 1))
	return doortest.NewInstallation(t, "", deal), doortest.NewGame(t, rules, deal)
}

// modes describes the blocking and terminal modes of the door's ends.
func (l hostLine) modes(t *testing.T) (modes string) {
	in, out := l.lent()
	for _, f := range []*os.File{in, out} {
		flags, err := unix.FcntlInt(f.Fd(), unix.F_GETFL, 0)
		hostMust(t, err)
		termios, _ := term.GetState(int(f.Fd()))
		modes += fmt.Sprintln(flags&unix.O_NONBLOCK, termios)
	}
	return modes
}

func TestDoorIsWonOnEveryLine(t *testing.T) {
	t.Parallel()
	onEveryHostLine(t, func(t *testing.T, open func(testing.TB) hostLine) {
		b, g := doorGame(t)
		n := enterDoor(t, b, open(t), doorAda)
		n.WaitFor("Player Ada", "♣")
		n.Do("C", "Pass 1/5")
		n.Do(g.Keys(g.Win()...), "You won")
		skipShow(n.Caller)
		n.WaitFor("16,200", "free game")
		n.Send("Q")
		n.WaitMenu()
		n.Send("Q")
		n.waitExit()
	})
}

func TestDoorGivesTheLineBack(t *testing.T) {
	t.Parallel()
	for lineName, open := range hostLines {
		for ending, end := range map[string]func(*doorNode){
			"quit":    func(n *doorNode) { n.Send("QQ") },
			"SIGTERM": doorHangUps["SIGTERM"],
		} {
			t.Run(lineName+"/"+ending, func(t *testing.T) {
				t.Parallel()
				l := open(t)
				found := l.modes(t)
				n := enterDoor(t, doortest.NewInstallation(t, ""), l, doorAda)
				n.Do("C", "Pass 1/5")
				end(n)
				n.waitExit()
				if left := l.modes(t); left != found {
					t.Errorf("the modes were\n%sand are\n%s", found, left)
				}
				n.waitBBSWorks()
				if mouse, cursorHidden := n.Modes(); mouse || cursorHidden {
					t.Errorf("mouse left on: %v; cursor left hidden: %v", mouse, cursorHidden)
				}
			})
		}
	}
}

func TestDoorTakesNoTelnetCommandForAKey(t *testing.T) {
	t.Parallel()
	// A window of 81x81, an option numbered 81, and a NOP. As a key, 81 is Q.
	const commands = "\xff\xfa\x1f\x00Q\x00Q\xff\xf0\xff\xfdQ\xff\xf1"
	for _, name := range []string{"socket", "raw telnet", "async raw telnet"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, g := doorGame(t)
			n := enterDoor(t, b, hostLines[name](t), doorAda)
			n.Do("C", "Pass 1/5")
			for _, key := range g.Keys(g.Win()[:10]...) {
				n.Send(commands + string(key))
			}
			n.WaitCards(&g.Position)
		})
	}
}

func doorLog(t *testing.T, b *doortest.Installation) string {
	log, err := os.ReadFile(filepath.Join(b.Data, "soldoor.log"))
	hostMust(t, err)
	return string(log)
}

func TestDoorWithNoLineNamesTheCauseAndTheCure(t *testing.T) {
	t.Parallel()
	for cause, c := range map[string]struct {
		sample string
		args   []string
	}{
		"names no socket":             {"synchronet-52", nil},
		"socket 11 was not passed on": {"synchronet-socket", nil},
		"--stdio rules out":           {"synchronet-socket", []string{"--stdio"}},
	} {
		b := doortest.NewInstallation(t, "")
		n := startDoor(t, b, hostSocket(t, false, hostLine{args: c.args}), filepath.Join(hostSamples, c.sample), doortest.CP437())
		if status := n.exitStatus(); status != 1 {
			t.Errorf("%s: status %d", cause, status)
		}
		for _, said := range []string{doorLog(t, b), n.stderr.String()} {
			if !strings.Contains(said, cause) || !strings.Contains(said, "--socket %H") || strings.Contains(said, "hung up") {
				t.Errorf("want %q and the cure in %q", cause, said)
			}
		}
	}
}

func TestDoorThatHearsNothingSuspectsItsLine(t *testing.T) {
	t.Parallel()
	for _, mute := range []bool{true, false} {
		b, l := doortest.NewInstallation(t, ""), hostPipes(t)
		l.mute = mute
		n := enterDoor(t, b, l, doorAda)
		n.HangUp()
		n.waitExit()
		if log := doorLog(t, b); strings.Contains(log, "wrong line") != mute {
			t.Errorf("mute is %v, and the log has:\n%s", mute, log)
		}
	}
}

func doorSignal(s os.Signal) func(*doorNode) {
	return func(n *doorNode) { hostMust(n.t, n.cmd.Process.Signal(s)) }
}

var doorHangUps = map[string]func(*doorNode){
	"EOF":     func(n *doorNode) { n.HangUp() },
	"SIGHUP":  doorSignal(unix.SIGHUP),
	"SIGTERM": doorSignal(unix.SIGTERM),
	"SIGINT":  doorSignal(unix.SIGINT),
	"SIGPIPE": doorSignal(unix.SIGPIPE),
}

// exitTime returns how long the door outlives a hang-up.
func (n *doorNode) exitTime(hangUp func(*doorNode)) time.Duration {
	n.t.Helper()
	start := time.Now()
	hangUp(n)
	n.waitExit()
	return time.Since(start)
}

func wantDoorResumes(t *testing.T, b *doortest.Installation, g *doortest.Game) {
	t.Helper()
	n := enterDoor(t, b, hostPipes(t), doorAda)
	n.Do("C", "as you left it", "Games left 4")
	n.WaitCards(&g.Position)
}

func hangUpDoorInAGame(t *testing.T, l hostLine, hangUp func(*doorNode)) {
	t.Helper()
	b, g := doorGame(t)
	n := enterDoor(t, b, l, doorAda)
	n.Do("C", "Pass 1/5")
	n.Play(g, g.Win()[:3]...)
	n.exitTime(hangUp)
	wantDoorResumes(t, b, g)
}

func TestDoorSavesAtAHangUp(t *testing.T) {
	t.Parallel()
	onEveryHostLine(t, func(t *testing.T, open func(testing.TB) hostLine) {
		for name, hangUp := range doorHangUps {
			t.Run(name, func(t *testing.T) { hangUpDoorInAGame(t, open(t), hangUp) })
		}
	})
}

func TestDoorEndsWhenOnlyItsOutputCloses(t *testing.T) {
	t.Parallel()
	hangUpDoorInAGame(t, hostPipes(t), func(n *doorNode) {
		n.line.screen.Close()
		const redraw = "\f"
		n.Send(redraw)
	})
}

func openDoorDatabase(t testing.TB, b *doortest.Installation) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(b.Data, store.FileName)+"?_pragma=busy_timeout(30000)")
	hostMust(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

// lockDoorDatabase takes the write lock, as a sysop's sqlite3 shell might.
func lockDoorDatabase(t testing.TB, b *doortest.Installation) (unlock func()) {
	db := openDoorDatabase(t, b)
	_, err := db.Exec("BEGIN IMMEDIATE")
	hostMust(t, err)
	return func() { db.Close() }
}

func TestDoorDoesNotOutwaitALockedDatabase(t *testing.T) {
	t.Parallel()
	// The door means to be gone in one second. If it waited, it would take five.
	const generous = 4 * time.Second
	for name, hangUp := range doorHangUps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, g := doorGame(t)
			n := enterDoor(t, b, cookedPty(t), doorAda)
			n.Do("C", "Pass 1/5")
			n.Play(g, g.Win()[:3]...)
			unlock := lockDoorDatabase(t, b)
			n.Send(doortest.Enter)
			if took := n.exitTime(hangUp); took > generous {
				t.Errorf("the door took %v to exit", took)
			}
			unlock()
			wantDoorResumes(t, b, g)
		})
	}
}
