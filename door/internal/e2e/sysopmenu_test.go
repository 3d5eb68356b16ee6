//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

// toPlayer goes to the record of the first player whom a search finds, after some keys that lead to the sysop's menu.
func toPlayer(c *doortest.Caller, keys, search string) {
	c.Do(keys+"PA", "Find:")
	c.Do(search+doortest.Enter, "Found 1 player")
	c.Do("B", "Grant games")
}

func wantLogged(t *testing.T, b *doortest.Installation, parts ...string) {
	t.Helper()
	log, err := os.ReadFile(filepath.Join(b.Data, "soldoor.log"))
	hostMust(t, err)
	for entry := range strings.Lines(string(log)) {
		if (doortest.Screen{entry}).Has(parts...) {
			return
		}
	}
	t.Errorf("no entry has %q:\n%s", parts, log)
}

const byAda = `by="Ada (#1)"`

func TestTheSysopLooksAfterAPlayer(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	bob := s.Call(doortest.UTF8()).SignUp("Bob")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	toPlayer(c, "!", "bo")
	c.Do("Gmany\r", "give a number from 1 to")
	c.Do("3\r", "Gave 3 free games to Bob.")
	waitRow(c, "Free games", "3")
	c.Do("H2\r", "Gave 2 hints")
	c.Do("NAda\r", "Ada")
	c.WaitFor("New name:", "handle")
	c.Do("Robert\r", "Renamed Bob.", "Robert")

	c.Do("Pa new secret\ranother\r", "not the same")
	c.Do("a new secret\ra new secret\r", "Changed the password of Robert.")
	bob.WaitClosed()
	bob = s.Call(doortest.UTF8())
	bob.WaitFor("Handle:")
	bob.Do("Robert\ra new secret\r", "free games 3")

	c.Do("B", "Ban Robert")
	c.Do("Y", "Banned Robert.", "Unban")
	bob.WaitFor("closed this account")
	c.Do("U", "The ban is lifted.")
	c.Do("D", "(Y/N)")
	c.Send("N")
	c.WaitGone("(Y/N)")
	chore(t, b, "players", "show", "Robert")
	c.Do("D", "(Y/N)")
	c.Do("Y", "Deleted Robert.")
	for _, change := range []string{"granted 3 free games", "renamed to Robert", "new password", "=banned", "deleted"} {
		wantLogged(t, b, byAda, change)
	}

	c.Do("B", "Grant games")
	for _, key := range "PBMD" {
		c.Do(string(key), "your own record")
		c.Do("2", "Grant games")
		c.WaitGone("your own record")
	}
}

func TestTheSysopMergesTwoRecords(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	s.Call(doortest.UTF8()).SignUp("Bob")
	s.Call(doortest.UTF8()).SignUp("Robert")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("!PA127.0.0.\r", "Found 3 players")
	toPlayer(c, "Q", "bob")
	waitRow(c, "From", "127.0.0.1")
	c.Do("MA#3\r", "Merge Bob into", "Found 1 player")
	c.Do("B", "Both ways in will reach one record")
	c.Do("M", "Merge Bob (#2) into Robert (#3) for good?")
	c.Do("Y", "Merged Bob into Robert.")
	s.Call(doortest.UTF8()).SignIn("Bob").WaitFor("Robert")
	wantLogged(t, b, byAda, "merged into Robert")
}

func TestTheSysopSpeaksAndKicks(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	bob, guest := s.Call(doortest.UTF8()).SignUp("Bob"), s.Call(doortest.UTF8()).Guest()
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	pollUntil(t, "three calls", func() bool {
		who, _ := b.Command(binary, "who").Output()
		return strings.Count(string(who), "menus") == 3 && strings.Count(string(who), "\n") == 4
	})
	c.Do("!W", "Bob", "Guest")
	c.Do("ATea at four.\r", "Sent to 3 calls.")
	guest.WaitFor("Sysop: Tea at four.")
	c.Do("B", "127.0.0.1", "Kick")
	c.Do("K", "End the call of Bob?")
	c.Do("Y", "is ending")
	bob.WaitFor("The sysop has ended this call.")
	guest.Do("C", "Pass")
	wantLogged(t, b, byAda, "sysop ended a call", "player=Bob")
}

func TestTheSysopWatchesAndStrikesAResult(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	bob := s.Call(doortest.UTF8()).SignUp("Bob")
	bob.Do("C", "Pass")
	g, win := classicGame(t)
	bob.Play(g, win...)
	skipCascade(bob)

	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("!R", "Bob", "Classic: 16,200")
	c.Do("A", "Watch", "Strike")
	c.Do("W", "a deal that you may yet play")
	c.Do("Y", "BOB")
	c.Do("Q", "Strike")
	c.Do("S", "Strike 16,200 by Bob for good, and take back")
	c.Do("Y", "Struck result 1. Took back", "No game has been finished")
	wantLogged(t, b, byAda, "sysop watched a game")
	wantLogged(t, b, byAda, "sysop removed a result")
}

func TestAdminRunsTheChoresOnThisTerminal(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "[accounts]\nguests = false\nsignup = false\n[tournament]\nweekly = false\n")
	chore(t, b, "news", "post", "First light.")
	chore(t, b, "close")
	c, _ := inPTY(t, b.Command(binary, "admin"))
	c.WaitFor("Sysop", "Players", "0 calls", "Closed")
	c.Do("K", "Guests and signup are both off", "The game is closed")
	c.Do("QO", "The game is open.")

	c.Do("NAA new season.\r", "Posted.", "Sysop: A new season.")
	c.Do("C", "First light.", "Remove")
	c.Do("R", "(Y/N)")
	c.Do("Y", "Removed.")
	c.WaitGone("First light.")

	c.Do("QT", "Create a tournament")
	c.Do("ACup\rGD99\r", "not a number from 1 to 20")
	c.Do("2\rL2001-01-01\rC", "Choose a later last day")
	c.Do("F2998-12-01\rL2999-01-01\rC", "Created Cup.", "not begun")
	c.Do("B", "Standard", "2999-01-01")
	waitRow(c, "Deals", "2")
	c.Do("C", "with no winner?")
	c.Do("Y", "Cup is cancelled.")

	c.Do("QSR", "Emptied", "(Y/N)")
	c.Do("Y", "The boards are empty.")
	wantLogged(t, b, "sysop reset the scores", "way=admin")
	c.Do("L", "in no league")
	c.Do("QBB", "Wrote soldoor-")
	if copies, _ := filepath.Glob(filepath.Join(b.Data, "backups", "soldoor-2*.db")); len(copies) != 1 {
		t.Errorf("the copies are %q", copies)
	}
	c.Do("QG", "sysop made a backup way=admin")
	c.Do("W", "no such entry")
	c.Do("Q", "Q quit")
	c.Do("Q", "Goodbye.")
	if log := doorLog(t, b); strings.Contains(log, "signed in") {
		t.Errorf("the sysop is logged as a caller:\n%s", log)
	}
}

func TestTheSysopsListsShowEveryLineAndKeepTheirPlace(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	c, _ := inPTY(t, b.Command(binary, "admin"))
	c.WaitFor("Players")
	c.Do("N", "Post an item")
	for n := 10; n < 30; n++ {
		c.Do(fmt.Sprintf("AItem%d\r", n), fmt.Sprintf("B  Sysop: Item%d", n))
	}
	c.WaitFor("Page 1/2", "Item13", "Posted.")
	c.WaitGone("3 more")
	c.Do("6", "Page 2/2", "A  Sysop: Item12")
	c.Do("B", "Remove")
	c.Do("Q", "Page 2/2", ">B  Sysop: Item11")
	c.Do("BR", "(Y/N)")
	c.Do("Y", "Page 2/2", ">B  Sysop: Item10")
	c.Do("BR", "(Y/N)")
	c.Do("Y", "Page 2/2", ">A  Sysop: Item12")
	c.Do("AR", "(Y/N)")
	c.Do("Y", "Post an item", "Item13")
}

func TestTheSysopFindsANameWithoutItsAccents(t *testing.T) {
	t.Parallel()
	_, s := withSysop(t, "")
	s.Call(doortest.UTF8()).SignUp("Müller")
	s.Call(doortest.UTF8()).SignUp("Иван")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("!PAMULL\r", `Found 1 player for "MULL"`, "Müller")
	c.Do("Amül\r", `Found 1 player for "mül"`, "Müller")
	c.Do("Aолег\r", "Found 0 players")
}

func TestALargeLeagueOpensAtItsState(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "[tournament]\nweekly = false\n")
	chore(t, b, "league", "create", "Owls", "--address", "127.0.0.1:1", "--bbs", "Attic")
	for n := range 16 {
		chore(t, b, "league", "invite", fmt.Sprint("Board ", n))
	}
	c, _ := inPTY(t, b.Command(binary, "admin"))
	c.WaitFor("Players")
	c.Do("L", "Last sync", "Sync now", "3 more")
	c.Do("3", "Board 15")
}

func TestTheSysopIsToldOfAGameWithNoReplay(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	withFormat1(t, b, 1)
	c, _ := inPTY(t, b.Command(binary, "admin"))
	c.WaitFor("Players")
	c.Do("RAW", "before replays were kept")
}
