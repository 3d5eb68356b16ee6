package play

import (
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// merged merges old into new, and calls by the old way in.
func (in *installation) merged() *Player {
	in.t.Helper()
	from, into := in.call("old"), in.call("new")
	in.ok(in.Merge(from.ID, into.ID))
	p := in.call("old")
	equal(in.t, "the player whom the old name reaches", p.ID, into.ID)
	return p
}

func TestAMergeLeavesADayWonOnce(t *testing.T) {
	in := install(t, nil)
	in.lose(in.open(in.call("new"), game.Daily))
	first := in.win(in.open(in.call("old"), game.Daily))
	in.win(in.open(in.call("new"), game.Daily))
	p := in.merged()

	equal(t, "hints and progress", [2]int{p.Hints(), p.Daily().Progress}, [2]int{4, 1})
	days, tries, wins := in.standing(daily)
	equal(t, "days, tries and wins", [3]int{days, tries, wins}, [3]int{1, 2, 1})
	equal(t, "wins in the statistics", in.statistics(p, daily).Won, 1)
	finishes := must(in.store.Dailies.Finishes(in.clock.Today()))
	equal(t, "finishes, tries and score",
		[3]int{len(finishes), finishes[0].Tries, finishes[0].Score}, [3]int{1, 2, first.Score})
	_, err := p.Open(t.Context(), game.Daily)
	in.refused(err, ErrDailyDone)
	results := must(in.store.Results.Recent(p.ID, daily, 10))
	equal(t, "results", len(results), 3)
	equal(t, "the second win's prize", in.PrizeOf(results[0]), game.Prize{})
	for _, r := range results {
		must(must(in.store.Results.Game(r.ID)).Replay.Prove(r))
	}

	in.ok(in.Merge(p.ID, in.call("third").ID))
	p = in.call("old")
	equal(t, "hints and progress after another merge", [2]int{p.Hints(), p.Daily().Progress}, [2]int{4, 1})
}

func TestATryCannotWinADayThatTheOtherNameHasWon(t *testing.T) {
	for _, names := range [][2]string{{"old", "new"}, {"new", "old"}} {
		t.Run(names[0], func(t *testing.T) {
			in := install(t, nil)
			try := in.open(in.call(names[0]), game.Daily)
			line := in.winningLine(try)
			in.play(try, line[:len(line)-1]...)
			in.win(in.open(in.call(names[1]), game.Daily))
			p := in.merged()
			if err := try.Play(line[len(line)-1]); err == nil {
				t.Error("the try was won")
			}
			_, err := p.Open(t.Context(), game.Daily)
			in.refused(err, ErrDailyDone)
			equal(t, "statistics", [2]int{in.statistics(p, daily).Played, in.statistics(p, daily).Won}, [2]int{1, 1})
		})
	}
}

func TestMergedBarsPayWhatOneWouldHave(t *testing.T) {
	for _, c := range []struct {
		a, b, repeated, progress int
		owed                     game.Prize
	}{
		{0, 0, 0, 0, game.Prize{}},
		{9, 1, 0, 10, game.Prize{Hints: 5, FreeGames: 1}},
		{10, 10, 10, 10, game.Prize{Hints: -15, FreeGames: -1}},
		{12, 11, 0, 23, game.Prize{Hints: 5, FreeGames: 1}},
		{29, 2, 0, 1, game.Prize{Hints: 20, FreeGames: 3}},
		{30, 30, 30, 30, game.Prize{Hints: -65, FreeGames: -6}},
		{1, 1, 31, 1, game.Prize{Hints: -66, FreeGames: -6}},
	} {
		d, owed := combineDaily(store.Daily{Progress: c.a}, store.Daily{Progress: c.b}, c.repeated, "2026-10-20")
		if d.Progress != c.progress || owed != c.owed {
			t.Errorf("%+v gave %d and %#v", c, d.Progress, owed)
		}
	}
}

func TestAMergeAddsUpAllowancesPrizesAndBalances(t *testing.T) {
	in := install(t, easyDeals)
	for _, name := range []string{"old", "new"} {
		p := in.call(name)
		in.choose(p, func(o *Options) { o.Cumulative = true })
		in.win(in.open(p, game.Classic))
		in.lose(in.open(p, game.Classic))
		for range 4 {
			in.lose(in.open(p, game.Vegas))
		}
	}
	in.lose(in.open(in.call("old"), game.Standard))
	p := in.merged()
	equal(t, "games left, free games and balance",
		[3]int{gamesLeft(p), p.FreeGames(), p.Balance(vegas1)}, [3]int{1 + 2, 2, 8 * -52})
	equal(t, "place in the deal file", p.record.FileDeals, 7)
	points, games, wins := in.standing(classic)
	equal(t, "Classic", [3]int{points, games, wins}, [3]int{2 * 16_200, 4, 2})
	vegas := must(in.store.Boards.Standing(p.ID, vegas1, game.AllTime))
	equal(t, "Vegas games, of which five a day count", vegas.Games, 5)
	equal(t, "Vegas in the statistics", in.statistics(p, vegas1).Played, 8)
}

func TestAMergeKeepsOneSavedGameOfEachKindAndEndsTheOther(t *testing.T) {
	in := install(t, nil)
	old, current := in.call("old"), in.call("new")
	in.play(in.open(old, game.Classic), engine.Move{})
	in.play(in.open(old, game.Standard), engine.Move{}, engine.Move{})
	atTable := in.open(current, game.Classic)
	plan := must(in.PlanMerge(old.ID, current.ID))
	equal(t, "the plan", [3]SavedFate(plan.Saved), [3]SavedFate{
		{Mode: game.Classic, Owner: current.ID, GoesOn: true},
		{Mode: game.Classic, Owner: old.ID},
		{Mode: game.Standard, Owner: old.ID, GoesOn: true},
	})

	p := in.merged()
	in.play(atTable, engine.Move{})
	equal(t, "moves in the game that has moved", in.open(p, game.Standard).Moves(), 2)
	equal(t, "games ended", in.statistics(p, classic).Played, 1)
	in.refused(old.Refresh(), ErrAccountGone)
}
