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
	b := newBoard(t, nil)
	hints, freeGames := 3, 0
	deals := map[engine.Deal]bool{}
	for finished := 1; finished <= 31; finished++ {
		p := b.call("ada")
		progress := (finished-1)%30 + 1
		equal(t, "progress on arriving", p.Daily().Progress, progress-1)
		o := b.win(b.open(p, game.Daily))
		deals[o.game.Deal] = true

		hints += 1 + map[int]int{10: 5, 20: 10, 30: 20}[progress]
		freeGames += map[int]int{10: 1, 20: 2, 30: 3}[progress]
		equal(t, "hints, free games and progress", [3]int{p.Hints(), p.FreeGames(), p.Daily().Progress}, [3]int{hints, freeGames, progress})

		b.now = b.now.Add(b.UntilTomorrow() - time.Second)
		_, err := p.Open(t.Context(), game.Daily)
		b.refused(err, ErrDailyDone)
		b.now = b.now.Add(time.Second)
		if finished%10 == 0 || finished == 3 {
			b.now = b.now.AddDate(0, 0, 2) // missed days
		}
	}
	equal(t, "different deals", len(deals), 31)
}

func TestATryUnderWayAtMidnightCountsForItsOwnDay(t *testing.T) {
	b := newBoard(t, nil)
	day := b.Today()
	ada, bob := b.call("ada"), b.call("bob")
	b.ok(b.open(ada, game.Daily).Leave())
	saved := b.open(bob, game.Daily)
	b.play(saved, engine.Move{})
	b.now = b.now.Add(b.UntilTomorrow())

	equal(t, "day", b.win(b.open(ada, game.Daily)).Day, day)
	equal(t, "today's", b.win(b.open(ada, game.Daily)).Day, b.Today())
	equal(t, "progress", ada.Daily().Progress, 2)

	fresh := b.open(b.call("bob"), game.Daily)
	equal(t, "a new call's day", fresh.saved.Day, b.Today())
	equal(t, "its try", fresh.Try(), 1)
	b.refused(saved.Play(engine.Move{}), ErrGameGone)
}

func TestTheDaysBoardAndWall(t *testing.T) {
	b := newBoard(t, nil)
	ada, bob, cy := b.call("ada"), b.call("bob"), b.call("cy")
	b.lose(b.open(ada, game.Daily))
	b.win(b.open(ada, game.Daily))

	// A worse score, but on the first try: a try with no move is none.
	b.ok(b.open(bob, game.Daily).End())
	slow := b.open(bob, game.Daily)
	b.play(slow, engine.Move{})
	b.now = b.now.Add(time.Hour)
	b.win(slow)

	// Hints add up over the day's tries.
	for range 2 {
		table := b.open(cy, game.Daily)
		must(table.Hint(t.Context()))
		must(table.Hint(t.Context()))
		b.ok(table.End())
	}
	equal(t, "progress despite hints", b.win(b.open(cy, game.Daily)).Progress, 1)

	recap := must(ada.Recap(b.Today(), 9))
	var names []string
	for _, r := range recap.Board {
		names = append(names, r.Name)
	}
	if !slices.Equal(names, []string{"bob", "ada"}) || recap.Place != 2 || recap.Finish.Tries != 2 {
		t.Errorf("the board is %v, with ada at %d after %d tries", names, recap.Place, recap.Finish.Tries)
	}
	b.ok(ada.Share(recap.Finish))
	if ada.Share(recap.Finish) == nil || len(must(bob.Recap(b.Today(), 9)).Wall) != 1 {
		t.Error("the card was not posted exactly once")
	}
}

func TestDailyDealsAgreeWithinALeagueOnly(t *testing.T) {
	b := newBoard(t, nil)
	numberAt := func(seed string) uint64 {
		cfg := *b.Config()
		cfg.Daily.Seed = seed
		other := &board{t: t, dir: t.TempDir(), now: b.now}
		return must(other.node(&cfg).dailyDeal(t.Context(), b.Today())).Number
	}
	// Boards in a league may run different releases, so this must not change.
	equal(t, "league deal", numberAt("league"), 7711683553579526694)
	if one, another := numberAt(""), numberAt(""); one == another {
		t.Error("two installations without a seed have the same deal")
	}
}

func TestNodesAskingAtOnceGetOneDailyDeal(t *testing.T) {
	b := newBoard(t, nil)
	deals := make([]store.DailyDeal, 4)
	var asking sync.WaitGroup
	for i := range deals {
		// Different seeds stand for different releases: the first to ask decides.
		cfg := *b.Config()
		cfg.Daily = config.Daily{Enabled: true, Seed: string(rune('a' + i))}
		node := b.node(&cfg)
		asking.Go(func() { deals[i] = must(node.dailyDeal(t.Context(), node.Today())) })
	}
	asking.Wait()
	equal(t, "different deals", len(slices.Compact(deals)), 1)
}

func TestAGuestIsRefusedTheDaily(t *testing.T) {
	b := newBoard(t, nil)
	_, err := b.Guest().Open(t.Context(), game.Daily)
	b.refused(err, ErrNeedsAccount)
}
