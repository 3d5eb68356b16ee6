package league_test

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/engine"
)

func TestAHubsWrongClockErasesNothing(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	member.winDaily("Ada", 0)
	hub.winDaily("Hal", 1)
	syncAll(member, hub)

	const year = 365 * 24 * time.Hour
	hub.Advance(year)
	syncAll(hub)
	hub.winDaily("Zed", 0)
	syncAll(hub)
	hub.Advance(-year)

	hub.winDaily("Bob", 2)
	syncAll(hub, member)
	for _, b := range []*bbs{hub, member} {
		b.wantDaily("Ada (Byte Cellar)", "Hal (The Attic)", "Bob (The Attic)")
	}
}

func TestOneMembersLongGamesStopNobodysSync(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	f, longest := newForger(hub, "Wordy"), wire.Moves(strings.Repeat("0", 64<<10-1)+".")
	for player := range game.Tag(10) {
		results := []wire.Result{f.result(game.LeagueMonth, player+1, 5, longest)}
		for _, deal := range f.deals[game.LeagueWeek.On(f.today())] {
			results = append(results, f.result(game.LeagueWeek, player+1, deal.Number, longest))
		}
		if refused := f.send(results...); refused != "" {
			t.Fatal(refused)
		}
	}
	hub.winDaily("Hal", 0)
	syncAll(member)
	member.wantDaily("Hal (The Attic)")
}

func TestANewcomerLeavesLastMonthAsItWas(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	late, lastMonth := hub.bbs("Late", "UTC", ""), hub.today()
	late.onNode(func(n node) {
		p := n.player("Ada")
		table, err := p.Open(t.Context(), game.Classic)
		must(t, err)
		n.playOut(p, table, 30, 20_000)
	})
	hub.Advance(15 * 24 * time.Hour)
	must(t, late.join(hub.invite("Late")))
	// That sends all of a player's games again.
	late.must("players", "ban", "Ada")
	late.must("players", "unban", "Ada")
	syncAll(late)
	if lines := late.scores(lastMonth)[0].Classic; len(lines) > 0 {
		t.Errorf("last month has %v", lines)
	}
}

func TestLeavingOpensNoDealEarly(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	member.winDaily("Ada", 0)
	member.leave()
	for _, open := range []bool{false, true} {
		hub.Advance(13 * time.Hour) // to 01:00 UTC, and then to 14:00
		member.onNode(func(n node) {
			recap, err := n.player("Cy").Recap(n.today())
			if must(t, err); (recap.Previous != nil) != open {
				t.Errorf("at %v yesterday's deal is %v", n.Now(), recap.Previous)
			}
		})
	}
}

func TestANightlySyncSendsAttemptsThatRanOut(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	week := hub.today()
	member.onNode(func(n node) {
		must(t, n.events.OpenWeek(t.Context()))
		table, err := n.playWeek(n.player("Ada"))
		must(t, err)
		must(t, table.Play(engine.Move{}))
	})
	hub.Advance((3*24 + 15) * time.Hour)
	syncAll(member)
	if lines := member.scores(week)[0].Tournament; len(lines) != 1 {
		t.Errorf("the week has %v", lines)
	}
}

func TestAWinTooLargeToSendIsRefusedAloud(t *testing.T) {
	t.Parallel()
	_, member := newLeague(t)
	member.onNode(func(n node) {
		p := n.player("Ada")
		for range 50 {
			table, err := p.Open(t.Context(), game.Daily)
			must(t, err)
			must(t, table.Play(engine.Move{}))
			must(t, table.End())
		}
		n.winDaily(p, 0)
	})
	said, err := member.trySync()
	must(t, err)
	wantWords(t, said, "by Ada", "more than 50 tries")
	wantWords(t, member.status(), "more than 50 tries")
}
