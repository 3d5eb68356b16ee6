package league_test

import (
	"fmt"
	"os"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

const noDailyLimit = "timezone = 'UTC'\n[classic]\ngames_per_day = 0\n"

// playClassic plays games that each score, and returns their results.
func (b *bbs) playClassic(player string, games int) (results []game.Result) {
	b.onNode(func(n node) {
		p := n.player(player)
		for range games {
			b.dealNextToScore()
			table, err := p.Open(b.Context(), game.Classic)
			must(b, err)
			results = append(results, n.playOut(p, table, 25+3*len(results), quickSearch))
		}
	})
	return results
}

const quickSearch = 300

// dealNextToScore passes over the deals for which a quick search finds no win.
func (w *world) dealNextToScore() {
	for {
		start, err := engine.NewPosition(engine.Classic(game.LeaguePasses), engine.Numbered(w.dealt.Load()+1))
		must(w, err)
		if len(w.winOf(start, quickSearch)) > 1 {
			return
		}
		w.dealt.Add(1)
	}
}

// wantClassic takes the games that the only line of this month's table adds up.
func (b *bbs) wantClassic(games ...game.Result) {
	b.Helper()
	want := 0
	for _, g := range games {
		want += g.Score
	}
	lines := b.scores(b.today())[0].Classic
	if len(lines) != 1 || int(lines[0].Points) != want {
		b.Errorf("the month has %+v, not one line of %d points", lines, want)
	}
}

func generousMember(t *testing.T) *bbs {
	_, member := newLeague(t)
	member.Configure(noDailyLimit)
	return member
}

func TestADaysFirstFiveGamesCount(t *testing.T) {
	t.Parallel()
	member := generousMember(t)
	games := member.playClassic("Ada", 12)
	syncAll(member)
	member.wantClassic(games[:5]...)

	for _, struck := range games[1:8] {
		member.must("scores", "remove", fmt.Sprint(struck.ID))
	}
	syncAll(member)
	member.wantClassic(games[0], games[8], games[9], games[10], games[11])
}

func TestAMergeLeavesTheFirstFiveOfBothPlayers(t *testing.T) {
	t.Parallel()
	member := generousMember(t)
	var games []game.Result
	for _, player := range []string{"Ada", "Bob", "Ada", "Bob"} {
		games = append(games, member.playClassic(player, 3)...)
	}
	syncAll(member)
	member.must("players", "merge", "--yes", "Ada", "Bob")
	syncAll(member)
	member.wantClassic(games[:5]...)
}

func TestADealLeftUnplayedIsOneOfTheFive(t *testing.T) {
	t.Parallel()
	member := generousMember(t)
	member.onNode(func(n node) {
		for _, name := range []string{"Ada", "Ada", "Ada", "Idler"} {
			table, err := n.player(name).Open(t.Context(), game.Classic)
			must(t, err)
			must(t, table.End())
		}
	})
	games := member.playClassic("Ada", 5)
	syncAll(member)
	member.wantClassic(games[:2]...)
}

// In that hub Ada has played twelve games on a day of last month, of which the first ten
// made 7,900 points, and eight today, of which the first five made 1,400.
func TestAnUpgradedHubCountsFiveFromThisMonthOn(t *testing.T) {
	t.Parallel()
	database, err := os.ReadFile("testdata/hub-format2.db")
	must(t, err)
	hub := newWorld(t).bbs("The Attic", "UTC", "")
	hub.WriteFile("data/soldoor.db", string(database))
	wantFigures := func() {
		t.Helper()
		syncAll(hub)
		months := hub.scores("2031-02-18", hub.today())
		if last, this := months[0].Classic[0].Points, months[1].Classic[0].Points; last != 7900 || this != 1400 {
			t.Errorf("Ada has %v points last month and %v in this one", last, this)
		}
	}
	wantFigures()

	// A ban takes her games off the hub, and its end sends them all again.
	hub.must("players", "ban", "Ada")
	syncAll(hub)
	hub.must("players", "unban", "Ada")
	wantFigures()
}
