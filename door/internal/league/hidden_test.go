package league_test

import (
	"log/slog"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

func (b *bbs) hide(player, of string, flags ...string) (string, error) {
	return b.do(append([]string{"league", "hide", player, "--bbs", of}, flags...)...)
}

// withPest has Ada of Byte Cellar leading Hal of the hub, as a third BBS knows.
func withPest(t *testing.T) (hub, member, other *bbs) {
	hub, member = newLeague(t)
	other = hub.admit("Cactus", "UTC")
	member.winDaily("Ada", 0)
	hub.winDaily("Hal", 1)
	syncAll(member, other)
	other.wantDaily("Ada (Byte Cellar)", "Hal (The Attic)")
	return hub, member, other
}

// signInAs gives a BBS's first player another name and tag, as a new handle does.
func (b *bbs) signInAs(name string) {
	b.onNode(func(n node) {
		login := store.HostIdentity("bbs", strings.ToLower(name), "").Login
		must(n, n.db.Players.Rename(1, name, store.NamePublic, login))
	})
}

func TestAHiddenPlayerLeavesEveryMembersTablesAndComesBack(t *testing.T) {
	t.Parallel()
	hub, member, other := withPest(t)
	daily, before := game.LeagueDaily.On(hub.today()), member.ownScores()
	var adasGames []game.LeagueGameID
	other.onNode(func(n node) {
		view, err := n.league.View(0, daily)
		must(t, err)
		adasGames = view.Players.Rows[0].LeagueGames
	})

	said, err := hub.hide("ada", "byte cellar")
	must(t, err)
	wantWords(t, said, "Ada of Byte Cellar goes")
	wantWords(t, hub.status(), "Hidden", "Ada (Byte Cellar)")
	syncAll(member, other)
	for _, b := range []*bbs{hub, member, other} {
		b.wantDaily("Hal (The Attic)")
		wantWords(t, b.bulletin("news.asc"), "Hal (The Attic) leads")
		shown := b.bulletin("news.asc") + b.bulletin("league.asc")
		if strings.Contains(shown, "Ada") || len(b.scores(b.today())[0].DailyBBSes) != 1 {
			t.Errorf("%s still shows Ada, or counts her for her BBS:\n%s", b.name, shown)
		}
	}
	if member.ownScores() != before {
		t.Error("her own BBS's boards have changed")
	}
	hub.onNode(func(n node) {
		if games, err := n.db.HubTables.Games(adasGames); len(adasGames) != 1 || len(games) > 0 || err != nil {
			t.Errorf("of the games %v the hub hands out %d, with %v", adasGames, len(games), err)
		}
	})

	// What she plays meanwhile is kept.
	yesterday := hub.today()
	hub.Advance(24 * time.Hour)
	member.winDaily("Ada", 0)
	syncAll(member)
	member.wantDaily()
	hub.must("league", "hide", "Ada", "--bbs", "Byte Cellar", "--off")
	syncAll(other)
	other.wantDaily("Ada (Byte Cellar)")
	if lines := other.scores(yesterday)[0].Daily; len(lines) != 2 || strings.Contains(hub.status(), "Hidden") {
		t.Errorf("yesterday has %v, and the hub's status is %s", lines, hub.status())
	}
}

func TestOldNewsFollowsAHidingAndARenaming(t *testing.T) {
	t.Parallel()
	hub, _, other := withPest(t)
	hub.Advance(30 * time.Hour)
	syncAll(other)
	hub.Advance(5 * 24 * time.Hour)
	syncAll(other)
	wantWords(t, other.must("news"), "Ada (Byte Cellar) won", "Best BBS: Byte Cellar")
	hub.must("league", "rename", "Byte Cellar", "Bit Loft")
	syncAll(other)
	wantWords(t, other.must("news"), "Ada (Bit Loft) won", "Best BBS: Bit Loft")
	hub.must("league", "hide", "Ada", "--bbs", "Bit Loft")
	syncAll(other)
	if news := other.must("news"); strings.Contains(news, "Ada") || !strings.Contains(news, "Hal (The Attic) won") {
		t.Errorf("the news is:\n%s", news)
	}
}

func TestANewNameOrRecordEscapesNoHiding(t *testing.T) {
	t.Parallel()
	hub, member, other := withPest(t)
	hub.must("league", "hide", "Ada", "--bbs", "Byte Cellar")
	other.winDaily("Ada", 2)
	for _, change := range []func(){
		func() { member.must("players", "rename", "#1", "Eve") },
		func() { member.signInAs("Zed") },
		func() { member.must("players", "ban", "#1"); syncAll(member); member.must("players", "unban", "#1") },
		func() { member.winDaily("Max", 3); member.must("players", "merge", "--yes", "#1", "Max") },
	} {
		change()
		syncAll(member, other)
		other.wantDaily("Hal (The Attic)", "Ada (Cactus)")
	}
	_, err := hub.hide("Max", "Byte Cellar")
	wantError(t, err, "hidden already")

	// Another installation in the BBS's place has other tags and other games.
	heir := hub.bbs("Byte Cellar", "UTC", "")
	must(t, heir.join(hub.invite("Byte Cellar")))
	heir.winDaily("Ada", 0)
	syncAll(heir)
	heir.wantDaily("Hal (The Attic)", "Ada (Cactus)")

	heir.signInAs("Zoe")
	syncAll(heir)
	hub.must("league", "hide", "Zoe", "--bbs", "Byte Cellar", "--off")
	hub.wantDaily("Zoe (Byte Cellar)", "Hal (The Attic)", "Ada (Cactus)")
}

func TestAPlayerWhoseRLoginBBSHasMovedIsStillOnePlayer(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	member.onNode(func(n node) {
		who, err := account.New(n.db, n.Now).Vouched(line.Caller{Realm: "rlogin:192.0.2.7[ONE]", Name: "Ada"})
		must(t, err)
		p, err := n.games.Player(who, netip.Addr{}, slog.New(slog.DiscardHandler))
		must(t, err)
		n.winDaily(p, 0)
	})
	syncAll(member)
	member.Configure("timezone = 'UTC'\nrlogin.allow = ['192.0.2.8']")
	member.must("players", "move", "192.0.2.7", "192.0.2.8")
	syncAll(member)
	hub.wantDaily("Ada (Byte Cellar)")
	member.must("players", "ban", "Ada")
	syncAll(member)
	hub.wantDaily()
}

func TestHidingNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	hub, member, _ := withPest(t)
	for want, command := range map[string][]string{
		`no player "Hal" from Byte Cellar`: {"Hal", "--bbs", "Byte Cellar"},
		`no BBS named "Nowhere"`:           {"Ada", "--bbs", "Nowhere"},
		"add --bbs":                        {"Ada"},
		"is not hidden":                    {"Ada", "--bbs", "Byte Cellar", "--off"},
	} {
		_, err := hub.do(append([]string{"league", "hide"}, command...)...)
		wantError(t, err, want)
	}
	_, err := member.hide("Hal", "The Attic")
	wantError(t, err, "only the hub can do that")
	hub.must("league", "hide", "Hal", "--bbs", "The Attic")
	hub.wantDaily("Ada (Byte Cellar)")
}

func TestARestoredHubLetsNobodyBackOnTheTables(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	hub, file := w.hub(), filepath.Join(t.TempDir(), "backup.db")
	server := hub.serve()
	member := hub.admit("Byte Cellar", "UTC")
	member.winDaily("Ada", 0)
	member.winDaily("Bob", 1)
	member.winDaily("Cy", 2)
	syncAll(member)
	hub.must("league", "hide", "Bob", "--bbs", "Byte Cellar")
	hub.must("backup", file)

	member.signInAs("Eve")
	syncAll(member)
	hub.must("league", "rename", "Byte Cellar", "Bit Loft")
	hub.must("league", "hide", "Eve", "--bbs", "Bit Loft")
	hub.must("league", "hide", "Bob", "--bbs", "Bit Loft", "--off")
	late := hub.admit("Byte Cellar", "UTC")
	late.winDaily("Eve", 3)
	syncAll(late)
	hub.must("league", "rename", "The Attic", "The Roof")
	must(t, server.Stop())

	wantWords(t, hub.must("restore", "--yes", file),
		"BBSes' names carried over: The Roof, Bit Loft.",
		"Still hidden from the league: Eve (Bit Loft).",
		"again, as in the backup: Bob (Bit Loft).")
	syncAll(hub)
	hub.wantDaily("Cy (Bit Loft)")
	hub.serve()
	syncAll(member, late)
	late.wantDaily("Cy (Bit Loft)", "Eve (Byte Cellar)")
}
