package event

import (
	"testing"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

func TestAResetStartsRatingsAgainAndLetsEventsGoOn(t *testing.T) {
	in := install(t)
	in.ok(in.OpenWeek(t.Context()))
	ada, bob, cy := in.call("ada"), in.call("bob"), in.call("cy")
	in.ok(in.playUp(must(in.Play(ada, firstWeek)), 4).End())
	deal := in.playUp(must(in.Play(cy, firstWeek)), 7)
	in.race(ada, 10)
	earlier := in.race(bob, 11)
	in.race(ada, 1)
	id, racing := in.start(bob)

	must(in.store.Boards.Reset(store.NewSeason{
		Start:           in.clock.Now(),
		RestartBalances: play.RestartBalances,
		ForgetPlaces:    func(boards string) string { return boards },
	}))
	in.ok(deal.End())
	in.wantStandings(firstWeek, "1 cy 1.0/1; 0 ada 0.0/1; ")
	in.ok(in.playUp(racing, 2).End())
	must(in.store.Results.Remove(earlier.Me.Result, func(*store.Record) {}))
	if r := must(in.Race(bob, id)); r.Me.Rating != 1516 || r.Me.Races != 1 || r.Rival.Rating != 1484 {
		t.Errorf("the new season's first race leaves %+v and %+v", r.Me.Racer, r.Rival.Racer)
	}
}
