//go:build unix

package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

const (
	hostSamples  = "../line/dropfile/testdata/hosts"
	dropPassword = "Sesame-4711"

	dropSecondsLine  = 18
	dropGraphicsLine = 20
	chainColumnsLine = 9
	chainRowsLine    = 10
)

// editedDrop copies a host's drop file to the board, with some lines replaced.
func editedDrop(t *testing.T, b *doortest.Installation, sample string, edits map[int]string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(hostSamples, sample))
	hostMust(t, err)
	lines := strings.Split(string(text), "\n")
	for number, line := range edits {
		lines[number-1] = line
	}
	return b.WriteFile(sample, strings.Join(lines, "\n"))
}

func startOnDoorSys(t *testing.T, edits map[int]string, term doortest.Terminal) *doorNode {
	t.Helper()
	b := doortest.NewInstallation(t, "")
	return startDoor(t, b, cookedPty(t), editedDrop(t, b, "vision3-doorsys/DOOR.SYS", edits), term)
}

func TestDoorLandsOnTheMenuFromEveryFormat(t *testing.T) {
	t.Parallel()
	for folder, want := range map[string][]string{
		"synchronet-52":    {"Player Card Shark", "Time left 240 min"},
		"synchronet-31":    {"Player Card Shark", "Time left 240 min"},
		"synchronet-stdio": {"Player Card Shark", "Time left 240 min"},
		"enigma-dorinfo":   {"Player Caller 1", "Time left 546 min"},
		"vision3-chain":    {"Player Card Shark", "Time left 60 min"},
		"gamesrv-32":       {"Player Caller 1", "Time left 45 min"},
		"shifted-tail":     {"Player Caller 1", "Time left 45 min"},
		"doorway":          {"Player Caller 1", "Time left 45 min"},
		"bbsdev":           {"Player Zoë"},
	} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			n := startDoor(t, doortest.NewInstallation(t, ""), hostPipes(t), filepath.Join(hostSamples, folder), doortest.UTF8())
			n.WaitMenu()
			n.WaitFor(want...)
		})
	}
}

func TestDoorWarnsAsTimeRunsOut(t *testing.T) {
	t.Parallel()
	for minutes, warning := range map[int]string{5: "5 minutes left", 2: "2 minutes left", 1: "1 minute left"} {
		t.Run(warning, func(t *testing.T) {
			t.Parallel()
			n := startOnDoorSys(t, map[int]string{dropSecondsLine: strconv.Itoa(minutes*60 + 1)}, doortest.CP437())
			n.WaitFor(warning, "Time left "+strconv.Itoa(minutes)+" min")
		})
	}
}

func TestDoorReturnsWhenTimeIsUp(t *testing.T) {
	t.Parallel()
	for _, seconds := range []int{0, 2} {
		t.Run(strconv.Itoa(seconds), func(t *testing.T) {
			t.Parallel()
			// No probe, whose late answer would reach the BBS on a slow machine.
			n := startOnDoorSys(t, map[int]string{dropSecondsLine: strconv.Itoa(seconds), dropGraphicsLine: "NG"}, doortest.CP437())
			n.WaitFor("Your time is up.")
			n.waitExit()
			if stayed := time.Since(n.started); stayed < time.Duration(seconds)*time.Second {
				t.Errorf("the door left after %v", stayed)
			}
			n.waitBBSWorks()
		})
	}
}

func TestDoorSendsNoEscapeWithoutGraphics(t *testing.T) {
	t.Parallel()
	n := startOnDoorSys(t, map[int]string{dropGraphicsLine: "NG"}, doortest.Dumb())
	n.WaitMenu()
	n.Do("C", "Talon: empty")
	n.Send("QQ")
	n.waitExit()
	n.waitBBSWorks()
	if got := n.Received(); bytes.ContainsFunc(got, func(r rune) bool { return r > '~' || r < ' ' && r != '\r' && r != '\n' }) {
		t.Errorf("not plain ASCII: %q", got)
	}
}

func TestDoorKeepsToTheDropFilesRows(t *testing.T) {
	t.Parallel()
	enter := func(rows string) *doorNode {
		b := doortest.NewInstallation(t, "")
		drop := editedDrop(t, b, "vision3-chain/CHAIN.TXT", map[int]string{chainRowsLine: rows})
		n := startDoor(t, b, cookedPty(t), drop, doortest.CP437().Sized(80, 50))
		n.WaitMenu()
		return n
	}
	n := enter("23")
	n.Do("C", "Pass 1/5", "Q menu")
	if _, drawn := n.Screen().Table(); !drawn || strings.TrimSpace(n.Screen()[23:].String()) != "" {
		t.Errorf("want a table in 23 rows:\n%s", n.Screen())
	}
	enter("16").Do("C", "Talon: empty")
}

func TestDoorTakesNoPageLengthForTheScreen(t *testing.T) {
	t.Parallel()
	n := startDoor(t, doortest.NewInstallation(t, ""), hostPipes(t), filepath.Join(hostSamples, "page-length-22"), doortest.CP437())
	n.WaitMenu()
	n.Send("C")
	n.WaitTable("a table that is drawn", func(doortest.Table) bool { return true })
}

func TestDoorKeepsThePlayerThatAChatHandleNamed(t *testing.T) {
	t.Parallel()
	const handleLine, userLine = 36, 26
	b, g := doorGame(t)
	nodeFolder, err := filepath.Abs(filepath.Join(hostSamples, "synchronet-52"))
	hostMust(t, err)
	enter := func(user, sbbsNode string) *doorNode {
		l := hostPipes(t)
		l.env = []string{"SBBSNODE=" + sbbsNode}
		drop := editedDrop(t, b, "synchronet-52/DOOR.SYS", map[int]string{handleLine: "Sharky", userLine: user})
		n := startDoor(t, b, l, drop, doortest.CP437())
		n.WaitMenu()
		return n
	}
	n := enter("2", "")
	n.WaitFor("Player Sharky")
	n.Do("C", "Pass 1/5")
	n.Play(g, g.Win()[:3]...)
	n.HangUp()
	n.waitExit()

	n = enter("2", nodeFolder)
	n.Do("C", "as you left it")
	n.WaitCards(&g.Position)
	enter("3", nodeFolder).WaitFor("Player Card Shark")
}

func TestDoorKeepsToTheDropFilesColumns(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	drop := editedDrop(t, b, "vision3-chain/CHAIN.TXT", map[int]string{chainColumnsLine: "40"})
	n := startDoor(t, b, hostPipes(t), drop, doortest.CP437().Sized(80, 50))
	n.WaitMenu()
	n.Do("C", "Pass 1/5")
	for _, row := range n.Screen() {
		if len([]rune(strings.TrimRight(row, " "))) >= 40 {
			t.Errorf("too wide: %q", row)
		}
	}
}

func TestDoorNameSetting(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{"auto": "Player Ada", "real": "Player Real Name"} {
		b := doortest.NewInstallation(t, "[door]\nname = '"+setting+"'")
		enterDoor(t, b, hostPipes(t), doorAda).WaitFor(want)
	}
}

func TestDoorCharsetSetting(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		setting string
		term    doortest.Terminal
		aceIs   string // the bytes of the title's ace of clubs, from its corner
	}{
		"auto on CP437":    {"auto", doortest.CP437(), "\xdaA\x05"},
		"auto on UTF-8":    {"auto", doortest.UTF8(), "┌A♣"},
		"auto on PuTTY":    {"auto", doortest.PuTTY437(), "\xdaAC"},
		"cp437 over UTF-8": {"cp437", doortest.UTF8(), "\xdaAC"},
		"utf-8 over CP437": {"utf-8", doortest.CP437(), "┌A♣"},
		"ascii over CP437": {"ascii", doortest.CP437(), "+AC"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := doortest.NewInstallation(t, "[door]\ncharset = '"+c.setting+"'")
			startDoor(t, b, hostPipes(t), b.WriteDrop(doorAda), c.term).WaitFresh(c.aceIs)
		})
	}
}

func TestDoorDrawsForATerminalThatNeverAnswers(t *testing.T) {
	t.Parallel()
	b, g := doorGame(t)
	l := hostPipes(t)
	l.mute = true
	n := enterDoor(t, b, l, doorAda)
	n.Do("C", "Pass 1/5", "┌")
	n.Play(g, g.Win()[:3]...)
	if bytes.ContainsAny(n.Received(), "\x03\x04\x05\x06") {
		t.Error("a suit symbol was sent, though nothing says that it shows")
	}
}

func TestDoorNeverKeepsThePassword(t *testing.T) {
	t.Parallel()
	const passwordLine = 14
	b := doortest.NewInstallation(t, "")
	drop := editedDrop(t, b, "vision3-doorsys/DOOR.SYS", map[int]string{passwordLine: dropPassword})
	n := startDoor(t, b, hostPipes(t), drop, doortest.CP437())
	n.WaitMenu()
	n.Do("C", "Pass 1/5")
	n.Send("QQ")
	n.waitExit()
	n.waitBBSWorks()
	seen := string(n.Received())

	// In a damaged file the password may be where a number belongs.
	drop = editedDrop(t, b, "vision3-doorsys/DOOR.SYS", map[int]string{passwordLine: dropPassword, dropSecondsLine: dropPassword})
	n = startDoor(t, b, hostPipes(t), drop, doortest.CP437())
	if status := n.exitStatus(); status != 1 || !strings.Contains(n.stderr.String(), "line 18") {
		t.Errorf("status %d and the stderr %q for a damaged file", status, &n.stderr)
	}
	n.waitBBSWorks()
	seen += n.stderr.String() + string(n.Received())

	hostMust(t, filepath.WalkDir(b.Data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		seen += string(data)
		return err
	}))
	if !strings.Contains(seen, "door did not start") {
		t.Error("the log does not tell of the damaged file")
	}
	if strings.Contains(seen, dropPassword) {
		t.Error("the password was shown or kept")
	}
}
