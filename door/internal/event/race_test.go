package event

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

func (in *installation) wantAccount(p *play.Player, id int64, want string) {
	in.t.Helper()
	if got := must(in.Race(p, id)).Account(time.UTC).String(); got != want {
		in.t.Errorf("%s is told %q, not %q", p.Name, got, want)
	}
}

func isDecided(r race.Seen) bool { return !r.IsOpen() && r.Phase() != race.CalledOff }

func TestAnAttemptAgainstTheHouseIsTheNextPlayersRival(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	if first := in.race(ada, 10); first.Rival.Name != "House (fair)" || first.Rated || !isDecided(first) {
		t.Errorf("the first race is %+v", first)
	}
	r := in.race(bob, 11)
	if r.Rival.ID != ada.ID || r.Phase() != race.Victory || r.Me.Rating != 1516 || r.Rival.Rating != 1484 {
		t.Errorf("the second race is %+v", r)
	}
	in.wantNews(ada.ID, "You lost a race to bob with fewer up, 10 cards to 11.")
	// Each has now seen the only deal.
	if r := in.race(ada, 1); r.Kind != race.House {
		t.Errorf("a deal was dealt twice, against %s", r.Rival.Name)
	}
}

func TestNoWayOfEndingARaceKeepsItOutOfTheRatings(t *testing.T) {
	for name, end := range map[string]func(*installation, *play.Table){
		"giving up":   func(in *installation, table *play.Table) { in.ok(table.End()) },
		"walking out": func(in *installation, table *play.Table) { in.ok(table.WalkOut()) },
		"hanging up":  func(in *installation, _ *play.Table) { in.pass(time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			_, table := in.start(in.call("ada"))
			end(in, table)
			if r := in.race(in.call("bob"), 1); r.Rival.Name != "ada" || r.Rival.Rating != 1484 {
				t.Errorf("the rival is %+v", r.Rival)
			}
		})
	}
}

func TestOnlyThreeRacesOfAPairAreRatedInAWeek(t *testing.T) {
	in := install(t)
	loser, ada := in.call("loser"), in.call("ada")
	for i, want := range []bool{true, true, true, false, true} {
		if i == 4 {
			in.pass(7 * 24 * time.Hour)
		}
		in.race(loser, 1)
		if in.race(ada, 2).Rated != want {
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
	if r := must(in.Race(in.call("bob"), id)); r.Phase() != race.Defeat || r.Me.CardsUp != 5 || r.Gain != -16 {
		t.Errorf("the race is %+v", r)
	}
	in.wantAccount(in.call("bob"), id, "You lost a race to ada: you walked out.")

	// One who is still there at the end is scored as they stand.
	cy := in.call("cy")
	id, table = in.start(cy)
	in.playUp(table, 6)
	in.now = table.Attempt().Ends
	in.ok(table.Play(draw))
	if must(in.Race(cy, id)).Phase() != race.Victory {
		t.Error("running out of time lost a race that was being won")
	}
}

func TestPastingAndPeekingGainNoTime(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	table, _, err := in.Start(ada, must(in.Pair(t.Context(), ada)), time.Hour)
	in.ok(err)
	in.refused(table.Play(draw), "when the cards have appeared")
	in.now = in.now.Add(play.LongestPainting)
	moves := solver.Solve(t.Context(), table.Position(), solver.DefaultBudget).Moves
	for _, m := range moves {
		in.ok(table.Play(m))
	}
	took := table.Outcome().Attempt.Took
	if took != time.Duration(len(moves))*time.Second/2 {
		t.Errorf("%d moves took %v", len(moves), took)
	}

	// Its recording gets there no sooner.
	_, pacer, err := in.Start(bob, must(in.Pair(t.Context(), bob)), 0)
	in.ok(err)
	counts := [3]int{must(pacer.CardsUp(0)), must(pacer.CardsUp(took - time.Millisecond)), must(pacer.CardsUp(took))}
	if counts != [3]int{0, 51, 52} {
		t.Errorf("at the start, just before its time and at it, the recording has %v up", counts)
	}
}

func TestARecordingOfPastedKeysRisesAtThePaceThatItIsScoredBy(t *testing.T) {
	replay := race.Deal(1)
	start := must(replay.Play()).Position()
	replay = play.Kept{Replay: replay}.With(solver.Solve(t.Context(), start, solver.DefaultBudget).Moves).Replay
	for actions := range replay.Actions.Len() {
		scored := replay.Until(actions + 1).Showing(game.RaceTime)
		if scored.CardsUp > 0 && cardsUpBy(replay, scored.Took) != scored.CardsUp {
			t.Fatalf("it is scored as %+v, but shows %d up then", scored, cardsUpBy(replay, scored.Took))
		}
	}
}

func TestChallenges(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	made := in.challenge(ada, "BOB")
	if in.challenge(ada, "bob") != made || in.challenge(bob, "ada") != made {
		t.Error("two players have two challenges open")
	}
	_, err := in.FindRival(ada, "ada")
	in.refused(err, "Nobody else")

	if r := in.race(ada, 3); r.ID != made || r.Phase() != race.Awaiting {
		t.Errorf("her half left %+v", r)
	}
	if must(in.store.Races.Recording(race.Racer{ID: in.call("cy").ID})).Deal != 0 {
		t.Error("a challenge's deal is offered to others")
	}
	_, err = in.RivalsGame(bob, made)
	in.refused(err, "both finished")
	_, err = in.Race(in.call("cy"), made)
	in.refused(err, "gone")
	if r := in.race(bob, 4); r.ID != made || r.Phase() != race.Victory || r.Rated {
		t.Errorf("his half left %+v", r)
	}
	if hers := must(in.RivalsGame(bob, made)); hers.Player != ada.ID {
		t.Errorf("he watches the game of %s", hers.Name)
	}

	unanswered := in.challenge(ada, "bob")
	in.pass(race.AnswerTime)
	if len(must(in.Waiting(bob))) != 1 {
		t.Error("the challenge lapsed early")
	}
	in.pass(time.Second)
	in.wantAccount(ada, unanswered, "Your challenge to bob got no answer in three days.")

	var last int64
	for _, name := range strings.Fields("cy di ed") {
		in.call(name)
		last = in.challenge(ada, name)
	}
	_, err = in.Challenge(t.Context(), ada, bob.ID)
	in.refused(err, "3 challenges open")
	in.ok(in.Withdraw(ada, last))
	in.ok(bob.ChangeOptions(func(o *play.Options) { o.NoChallenges = true }))
	_, err = in.Challenge(t.Context(), ada, bob.ID)
	in.refused(err, "takes no challenges")
}

func TestBothHearWhatBecomesOfAChallenge(t *testing.T) {
	for name, c := range map[string]struct {
		happens   func(in *installation, ada, bob *play.Player, id int64)
		hers, his string
	}{
		"nothing": {
			happens: func(*installation, *play.Player, *play.Player, int64) {},
			his:     "ada challenges you to a race. Answer it under Races.",
		},
		"accepted": {
			happens: func(in *installation, _, bob *play.Player, _ int64) { in.start(bob) },
			hers:    "bob has accepted your challenge.",
		},
		"played": {
			happens: func(in *installation, ada, bob *play.Player, _ int64) { in.race(ada, 3); in.race(bob, 1) },
			hers:    "You won a race against bob with more up, 3 cards to 1.",
			his:     "You lost a race to ada with fewer up, 1 card to 3.",
		},
		"played more slowly": {
			happens: func(in *installation, ada, bob *play.Player, _ int64) {
				in.race(ada, 2)
				_, table := in.start(bob)
				in.pass(1500 * time.Millisecond)
				in.ok(in.playUp(table, 2).End())
			},
			hers: "You won a race against bob: 2 cards each, and yours were up 1.5 seconds sooner.",
			his:  "You lost a race to ada: 2 cards each, and theirs were up 1.5 seconds sooner.",
		},
		"declined": {
			happens: func(in *installation, _, bob *play.Player, id int64) { in.ok(in.Decline(bob, id)) },
			hers:    "Your challenge was declined by bob.",
			his:     "You declined a challenge from ada.",
		},
		"withdrawn": {
			happens: func(in *installation, ada, _ *play.Player, id int64) { in.ok(in.Withdraw(ada, id)) },
			hers:    "You withdrew your challenge to bob.",
			his:     "A challenge from ada was withdrawn.",
		},
		"expired": {
			happens: func(in *installation, _, _ *play.Player, _ int64) { in.pass(race.AnswerTime + time.Second) },
			hers:    "Your challenge to bob got no answer in three days.",
			his:     "Your time to race ada ran out.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			ada, bob := in.call("ada"), in.call("bob")
			c.happens(in, ada, bob, in.challenge(ada, "bob"))
			in.wantNews(ada.ID, c.hers)
			in.wantNews(bob.ID, c.his)
		})
	}
}

func (in *installation) strike(result int64) {
	must(in.store.Results.Remove(result, func(*store.Record) {}))
}

func TestWhateverCallsOffARaceFreesThePlayerAtOnce(t *testing.T) {
	const closed = "A race is off: the sysop closed your rival's account."
	for name, c := range map[string]struct {
		recording bool
		happens   func(in *installation, bob *play.Player, r race.Seen)
		why       string
	}{
		"a refusal": {
			happens: func(in *installation, bob *play.Player, r race.Seen) { in.ok(in.Decline(bob, r.ID)) },
			why:     "Your challenge was declined by bob.",
		},
		"a ban": {
			happens: func(in *installation, bob *play.Player, _ race.Seen) { in.ok(in.store.Players.SetBanned(bob.ID, true)) },
			why:     closed,
		},
		"a deletion": {
			recording: true,
			happens:   func(in *installation, bob *play.Player, _ race.Seen) { in.ok(in.store.Players.Delete(bob.ID)) },
			why:       closed,
		},
		"a strike": {
			recording: true,
			happens:   func(in *installation, _ *play.Player, r race.Seen) { in.strike(r.Rival.Result) },
			why:       "Your race with bob is off: the sysop struck their game.",
		},
		"a merge": {
			happens: func(in *installation, _ *play.Player, r race.Seen) {
				in.ok(in.games.Merge(in.call("twin").ID, r.Me.ID))
			},
			why: "Your race with bob is off: the sysop merged your records.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			ada, bob := in.call("ada"), in.call("bob")
			if c.recording {
				in.race(bob, 1)
			} else {
				in.challenge(ada, "bob")
			}
			id, table := in.start(ada)
			c.happens(in, bob, must(in.Race(ada, id)))

			in.refused(table.Play(draw), string(play.ErrGameGone))
			in.wantAccount(ada, id, c.why)
			in.wantNews(ada.ID, c.why)
			if next := in.race(ada, 1); !isDecided(next) || next.Me.Rating != game.FirstRating {
				t.Errorf("her next race is %+v", next)
			}
		})
	}
}

func TestAResultOutlastsItsRival(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	in.race(bob, 1)
	id := in.race(ada, 2).ID
	in.ok(in.store.Players.Delete(bob.ID))

	in.wantAccount(ada, id, "You won a race against a former player with more up, 2 cards to 1.")
	if r := must(in.Games(ada, 0, 5))[0].Seen; r.Brief() != "won 2-1 +16" || r.MayRematch() || r.MayWatchRival() {
		t.Errorf("her list has %+v", r)
	}
}

func TestAStrikeTakesBackItsNewsAndRatings(t *testing.T) {
	in := install(t)
	cheat, ada, bob := in.call("cheat"), in.call("ada"), in.call("bob")
	pasted := in.race(cheat, 9).Me.Result
	lost := in.race(ada, 2)
	in.race(bob, 1)
	in.strike(pasted)

	in.wantNews(cheat.ID, "")
	in.wantAccount(ada, lost.ID, "Your race with cheat is off: the sysop struck their game.")
	standing := map[string]int{}
	for _, p := range []*play.Player{cheat, ada, bob} {
		standing[p.Name] = game.FirstRating
		for _, g := range must(in.Games(p, 0, 9)) {
			standing[p.Name] += g.Seen.Gain
		}
		if got := must(in.RecordOf(p, p.ID)).Rating; got != standing[p.Name] {
			t.Errorf("%s's rating is %d, but the races that stand come to %d", p.Name, got, standing[p.Name])
		}
	}
	if record := must(in.RecordOf(ada, cheat.ID)); record.Races != 0 || record.Mine != (store.Tally{}) {
		t.Errorf("the cheat's record is %+v", record)
	}
}

func TestAStrikeLeavesARatingThatAMergeHasReplaced(t *testing.T) {
	in := install(t)
	ada, second, bob := in.call("ada"), in.call("second"), in.call("bob")
	in.race(bob, 1)
	struck := in.race(second, 2).Me.Result
	for range 2 {
		in.race(ada, 3)
		in.race(bob, 1)
	}
	before := must(in.RecordOf(ada, ada.ID)).Racer
	in.ok(in.games.Merge(second.ID, ada.ID))
	in.strike(struck)
	if after := must(in.RecordOf(ada, ada.ID)).Racer; after != before || before.Races < 2 {
		t.Errorf("her rating went from %+v to %+v", before, after)
	}
}
