package event

import (
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

func (in *installation) cup(last game.Day) {
	board := must(game.BoardByID("tournament-standard1"))
	planned := store.Tournament{Name: "Cup", Board: board, First: in.clock.Today(), Last: last}
	in.ok(in.store.Tournaments.Add(planned, []uint64{1, 2}))
}

func TestNoCardUpWinsNoTournament(t *testing.T) {
	in := install(t)
	in.cup("2027-01-04")
	for _, name := range []string{"ada", "ada", "bob"} {
		in.ok(must(in.Play(in.call(name), "Cup")).End())
	}
	in.pass(24 * time.Hour)
	in.wantStandings("Cup", "0 ada 0.0/2; 0 bob 0.0/1; ")
	if news := must(in.store.News.Latest(store.NewsQuery{Now: in.now, Limit: -1})); len(news) > 0 {
		t.Errorf("the news is %v", news)
	}
}

func TestALastDayLastsUntilASkippedMidnight(t *testing.T) {
	in := install(t)
	for name, last := range map[string]game.Day{
		"America/Santiago": "2027-09-04", "America/Havana": "2027-03-13", "Asia/Beirut": "2027-03-27",
	} {
		zone := must(time.LoadLocation(name))
		in.settings.Config().Location = zone
		in.now = must(time.ParseInLocation(time.DateTime, string(last)+" 23:30:00", zone))
		board := must(game.BoardByID("tournament-standard1"))
		in.ok(in.store.Tournaments.Add(store.Tournament{Name: name, Board: board, First: last, Last: last}, []uint64{1}))
		table := must(in.Play(in.call(name), name))
		if in.ok(table.Play(draw)); table.Outcome() != nil {
			t.Errorf("in %s the attempt has ended at 23:30", name)
		}
		if in.now = in.now.Add(30 * time.Minute); !table.TimeUp() || in.clock.Now().Hour() != 1 {
			t.Errorf("in %s it goes on at %v", name, in.clock.Now())
		}
	}
}
