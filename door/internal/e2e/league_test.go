//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// atNoon sets a zone in which the real day will outlast the test.
func atNoon() string { return fmt.Sprintf("timezone = 'Etc/GMT%+d'\n", time.Now().UTC().Hour()-12) }

func leagueCommand(t testing.TB, site *doortest.Installation, args ...string) string {
	t.Helper()
	var said strings.Builder
	cmd := site.Command(binary, append([]string{"league"}, args...)...)
	cmd.Stderr = &said
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("league %s: %v: %s", args[0], err, &said)
	}
	return string(out)
}

// joinNewLeague makes an installation a member, and returns the hub and its server.
func joinNewLeague(t testing.TB, member *doortest.Installation, hubConfig string) (*doortest.Installation, *doortest.Server) {
	t.Helper()
	hub := doortest.NewInstallation(t, "name = 'The Attic'\n"+hubConfig)
	server := hub.Serve(binary)
	leagueCommand(t, hub, "create", "Night Owls", "--address", doortest.FreeAddress(t))
	server.AddrOf("league") // which takes no restart
	leagueCommand(t, member, "join", leagueCommand(t, hub, "invite", "Byte Cellar"))
	return hub, server
}

// joinHangingHub returns the count of the calls that the hub takes and never answers.
func joinHangingHub(t testing.TB, member *doortest.Installation) *atomic.Int64 {
	t.Helper()
	_, server := joinNewLeague(t, member, "")
	hostMust(t, server.Stop())
	makeSyncDue(t, member)
	return doortest.Hang(t, server.AddrOf("league"))
}

func makeSyncDue(t testing.TB, member *doortest.Installation) {
	t.Helper()
	_, err := openDoorDatabase(t, member).Exec("UPDATE league SET tried = 1, claimed = 1")
	hostMust(t, err)
}

func awaitCalls(t testing.TB, calls *atomic.Int64, want int64) {
	t.Helper()
	for start := time.Now(); calls.Load() < want; time.Sleep(time.Millisecond) {
		if time.Since(start) > doortest.Patience {
			t.Fatalf("the hub has had %d calls, not %d", calls.Load(), want)
		}
	}
}

// winLeagueDaily starts at the menu, and first presses keys that come to nothing.
func winLeagueDaily(t *testing.T, site *doortest.Installation, c *doortest.Caller, waste string) {
	c.Do("D", "DAILY")
	var cards string
	hostMust(t, openDoorDatabase(t, site).QueryRow("SELECT cards FROM dailies").Scan(&cards))
	deal, err := engine.ParseDeal(cards)
	hostMust(t, err)
	g := doortest.NewGame(t, engine.Standard(1), deal)
	c.Send(waste + g.Keys(g.Win()...))
	skipCascade(c)
}

func TestADoorAndAHubPlayOneDaily(t *testing.T) {
	t.Parallel()
	zone := atNoon()
	member := doortest.NewInstallation(t, zone)
	hub, server := joinNewLeague(t, member, zone)
	bob := server.Call(doortest.UTF8()).SignUp("Bob")
	winLeagueDaily(t, hub, bob, "")
	backToMenu(bob)
	bob.Do("L", "League: Night Owls", "Bob (The Attic)")

	ada := enterDoor(t, member, hostPipes(t), doorAda)
	winLeagueDaily(t, member, ada.Caller, doortest.Enter+"-")
	backToMenu(ada.Caller)
	ada.Send("L")
	for _, c := range []*doortest.Caller{ada.Caller, bob} {
		waitRow(c, "1 Bob", "(The Attic)")
		waitRow(c, "2 Ada", "(Byte Cellar)")
		waitRow(c, "2 Byte", "Cellar")
	}
	ada.WaitFor("2 of 2", "2 moves")
	ada.Do("W", "Bob (The Attic)", "Move 0/")
	ada.Do("QQN", "Bob (The Attic) leads the league's Daily")
	ada.exitTime(doorHangUps["EOF"])
	wantInBulletin(t, member, "league.asc", "Bob (The Attic)")
	wantInBulletin(t, member, "scores.html", "Bob (The Attic)")

	hostMust(t, hub.Command(binary, "tournament", "create", "Home Cup", "--deals", "1").Run())
	bob.Do("QT", "League week of", "On this BBS")
	bob.Do("6", "Home Cup", "not the league's")

	for name, term := range map[string]doortest.Terminal{"Narrow": doortest.UTF8().Sized(40, 24), "Plain": doortest.Dumb()} {
		c := server.Call(term).SignUp(name)
		c.Do("L", "Ada (Byte Ce")
		c.Do("W", "That game opens")
		c.Do("C", "Tournament of")
	}

	hostMust(t, server.Stop())
	makeSyncDue(t, member)
	enterDoor(t, member, hostPipes(t), doorAda).Do("L", "Bob (The Attic)", "out of reach")
}

// Not parallel: 16 processes would starve the other tests' probes.
func TestSixteenNodesMakeOneSyncAndNoneWaitsForIt(t *testing.T) {
	member, g := doorGame(t)
	calls := joinHangingHub(t, member)
	nodes := make([]*doorNode, 16)
	for i := range nodes {
		drop := member.WriteDrop(doortest.Drop{Alias: fmt.Sprint("Caller ", i), User: i + 1, Node: i + 1})
		nodes[i] = startDoor(t, member, hostPipes(t), drop, doortest.CP437())
	}
	awaitCalls(t, calls, 1)
	for _, n := range nodes {
		n.WaitMenu()
		n.Do("L", "League: Night Owls")
		n.Do("QC", "Pass 1/5")
		n.WaitCards(&g.Position)
	}
	if calls.Load() != 1 {
		t.Errorf("the hub has had %d calls", calls.Load())
	}
	for _, n := range nodes {
		n.exitTime(doorHangUps["EOF"])
	}

	// A sync that a hang-up has cut short is the next caller's.
	before := calls.Load()
	enterDoor(t, member, hostPipes(t), doorAda)
	awaitCalls(t, calls, before+1)
}
