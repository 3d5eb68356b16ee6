package league_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/league/wire"
)

func TestTheSysopsChangesReachEveryMember(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	other := hub.admit("Cactus", "UTC")
	var results []game.Result
	for waste, name := range []string{"Ada", "Bob", "Cy"} {
		results = append(results, member.winDaily(name, waste))
	}
	want := func(names ...string) {
		t.Helper()
		syncAll(member, other)
		for i := range names {
			names[i] += " (Byte Cellar)"
		}
		other.wantDaily(names...)
		news := other.bulletin("news.asc")
		if strings.Count(news, "league's Daily") != min(1, len(names)) ||
			len(names) > 0 && !strings.Contains(news, names[0]) {
			t.Errorf("with the table %q the news is:\n%s", names, news)
		}
	}
	want("Ada", "Bob", "Cy")
	member.must("players", "ban", "Ada")
	want("Bob", "Cy")
	member.must("players", "unban", "Ada")
	member.must("players", "rename", "Ada", "Eve")
	want("Eve", "Bob", "Cy")
	member.must("scores", "remove", fmt.Sprint(results[0].ID))
	want("Bob", "Cy")
	member.must("players", "merge", "--yes", "Bob", "Cy")
	want("Cy")
	member.must("players", "delete", "--yes", "Cy")
	want()
	if status := member.status(); strings.Contains(status, "refus") {
		t.Error(status)
	}
}

func TestTheHubCountsADailyAsTheBBSDoes(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	var win game.Result
	member.onNode(func(n node) {
		p := n.player("Ada")
		lost, err := p.Open(t.Context(), game.Daily)
		must(t, err)
		_, err = lost.Hint(t.Context())
		must(t, err)
		n.playOut(p, lost, 5, 0)
		win = n.winDaily(p, 2)
	})
	syncAll(member)
	got := hub.scores(hub.today())[0].Daily
	want := scoreLine{Place: 1, Name: "Ada", BBS: "Byte Cellar", Moves: win.DayMoves, Tries: 2}
	if len(got) != 1 || got[0] != want {
		t.Errorf("the hub has %+v, not %+v", got, want)
	}
}

func TestABBSIsRankedByItsBestThree(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	other := hub.admit("Cactus", "UTC")
	fewest := other.winDaily("Solo", 0).DayMoves
	for i := range 4 {
		member.winDaily(fmt.Sprint("M", i), 1+i)
		hub.winDaily(fmt.Sprint("H", i), 3)
	}
	syncAll(other, member)
	want := []scoreLine{
		{Place: 1, BBS: "Byte Cellar", Moves: 3*fewest + 2*(1+2+3), Players: 3},
		{Place: 2, BBS: "The Attic", Moves: 3*fewest + 2*9, Players: 3},
		{Place: 3, BBS: "Cactus", Moves: fewest, Players: 1},
	}
	if got := member.scores(hub.today())[0].DailyBBSes; fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the BBSes are %v, not %v", got, want)
	}
}

// watch returns the first game behind the line at an index of a day's table.
func (b *bbs) watch(player string, day game.Day, index int) (g league.Game) {
	b.onNode(func(n node) {
		id := n.player(player).ID
		view, err := n.league.View(id, game.LeagueDaily.On(day))
		must(b, err)
		games, err := n.league.Games(id, view.Contest, view.Players.Rows[index])
		if g.Refusal = err; err == nil {
			g = games[0]
		}
	})
	return g
}

func TestADealIsSecretUntilItsDayHasEndedEverywhere(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	day, win := hub.today(), hub.winDaily("Ada", 0)
	own := member.winDaily("Bob", 1)
	syncAll(member)
	g := member.watch("Bob", day, 0)
	if g.Refusal != nil || g.Kept.Replay.CountedMoves() != win.DayMoves || !g.Kept.Secret() {
		t.Errorf("a player who has won gets %+v", g)
	}
	ownIsSecret := func() (secret bool) {
		member.onNode(func(n node) {
			kept, err := n.player("Bob").Kept(own.ID)
			must(t, err)
			secret = kept.Secret()
		})
		return secret
	}
	// The day is long over here, but not in Hawaii.
	hub.Advance(20 * time.Hour)
	if wantError(t, member.watch("Cy", day, 0).Refusal, "opens once you have finished"); !ownIsSecret() {
		t.Error("the deal is open while other zones still play it")
	}
	hub.Advance(8 * time.Hour)
	if g := member.watch("Cy", day, 0); g.Refusal != nil || g.Kept.Secret() || ownIsSecret() {
		t.Errorf("once the day has ended a player gets %+v", g)
	}
	syncAll(member)
	wantWords(t, member.bulletin("news.asc"), "Ada (The Attic) won the league's Daily of 2031-03-20")
}

func TestALongTableBringsItsTopAndTheMembersOwn(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	f := newForger(hub, "Crowd")
	var crowd []wire.Result
	for tag := range game.Tag(150) {
		crowd = append(crowd, f.dailyWin(1+tag))
	}
	f.send(crowd...)
	member.winDaily("Ada", 30)
	syncAll(member)
	member.onNode(func(n node) {
		view, err := n.league.View(n.player("Ada").ID, game.LeagueDaily.On(n.today()))
		must(t, err)
		rows, own := len(view.Players.Rows), view.Players.Own
		if rows != 100 || own.Place != 151 || own.Among != 151 || own.Gap.Value <= 0 ||
			!strings.HasSuffix(own.Ahead, "(Crowd)") {
			t.Errorf(
				"%d rows, with Ada at %d of %d, %s behind %s",
				rows,
				own.Place,
				own.Among,
				own.Gap.Phrase(),
				own.Ahead,
			)
		}
	})
	// Only the first few games come unasked.
	wantError(t, member.watch("Ada", hub.today(), 50).Refusal, "on its way")
	syncAll(member)
	must(t, member.watch("Ada", hub.today(), 50).Refusal)
}

func TestOldContestsAreForgotten(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	day := hub.today()
	member.winDaily("Ada", 0)
	for _, c := range []struct{ days, lines int }{{0, 1}, {6, 1}, {7, 1}, {7, 1}, {7, 1}, {7, 1}, {7, 1}, {2, 0}} {
		hub.Advance(time.Duration(c.days) * 24 * time.Hour)
		syncAll(member, hub)
		if got := len(member.scores(day)[0].Daily); got != c.lines || len(hub.scores(day)[0].Daily) != c.lines {
			t.Errorf("on %s the member has %d lines of %s, and both should have %d", hub.today(), got, day, c.lines)
		}
	}
}
