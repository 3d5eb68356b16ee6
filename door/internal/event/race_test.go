package event

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

func TestAnAttemptAgainstTheHouseIsTheNextPlayersRival(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	if first := in.race(ada, 10); first.Rival.Name != "House (fair)" || first.Rated || first.State == store.RaceOpen {
		t.Errorf("the first race is %+v", first)
	}
	r := in.race(bob, 11)
	if r.Rival.ID != ada.ID || r.State != store.RaceWon || r.Me.Rating != 1516 || r.Rival.Rating != 1484 {
		t.Errorf("the second race is %+v", r)
	}
	// Each has now seen the only deal.
	if r := in.race(ada, 1); r.Rival.ID != 0 {
		t.Errorf("a deal was dealt twice, against %s", r.Rival.Name)
	}
}

func TestARaceGivenUpAtOnceIsNobodysRival(t *testing.T) {
	in := install(t)
	_, table := in.start(in.call("ada"))
	in.ok(table.Play(draw))
	in.ok(table.End())
	if r := in.race(in.call("bob"), 1); r.Rival.ID != 0 {
		t.Errorf("the rival is %s", r.Rival.Name)
	}
}

func TestOnlyThreeRacesOfAPairAreRatedInAWeek(t *testing.T) {
	in := install(t)
	loser, ada := in.call("loser"), in.call("ada")
	for i, want := range []bool{true, true, true, false, true} {
		if i == 4 {
			in.pass(7 * 24 * time.Hour)
		}
		if in.race(loser, 1); in.race(ada, 2).Rated != want {
			t.Errorf("race %d: rated is %t", i+1, !want)
		}
	}
}

func TestTheClockNeverStopsAndLeavingIsALoss(t *testing.T) {
	in := install(t)
	in.race(in.call("ada"), 1)
	id, table := in.start(in.call("bob"))
	in.ok(in.playUp(table, 5).Leave())
	before, _ := table.Clock()

	in.pass(3 * time.Minute)
	_, table = in.start(in.call("bob"))
	if clock, _ := table.Clock(); clock != before+3*time.Minute {
		t.Errorf("the clock went from %v to %v", before, clock)
	}
	in.pass(game.RaceTime)
	if r := must(in.Race(in.call("bob"), id)); r.State != store.RaceLost || r.Mine.CardsUp != 5 || r.Gain != -16 {
		t.Errorf("the race is %+v", r)
	}

	// One who is still there at the end is scored as they stand.
	cy := in.call("cy")
	id, table = in.start(cy)
	in.playUp(table, 6)
	in.now = table.Attempt().Ends
	in.ok(table.Play(draw))
	if in.pass(0); must(in.Race(cy, id)).State != store.RaceWon {
		t.Error("running out of time lost a race that was being won")
	}
}

func TestPastingAndPeekingGainNoTime(t *testing.T) {
	in := install(t)
	ada := in.call("ada")
	_, table, err := in.Start(ada, must(in.Pair(t.Context(), ada)), time.Hour)
	in.ok(err)
	in.refused(table.Play(draw), "when the cards have appeared")
	in.now = in.now.Add(play.LongestPainting)
	moves := solver.Solve(t.Context(), table.Position(), solver.DefaultBudget).Moves
	for _, m := range moves {
		in.ok(table.Play(m))
	}
	if took := table.Outcome().Attempt.Took; took != time.Duration(len(moves))*time.Second/2 {
		t.Errorf("%d moves took %v", len(moves), took)
	}
}

func TestChallenges(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	challenge := func(name string) (Race, error) {
		r, _, err := in.Challenge(t.Context(), ada, name)
		return r, err
	}
	made := must(challenge("BOB"))
	_, err := challenge("bob")
	in.refused(err, "open already")
	_, err = challenge("ada")
	in.refused(err, "Nobody else")

	if r := in.race(ada, 3); r.ID != made.ID || r.State != store.RaceOpen {
		t.Errorf("her half left %+v", r)
	}
	if _, found, _ := in.store.Races.Recording(store.Racer{ID: in.call("cy").ID}); found {
		t.Error("a challenge's deal is offered to others")
	}
	_, err = in.RivalsGame(bob, must(in.Race(bob, made.ID)))
	in.refused(err, "both finished")
	if r := in.race(bob, 4); r.ID != made.ID || r.State != store.RaceWon || r.Rated {
		t.Errorf("his half left %+v", r)
	}

	declined := must(challenge("bob"))
	in.ok(in.Decline(bob, declined.ID))
	unanswered := must(challenge("bob"))
	in.pass(answerTime)
	if len(must(in.Waiting(bob))) != 1 {
		t.Error("the challenge lapsed early")
	}
	in.pass(time.Second)
	for _, id := range []int64{declined.ID, unanswered.ID} {
		if state := must(in.Race(ada, id)).State; state != store.RaceLapsed {
			t.Errorf("race %d is %s", id, state)
		}
	}

	for _, name := range strings.Fields("cy di ed") {
		in.call(name)
		must(challenge(name))
	}
	_, err = challenge("bob")
	in.refused(err, "3 challenges open")
	in.ok(bob.ChangeOptions(func(o *play.Options) { o.NoChallenges = true }))
	_, err = challenge("bob")
	in.refused(err, "takes challenges")
}

func TestAChallengesEndReplacesItsInvitation(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	for i, c := range []struct {
		end  func(id int64)
		want string
	}{
		{func(int64) { in.race(ada, 3); in.race(bob, 1) }, "You lost a race to ada, 1 card to 3."},
		{func(id int64) { in.ok(in.Decline(bob, id)) }, "You declined a challenge from ada."},
		{func(int64) { in.pass(answerTime + time.Second) }, "A challenge from ada has lapsed."},
	} {
		in.pass(time.Minute)
		r, _, err := in.Challenge(t.Context(), ada, "bob")
		in.ok(err)
		c.end(r.ID)
		news := must(in.store.News.Latest(store.NewsQuery{For: bob.ID, Limit: 10}))
		if len(news) != i+1 || news[0].String() != c.want {
			t.Errorf("his news is %v, want %d items headed by %q", news, i+1, c.want)
		}
	}
}
