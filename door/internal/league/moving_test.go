package league_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
)

func TestARenamedBBSKeepsItsPlayersAndTheirGames(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	win, file := member.winDaily("Ada", 0), filepath.Join(t.TempDir(), "backup.db")
	syncAll(member)
	member.must("backup", file)
	wantWords(t, hub.must("league", "rename", "byte cellar", "Bit Loft"), "Byte Cellar is now named Bit Loft")
	hub.wantDaily("Ada (Bit Loft)")

	// It takes an invitation in its new name before it has heard of that, and keeps it through a restore.
	must(t, member.join(hub.invite("Bit Loft")))
	wantWords(t, member.must("restore", "--yes", file), "Invitations carried over: Bit Loft")
	syncAll(member)
	member.wantDaily("Ada (Bit Loft)")
	wantWords(t, member.bulletin("news.asc")+member.bulletin("league.asc"), "Ada (Bit Loft) leads")
	if status := member.status(); strings.Contains(status, "Byte Cellar") {
		t.Errorf("the status is %s", status)
	}
	member.onNode(func(n node) {
		view, err := n.league.View(n.player("Ada").ID, game.LeagueDaily.On(n.today()))
		if must(t, err); view.Players.Own.Place != 1 || view.BBSes.Own.Place != 1 {
			t.Error("Ada's line, or her BBS's, is no longer her own")
		}
	})
	member.must("scores", "remove", fmt.Sprint(win.ID))
	syncAll(member)
	member.wantDaily()
}

func TestRenamingNamesWhatIsWrong(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	for want, names := range map[string][2]string{
		`another BBS named "The Attic"`: {"Byte Cellar", "the attic"},
		`no BBS named "Nowhere"`:        {"Nowhere", "Somewhere"},
		"there is room for 20":          {"Byte Cellar", strings.Repeat("x", 21)},
		"nothing to show":               {"Byte Cellar", " "},
	} {
		_, err := hub.do("league", "rename", names[0], names[1])
		wantError(t, err, want)
	}
	_, err := member.do("league", "rename", "Byte Cellar", "Bit Loft")
	wantError(t, err, "only the hub can do that")
	wantWords(t, hub.must("league", "rename", "Byte Cellar", "BYTE CELLAR"), "now named BYTE CELLAR")
}

// listenAt has a hub answer at one address, whichever it announces.
func (b *bbs) listenAt(address string) *doortest.Server {
	b.Configure(fmt.Sprintf("timezone = 'UTC'\nleague.listen = %q", address))
	return b.serve()
}

func TestMembersFollowAHubThatHasSaidWhereItIsGoing(t *testing.T) {
	t.Parallel()
	hub := newWorld(t).hub()
	server, mistyped, next := hub.listenAt(hub.address), doortest.FreeAddress(t), doortest.FreeAddress(t)
	member := hub.admit("Byte Cellar", "UTC")
	for _, address := range []string{mistyped, next} {
		wantWords(t, hub.must("league", "address", address), "is now at "+address)
		syncAll(member, member)
		wantWords(t, member.status(), address+", or "+hub.address+" until")
	}
	wantWords(t, hub.invite("Cactus"), "soldoor://"+next+"/")

	must(t, server.Stop())
	server = hub.listenAt(next)
	member.winDaily("Ada", 0)
	syncAll(member)
	hub.wantDaily("Ada (Byte Cellar)")

	// Whatever is left at the old address is called no more.
	must(t, server.Stop())
	hub.listenAt(hub.address)
	_, err := member.trySync()
	wantError(t, err, "cannot reach the hub at "+next, "league address")
}

func TestAMemberIsToldWhereItsHubHasGone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	hub, stranger := w.hub(), w.hub()
	server, strangers := hub.serve(), stranger.serve()
	member, file := hub.admit("Byte Cellar", "UTC"), filepath.Join(t.TempDir(), "backup.db")
	member.must("backup", file)
	must(t, server.Stop())

	_, err := member.do("league", "address", stranger.address)
	wantError(t, err, "stays as it was", "certificate is not the one")
	_, err = member.do("league", "address", "bbs.example.org")
	wantError(t, err, "give the hub's name and port")
	if wantWords(t, member.status(), hub.address); strings.Contains(strangers.Log(), "request refused") {
		t.Errorf("a request reached another league's hub:\n%s", strangers.Log())
	}

	// The sysop's way to the hub stands, though the hub announces another.
	announced, direct := doortest.FreeAddress(t), doortest.FreeAddress(t)
	hub.must("league", "address", announced)
	wantWords(t, member.must("league", "address", direct), "has not answered there yet", "cannot reach the hub")
	hub.listenAt(direct)
	member.winDaily("Ada", 0)
	member.must("league", "address", direct)
	hub.wantDaily("Ada (Byte Cellar)")
	member.must("restore", "--yes", file)
	syncAll(member, member)
	if status := member.status(); !strings.Contains(status, direct) || strings.Contains(status, announced) {
		t.Errorf("the status is %s", status)
	}
}

func TestANewLeaguesWeekTakesTheNameOnceTheOldHasClosed(t *testing.T) {
	t.Parallel()
	const week = "League week of 2031-03-17"
	hub, member := newLeague(t)
	wantWords(t, member.must("tournament", "list"), week)
	member.leave()
	second := hub.hub()
	second.serve()
	must(t, member.join(second.invite("Byte Cellar")))
	member.must("tournament", "end", week)

	member.onNode(func(n node) {
		must(t, n.events.OpenWeek(t.Context()))
		p := n.player("Ada")
		table, err := n.playWeek(p)
		must(t, err)
		n.playOut(p, table, 1, 1000)
	})
	syncAll(member)
	if lines := member.scores(member.today())[0].Tournament; len(lines) != 1 {
		t.Errorf("the new league's week has %v", lines)
	}
	// This league's own is not dealt again.
	member.must("tournament", "cancel", week)
	if all := member.must("tournament", "list", "--all"); strings.Count(all, week) != 2 {
		t.Errorf("the tournaments are:\n%s", all)
	}
}
