package play

import (
	"slices"
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// The days span New York's change of clocks on 1 November.
func TestThirtyOneDaysOfChallenges(t *testing.T) {
	in := install(t, nil)
	hints, freeGames := 3, 0
	deals := map[engine.Deal]bool{}
	for finished := 1; finished <= 31; finished++ {
		p := in.call("ada")
		progress := (finished-1)%30 + 1
		equal(t, "progress on arriving", p.Daily().Progress, progress-1)
		o := in.win(in.open(p, game.Daily))
		deals[o.Replay.Deal] = true

		hints += 1 + map[int]int{10: 5, 20: 10, 30: 20}[progress]
		freeGames += map[int]int{10: 1, 20: 2, 30: 3}[progress]
		equal(t, "hints, free games and progress",
			[3]int{p.Hints(), p.FreeGames(), p.Daily().Progress}, [3]int{hints, freeGames, progress})

		in.now = in.now.Add(in.clock.UntilTomorrow() - time.Second)
		_, err := p.Open(t.Context(), game.Daily)
		in.refused(err, ErrDailyDone)
		in.now = in.now.Add(time.Second)
		if finished%10 == 0 || finished == 3 {
			in.now = in.now.AddDate(0, 0, 2) // missed days
		}
	}
	equal(t, "different deals", len(deals), 31)
}

func TestATryUnderWayAtMidnightCountsForItsOwnDay(t *testing.T) {
	in := install(t, nil)
	day := in.clock.Today()
	ada, bob := in.call("ada"), in.call("bob")
	in.ok(in.open(ada, game.Daily).Leave())
	saved := in.open(bob, game.Daily)
	in.play(saved, engine.Move{})
	in.now = in.now.Add(in.clock.UntilTomorrow())

	equal(t, "day", in.win(in.open(ada, game.Daily)).Day, day)
	equal(t, "today's", in.win(in.open(ada, game.Daily)).Day, in.clock.Today())
	equal(t, "progress", ada.Daily().Progress, 2)

	in.wait(game.DailyGrace)
	fresh := in.open(in.call("bob"), game.Daily)
	equal(t, "a new call's day", fresh.saved.Day, in.clock.Today())
	equal(t, "its try", fresh.Try(), 1)
	in.refused(saved.Play(engine.Move{}), ErrGameGone)
}

func TestTheDaysBoardAndWall(t *testing.T) {
	in := install(t, nil)
	ada, bob, cy := in.call("ada"), in.call("bob"), in.call("cy")
	for range 30 {
		in.lose(in.open(ada, game.Daily))
	}
	in.win(in.open(ada, game.Daily))

	// A worse score, but in fewer moves.
	in.ok(in.open(bob, game.Daily).End())
	slow := in.open(bob, game.Daily)
	in.play(slow, in.winningLine(slow)[0])
	in.now = in.now.Add(time.Hour)
	in.win(slow)

	// Hints add up over the day's tries.
	for range 2 {
		table := in.open(cy, game.Daily)
		must(table.Hint(t.Context()))
		must(table.Hint(t.Context()))
		in.ok(table.End())
	}
	equal(t, "progress despite hints", in.win(in.open(cy, game.Daily)).Progress, 1)

	recap := must(ada.Recap(in.clock.Today()))
	var names []string
	for _, r := range recap.Board.Rows {
		names = append(names, r.Name)
	}
	if !slices.Equal(names, []string{"bob", "ada"}) || recap.Board.Own.Place != 2 || recap.Finish.Tries != 31 {
		t.Errorf("the board is %v, with ada at %d after %d tries", names, recap.Board.Own.Place, recap.Finish.Tries)
	}
	in.ok(ada.Share(recap.Finish))
	if ada.Share(recap.Finish) == nil || len(must(bob.Recap(in.clock.Today())).Wall.Rows) != 1 {
		t.Error("the card was not posted exactly once")
	}
}

func TestDailyDealsAgreeWithinALeagueOnly(t *testing.T) {
	in := install(t, nil)
	numberAt := func(seed string) uint64 {
		cfg := *in.settings.Config()
		cfg.Daily.Seed = seed
		other := &installation{t: t, dir: t.TempDir(), now: in.now}
		return todaysDeal(t, other.node(&cfg)).Number
	}
	// Installations in a league may run different releases, so this must not change.
	equal(t, "league deal", numberAt("league"), 7711683553579526694)
	if one, another := numberAt(""), numberAt(""); one == another {
		t.Error("two installations without a seed have the same deal")
	}
}

func TestNodesAskingAtOnceGetOneDailyDeal(t *testing.T) {
	in := install(t, nil)
	deals := make([]store.DailyDeal, 4)
	var asking sync.WaitGroup
	for i := range deals {
		// Different seeds stand for different releases: the first to ask decides.
		cfg := *in.settings.Config()
		cfg.Daily = config.Daily{Enabled: true, Seed: string(rune('a' + i))}
		node := in.node(&cfg)
		asking.Go(func() { deals[i] = todaysDeal(t, node) })
	}
	asking.Wait()
	equal(t, "different deals", len(slices.Compact(deals)), 1)
}

func TestAGuestIsRefusedTheDaily(t *testing.T) {
	in := install(t, nil)
	_, err := in.guest().Open(t.Context(), game.Daily)
	in.refused(err, ErrNeedsAccount)
}
