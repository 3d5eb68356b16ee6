//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// printed returns what a command prints.
func printed(t *testing.T, b *doortest.Installation, args ...string) string {
	t.Helper()
	out, err := b.Command(binary, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", args, err, out)
	}
	return string(out)
}

// published returns, in small letters, all that the data folder and the commands show to others.
func published(t *testing.T, b *doortest.Installation, withDatabase bool) string {
	t.Helper()
	chore(t, b, "news", "post", "This rewrites the bulletins.")
	all := printed(t, b, "scores", "--json") + printed(t, b, "news") + printed(t, b, "who", "--json")
	hostMust(t, filepath.WalkDir(b.Data, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !withDatabase && strings.Contains(entry.Name(), ".db") {
			return err
		}
		data, _ := os.ReadFile(path) // a temporary file may be gone by now
		all += string(data)
		return nil
	}))
	return strings.ToLower(all)
}

// loseAGame goes from the menu to whatever follows a result.
func loseAGame(c *doortest.Caller, then ...string) {
	c.Do("V", "Pass 1")
	c.Do(doortest.Enter+"N", "End this game?")
	c.Do("Y", then...)
}

// keysToScore go from the menu to a few points on the ladder, and so to a place on a board.
func keysToScore(t *testing.T) string {
	deal, win := doortest.Ladder()
	return "S" + doortest.NewGame(t, engine.Standard(1), deal).Keys(win[:2]...)
}

func enterWith(t *testing.T, b *doortest.Installation, drop string, term doortest.Terminal) *doorNode {
	t.Helper()
	n := startDoor(t, b, hostPipes(t), drop, term)
	n.WaitMenu()
	return n
}

func (n *doorNode) leave() {
	n.HangUp()
	n.waitExit()
}

func TestARealNameIsShownOnlyOnceItsOwnerAgrees(t *testing.T) {
	t.Parallel()
	deal, _ := doortest.Ladder()
	b, drop := doortest.NewInstallation(t, "", deal), filepath.Join(hostSamples, "gamesrv-32")
	n := enterWith(t, b, drop, doortest.CP437())
	n.Do(keysToScore(t)+"N", "End this game?")
	n.Do("Y", "May they show the name Pat Example?")
	chore(t, b, "players", "grant", "pat example", "1")
	if all := published(t, b, false); strings.Contains(all, "pat example") || !strings.Contains(all, "caller 1") {
		t.Fatalf("before the answer:\n%s", all)
	}
	if list := printed(t, b, "players", "list"); !strings.Contains(list, "private name: pat example") {
		t.Errorf("the sysop cannot tell who it is:\n%s", list)
	}
	n.leave()

	n = enterWith(t, b, drop, doortest.CP437())
	loseAGame(n.Caller, "May they show")
	n.Do(doortest.Enter+"Y", "Total")
	n.Do("Q", "Player Pat Example")
	n.leave()
	if scores := printed(t, b, "scores"); !strings.Contains(scores, "Pat Example") {
		t.Errorf("after the answer:\n%s", scores)
	}
	loseAGame(enterWith(t, b, drop, doortest.CP437()).Caller, "Total")
}

func TestAnotherNameIsChosenInPlainMode(t *testing.T) {
	t.Parallel()
	deal, _ := doortest.Ladder()
	b := doortest.NewInstallation(t, "", deal)
	enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Ace", User: 2}).leave()
	n := enterWith(t, b, b.WriteDrop(doortest.Drop{NoANSI: true}), doortest.Dumb())
	n.Do(keysToScore(t)+"N", "End this game?")
	n.Do("D", "May they show the name Real Name?")
	n.Do("N", "Name:")
	n.Do("ace"+doortest.Enter, "Another player has that name.")
	n.Do("Zed"+doortest.Enter, "Talon: empty")
	n.leave()
	if all := published(t, b, false); strings.Contains(all, "real name") || !strings.Contains(all, "zed") {
		t.Fatalf("after the answer:\n%s", all)
	}
}

func TestWhatRLoginSendsIsNeitherShownNorKept(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, rloginOnLoopback)
	s := b.Serve(binary)
	c := callByRLogin(t, s, dropPassword)
	loseAGame(c, "Name:")
	c.Do(doortest.Enter, "Total")
	backToMenu(c)
	loseAGame(c, "Total")
	backToMenu(c)
	c.Do("O", "Name on the boards")
	c.Do("N", "Name:")
	c.Do("Zed"+doortest.Enter, "Left-handed")

	again := callByRLogin(t, s, dropPassword)
	again.WaitFor("Player Zed")
	seen := printed(t, b, "players", "ban", dropPassword) + printed(t, b, "players", "list")
	again.WaitFor("closed this account")
	seen += string(c.Received()) + s.Log() + published(t, b, true)
	if strings.Contains(strings.ToLower(seen), strings.ToLower(dropPassword)) {
		t.Error("the password was shown or kept")
	}
}

func TestASharedAccountPlaysAsAGuest(t *testing.T) {
	t.Parallel()
	for alias, settings := range map[string]string{
		"GUEST": "", "Guest": "door.name = 'real'", "Visitor": "door.guests = ['visitor']",
	} {
		b := doortest.NewInstallation(t, settings)
		n := enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: alias})
		loseAGame(n.Caller, "A guest's games are not recorded.")
		if list := printed(t, b, "players", "list"); !strings.Contains(list, "No players yet") {
			t.Errorf("%s has a record:\n%s", alias, list)
		}
	}
}
