package event

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

const aYear = 364 * 24 * time.Hour // whole weeks

func eachWrongClock(t *testing.T, test func(in *installation, off time.Duration)) {
	for name, off := range map[string]time.Duration{"ahead": aYear, "behind": -aYear} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			in.pass(0)
			test(in, off)
		})
	}
}

// thisWeek returns the one tournament that is open.
func (in *installation) thisWeek() Tournament {
	in.t.Helper()
	in.ok(in.OpenWeek(in.t.Context()))
	var open []Tournament
	for _, t := range must(in.Tournaments()) {
		if t.IsOpen() {
			open = append(open, t)
		}
	}
	if len(open) != 1 {
		in.t.Fatalf("%d tournaments are open", len(open))
	}
	return open[0]
}

func (in *installation) wantNews(reader game.PlayerID, want string) {
	in.t.Helper()
	var texts []string
	for _, n := range must(in.store.News.Latest(store.NewsQuery{For: reader, Limit: -1})) {
		texts = append(texts, n.String())
	}
	if got := strings.Join(texts, "|"); got != want {
		in.t.Errorf("the news is %q, not %q", got, want)
	}
}

func TestATournamentAndItsAttemptsOutliveAWrongClock(t *testing.T) {
	eachWrongClock(t, func(in *installation, off time.Duration) {
		ada, bob, week := in.call("ada"), in.call("bob"), in.thisWeek().Name
		in.ok(in.playUp(must(in.Play(ada, week)), 3).End())
		left := in.playUp(must(in.Play(bob, week)), 5).Position()

		in.pass(off)
		in.ok(in.OpenWeek(in.t.Context()))
		in.playUp(must(in.Play(bob, "Week of "+string(game.DayOf(in.now)))), 1)
		in.pass(-off)

		back := in.thisWeek()
		if back.Name != week || len(back.Standings.Rows) != 1 || must(in.Play(bob, week)).Position() != left {
			in.t.Errorf("%s is open, with the attempts %+v", back.Name, back.Entries)
		}
		for _, n := range must(in.store.News.Latest(store.NewsQuery{Limit: -1})) {
			if strings.Contains(n.Text, week) {
				in.t.Errorf("the news says %q", n)
			}
		}
		in.pass(7 * 24 * time.Hour)
		latest := must(in.store.News.Latest(store.NewsQuery{Limit: 1}))
		if latest[0].String() != "bob won the tournament "+week+"." {
			in.t.Errorf("at its true end the news is %q", latest)
		}
	})
}

func TestWhatHasTrulyEndedStaysSo(t *testing.T) {
	eachWrongClock(t, func(in *installation, off time.Duration) {
		past := in.thisWeek()
		for range 52 {
			in.pass(7 * 24 * time.Hour)
		}
		ended := in.thisWeek()
		in.ok(in.Close(ended.Tournament, store.TournamentClosed))
		for _, step := range []time.Duration{off, -off} {
			in.pass(step)
			for _, name := range []string{past.Name, ended.Name} {
				if must(in.Tournament(name)).IsOpen() {
					in.t.Errorf("%s is open on %s", name, in.now)
				}
			}
		}
	})
}

func (in *installation) challenge(p *play.Player, rival string) int64 {
	return must(in.Challenge(in.t.Context(), p, must(in.FindRival(p, rival))))
}

func TestChallengesOutliveAWrongClock(t *testing.T) {
	eachWrongClock(t, func(in *installation, off time.Duration) {
		ada, bob, cy, di := in.call("ada"), in.call("bob"), in.call("cy"), in.call("di")
		unanswered, answered := in.challenge(ada, "bob"), in.challenge(ada, "cy")
		in.race(cy, 2)
		in.ok(in.Decline(di, in.challenge(ada, "di")))

		in.pass(off)
		in.challenge(bob, "di")
		in.pass(-off)

		waiting := must(in.Waiting(ada))
		if len(waiting) != 2 || waiting[0].ID != unanswered || waiting[1].ID != answered {
			in.t.Errorf("the races that wait are %+v", waiting)
		}
		in.wantNews(ada.ID, "cy has accepted your challenge.|Your challenge was declined by di.")
		in.wantNews(cy.ID, "")
		in.wantNews(bob.ID, "Your challenge to di got no answer in three days.|"+
			"ada challenges you to a race. Answer it under Races.")
		in.challenge(bob, "di")
	})
}

func TestARaceRunsOnWhenTheClockIsSetBack(t *testing.T) {
	in := install(t)
	ada := in.call("ada")
	id, table := in.start(ada)
	in.pass(time.Minute)
	in.ok(table.Play(draw))

	in.pass(-time.Hour)
	in.ok(table.Play(draw))
	in.pass(time.Minute)
	again, _, err := in.Start(ada, id, 0)
	in.ok(err)
	for _, seen := range []*play.Table{table, again} {
		if clock, _ := seen.Clock(); clock != 2*time.Minute {
			t.Errorf("the clock reads %v", clock)
		}
	}
	in.pass(7 * time.Minute)
	if !table.TimeUp() || must(in.Race(ada, id)).IsOpen() {
		t.Error("the race is still on after 9 minutes")
	}
}

func TestRacesRatedInTheFutureLeaveThisWeeksRated(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	in.pass(aYear)
	for range race.RatedPerWeek {
		in.race(ada, 1)
		in.race(bob, 1)
	}
	in.pass(-aYear)
	if in.race(ada, 1); !in.race(bob, 1).Rated {
		t.Error("the race is not rated")
	}
}
