//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func wantInDoorDatabase(t *testing.T, b *doortest.Installation, query string, want int) {
	t.Helper()
	var got int
	hostMust(t, openDoorDatabase(t, b).QueryRow(query).Scan(&got))
	if got != want {
		t.Errorf("%s: got %d, want %d", query, got, want)
	}
}

// Not parallel: 33 processes would starve the other tests' probes.
func TestDoorsStartTogetherOnAnEmptyFolder(t *testing.T) {
	const count = 32
	b, g := doorGame(t)
	binary.Path(t)
	nodes := make([]*doorNode, count)
	for i := range nodes {
		drop := b.WriteDrop(doortest.Drop{Alias: fmt.Sprint("Caller ", i), User: i + 1, Node: i + 1})
		nodes[i] = startDoor(t, b, hostPipes(t), drop, doortest.CP437())
	}
	callers := []*doortest.Caller{b.Serve(binary).Call(doortest.UTF8()).SignUp("Ada")}
	for i, n := range nodes {
		n.WaitFor(fmt.Sprint("Player Caller ", i), "Quit")
		callers = append(callers, n.Caller)
	}
	winClassicOnAll(callers, g.Keys(g.Win()...))
	for _, n := range nodes {
		n.exitTime(doorHangUps["EOF"])
	}
	wantInDoorDatabase(t, b, "SELECT count(DISTINCT player) FROM results WHERE won AND score = 16200", count+1)
}

// winClassicOnAll deals to all at once, and then has a few play at a time. SQLite keeps no queue for
// its write lock, so on a busy machine one of 32 doors that never pause can wait out its 5 seconds.
// That move is refused, as it should be, and the keys after it no longer win.
func winClassicOnAll(callers []*doortest.Caller, win string) {
	together := func(callers []*doortest.Caller, keys, then string) {
		for _, c := range callers {
			c.Send(keys)
		}
		for _, c := range callers {
			c.WaitFor(then)
		}
	}
	together(callers, "C", "Pass 1/5")
	for few := range slices.Chunk(callers, 4) {
		together(few, win, "You won")
	}
}

func adaOnTwoNodes(t *testing.T, b *doortest.Installation) []*doorNode {
	t.Helper()
	return []*doorNode{
		enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Ada", Node: 1}),
		enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "ADA", Node: 2}),
	}
}

// sendTogether has every node's write wait at the lock, if it gets there in time.
func sendTogether(t *testing.T, b *doortest.Installation, nodes []*doorNode, keys string) {
	t.Helper()
	defer lockDoorDatabase(t, b)()
	for _, n := range nodes {
		n.Send(keys)
	}
}

func TestDoorChargesAndPaysOnceOnTwoNodes(t *testing.T) {
	t.Parallel()
	b, g := doorGame(t)
	nodes := adaOnTwoNodes(t, b)
	sendTogether(t, b, nodes, "C")
	for _, n := range nodes {
		n.WaitCards(&g.Position)
		n.WaitFor("Games left 4")
	}

	moves := g.Win()
	last := len(moves) - 1
	nodes[0].Send(g.Keys(moves[:last]...))
	nodes[0].WaitCards(&g.Position)
	// A move on the stale node is not made, and brings it up to date.
	nodes[1].Send(doortest.Enter)
	nodes[1].WaitCards(&g.Position)

	sendTogether(t, b, nodes, g.Keys(moves[last]))
	for _, n := range nodes {
		n.WaitUntil("the win or the menu", func(s doortest.Screen) bool { return s.Has("You won") || s.Has("Quit") })
	}
	wantInDoorDatabase(t, b, "SELECT count(*) FROM results", 1)
	wantInDoorDatabase(t, b, "SELECT sum(points) FROM standings WHERE period = 'all'", 16200)
	enterDoor(t, b, hostPipes(t), doorAda).WaitFor("Games left 5", "free games 1")
}

func TestDoorTakesOneVegasStakeOnTwoNodes(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "[vegas]\ngames_per_day = 2")
	nodes := adaOnTwoNodes(t, b)
	sendTogether(t, b, nodes, "V")
	for _, n := range nodes {
		n.WaitFor("Score -$52", "Games left 1")
	}
	wantInDoorDatabase(t, b, "SELECT sum(dealt ->> 'vegas') FROM players", 1)
}

func TestDoorsShareOneDailyDeal(t *testing.T) {
	t.Parallel()
	// With a seed each, the doors work out different deals, and one must give way.
	b := doortest.NewInstallation(t, "")
	var nodes []*doorNode
	for i, name := range []string{"Ada", "Bob"} {
		b.Configure("[daily]\nseed = '" + name + "'")
		nodes = append(nodes, enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: name, Node: i + 1}))
	}
	sendTogether(t, b, nodes, "D")
	nodes[0].WaitTable("a table", func(doortest.Table) bool { return true })

	var cards string
	hostMust(t, openDoorDatabase(t, b).QueryRow("SELECT cards FROM dailies").Scan(&cards))
	deal, err := engine.ParseDeal(cards)
	hostMust(t, err)
	for _, n := range nodes {
		n.WaitCards(&doortest.NewGame(t, engine.Standard(1), deal).Position)
	}
	wantInDoorDatabase(t, b, "SELECT count(DISTINCT cards) FROM games", 1)
}

func TestDoorPlayerIsOutOfTelnetsReach(t *testing.T) {
	t.Parallel()
	b, g := doorGame(t)
	n := enterDoor(t, b, hostPipes(t), doorAda)
	n.Do("C", "Pass 1/5")
	n.Play(g, g.Win()[:3]...)

	// SignUp gets through only if the name is taken for a new one.
	c := b.Serve(binary).Call(doortest.UTF8()).SignUp("Ada")
	c.WaitFor("Games left 5")
	if c.Screen().Has("Resume") {
		t.Errorf("the BBS player's game is on offer:\n%s", c.Screen())
	}
	c.Do("C", "Pass 1/5")
	c.Press(doortest.Enter)
	wantDoorResumes(t, b, g)
}

func TestDoorTurnsABannedPlayerAway(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	sysop := func(verb string) {
		if out, err := b.Command(binary, "players", verb, "Ada").CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	playing := enterDoor(t, b, hostPipes(t), doorAda)
	sysop("ban")
	playing.Do("C", "closed this account")
	playing.waitExit()

	n := startDoor(t, b, cookedPty(t), b.WriteDrop(doorAda), doortest.CP437())
	n.WaitFor("closed this account")
	n.waitExit()
	n.waitBBSWorks()

	sysop("unban")
	enterDoor(t, b, hostPipes(t), doorAda).WaitFor("Games left 5")
}
