package league_test

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/league/wire"
)

// bulletin is empty if there is no such file.
func (b *bbs) bulletin(name string) string {
	text, _ := os.ReadFile(filepath.Join(b.Data, "bulletins", name))
	return string(text)
}

func (b *bbs) leave() string {
	return b.must("league", "leave", "--yes")
}

// ownScores returns the boards without any league's tables.
func (b *bbs) ownScores() string {
	all := b.must("scores", "--json")
	own, _, _ := strings.Cut(all, `"league"`)
	return own
}

func TestAnInvitationIsUsedOnce(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	invitation, first, second := hub.invite("Cactus"), hub.bbs("First", "UTC", ""), hub.bbs("Second", "UTC", "")
	must(t, first.join("“"+invitation[:40]+"\r\n  "+invitation[40:]+"”."))
	must(t, first.join(invitation))
	wantError(t, second.join(invitation), "another installation has used this invitation")
	wantError(t, second.join(invitation[:len(invitation)-1]), "not a whole invitation")
	wantWords(t, second.status(), "in no league")

	// A new one gives the BBS's place to whoever uses it, and the tables have only their games.
	first.winDaily("Ada", 0)
	syncAll(first)
	must(t, first.join(hub.invite("Cactus")))
	first.wantDaily("Ada (Cactus)")
	must(t, second.join(hub.invite("cactus")))
	second.winDaily("Ada", 1)
	syncAll(second)
	second.wantDaily("Ada (Cactus)")
	_, err := first.trySync()
	wantError(t, err, "has replaced it", "league join")
}

func TestAWrongCertificateIsToldNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	hub := w.hub()
	server := hub.serve()
	member, unused := hub.admit("Byte Cellar", "UTC"), hub.invite("Cactus")
	must(t, server.Stop())

	impostor := w.bbs("Impostor", "UTC", "")
	impostor.must("league", "create", "Night Owls", "--address", hub.address)
	server = impostor.serve()
	_, err := member.trySync()
	wantError(t, err, "is not the league's hub", "certificate")
	wantError(t, w.bbs("Cactus", "UTC", "").join(unused), "is not the league's hub")
	wantWords(t, member.warnings(), "certificate is not the one in the invitation")
	if strings.Contains(server.Log(), "request refused") {
		t.Errorf("a request reached the impostor:\n%s", server.Log())
	}
}

func TestARemovedMemberIsGoneAndToldWhy(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	other := hub.admit("Cactus", "UTC")
	member.winDaily("Ada", 0)
	other.winDaily("Bob", 1)
	syncAll(member, other, member)
	before := member.ownScores()
	wantWords(t, other.bulletin("news.asc"), "Ada (Byte Cellar) leads")

	hub.must("league", "remove", "byte cellar")
	syncAll(other)
	other.wantDaily("Bob (Cactus)")
	for _, name := range []string{"news.asc", "league.asc", "scores.html"} {
		if text := other.bulletin(name); !strings.Contains(text, "Bob") || strings.Contains(text, "Ada") {
			t.Errorf("%s has Ada, or lacks Bob:\n%s", name, text)
		}
	}
	_, err := member.trySync()
	wantError(t, err, "no longer in the league")
	wantWords(t, member.warnings(), "no longer in the league", "league leave")
	if member.wantDaily(); member.ownScores() != before || member.bulletin("league.ans") != "" {
		t.Error("the member's own boards have changed, or it has kept the league's bulletin")
	}

	must(t, member.join(hub.invite("Byte Cellar")))
	member.wantDaily("Ada (Byte Cellar)", "Bob (Cactus)")
}

func TestLeavingLosesNothingLocal(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	member.winDaily("Ada", 0)
	hub.winDaily("Bob", 1)
	syncAll(member)
	member.wantDaily("Ada (Byte Cellar)", "Bob (The Attic)")
	for _, b := range []*bbs{member, hub} {
		before := b.ownScores()
		wantWords(t, b.leave(), "own players, games and boards stay")
		b.wantDaily()
		if b.ownScores() != before || b.bulletin("league.asc") != "" ||
			strings.Contains(b.bulletin("news.asc"), "league") {
			t.Errorf("%s has lost scores, or kept some of the league", b.name)
		}
		if b == member {
			hub.wantDaily("Bob (The Attic)")
			wantWords(t, hub.status(), "left")
		}
	}
}

func TestAHubEndsOnlyIfThatIsConfirmed(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	_, err := hub.do("league", "leave")
	wantError(t, err, "ends the league for every member", "add --yes")
	syncAll(member)
}

func TestAnotherDoorsLeagueBulletinIsLeftAlone(t *testing.T) {
	t.Parallel()
	b := newWorld(t).bbs("Alone", "UTC", "")
	b.WriteFile("data/bulletins/league.ans", "Barren Realms")
	b.must("news", "post", "Hello.")
	if b.bulletin("summary.ans") == "" || b.bulletin("league.ans") != "Barren Realms" {
		t.Error("the bulletins were not written, or the other door's has gone")
	}
}

func TestNoSecretIsLoggedOrPrinted(t *testing.T) {
	t.Parallel()
	hub := newWorld(t).hub()
	server, text := hub.serve(), hub.invite("Byte Cellar")
	member, thief := hub.bbs("Byte Cellar", "UTC", ""), hub.bbs("Thief", "UTC", "")
	must(t, member.join(text))
	shown := thief.join(text).Error() + thief.join(text+"x").Error()
	must(t, server.Stop())
	_, err := member.trySync()
	for _, b := range []*bbs{hub, member, thief} {
		log, unread := os.ReadFile(filepath.Join(b.Data, "soldoor.log"))
		must(t, unread)
		shown += string(log) + b.status() + b.warnings()
		shown += b.must("check", "--json") + b.must("league", "status", "--json")
	}
	invitation, _ := wire.ParseInvitation(text)
	wantWords(t, shown, "league request refused", "league sync failed")
	if strings.Contains(shown+err.Error(), invitation.Secret) {
		t.Errorf("the secret is in:\n%s", shown)
	}
}

func TestCheckNamesEachTroubleAndItsCure(t *testing.T) {
	t.Parallel()
	hub := newWorld(t).hub()
	wantWords(t, hub.warnings(), "its hub is not running", "soldoor serve")
	server := hub.serve()
	member := hub.admit("Byte Cellar", "UTC")
	if warnings := hub.warnings() + member.warnings(); warnings != "" {
		t.Errorf("a sound league has the warnings %s", warnings)
	}
	hub.Advance(14 * 24 * time.Hour)
	wantWords(t, hub.warnings(), "Byte Cellar has not been heard from for 14 days", "league sync")
	wantWords(t, member.warnings(), "has not synced with its league for 14 days", "deals reach only to 2031-04-04")
	must(t, server.Stop())
	_, _ = member.trySync()
	wantWords(t, member.warnings(), "cannot reach the hub at "+hub.address, `whether "soldoor serve" is running`)

	member.Configure("[classic]\npasses = 0\n[daily]\nenabled = false\nseed = 'x'\n" +
		"[tournament]\nweekly = false\n[league]\nlisten = ':2324'\n")
	wantWords(
		t,
		member.warnings(),
		"set passes = 5",
		"set enabled = true under [daily]",
		"daily.seed gives way",
		"set weekly = true",
		"league.listen is not used",
	)
}

func TestCheckSaysWhyAHubIsNotListening(t *testing.T) {
	t.Parallel()
	b := newWorld(t).bbs("The Attic", "UTC", "")
	server := b.ServeHere(b.options())
	other, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	b.must("league", "create", "Night Owls", "--address", other.Addr().String())
	server.WaitLog("not listening")
	wantWords(t, b.warnings(), "no member can reach the league", "already in use")
	must(t, other.Close())
	if server.AddrOf("league"); b.warnings() != "" {
		t.Errorf("with the port free there is still %s", b.warnings())
	}
	b.Configure("league.listen = '127.0.0.1:1'")
	wantWords(t, b.warnings(), "has not moved from "+other.Addr().String(), "restart")
}

func TestAMemberWithNoDealsLeftDealsItsOwn(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	isOwn := func() (own bool) {
		member.onNode(func(n node) {
			var err error
			own, err = n.league.IsOwnDaily(n.clock.Today())
			must(t, err)
		})
		return own
	}
	hub.Advance(15 * 24 * time.Hour)
	if member.winDaily("Ada", 0); isOwn() {
		t.Error("the last of the league's deals is taken for the member's own")
	}
	hub.Advance(24 * time.Hour)
	own := member.winDaily("Ada", 0)
	syncAll(member)
	if member.wantDaily(); !isOwn() || own.Number == hub.winDaily("Bob", 0).Number {
		t.Error("the member's own deal is taken for the league's")
	}
	got := member.scores(member.today().Plus(-1))[0].Daily
	if len(got) != 1 || strings.Contains(member.status(), "refus") {
		t.Errorf("the day before has %v, with the status %s", got, member.status())
	}
}

func TestTheLeaguesDealTakesThePlaceOfASeed(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	seeded := func() *bbs { return hub.bbs("Seeded", "UTC", "[daily]\nseed = 'x'") }
	first, second, member := seeded(), seeded(), seeded()
	must(t, member.join(hub.invite("Seeded")))
	deal := func(b *bbs) uint64 { return b.winDaily("Ada", 0).Number }
	if deal(first) != deal(second) || deal(member) != deal(hub) {
		t.Error("a seed gives different deals, or a member's is not the hub's")
	}
}
