package play

import (
	"context"
	"flag"
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine"
	"soldoor/engine/solver"
)

var hintedDeals = flag.Int("hinted", 2, "how many winnable deals hints alone must win")

// withTheHouse deals as a release does.
func withTheHouse(t *testing.T, edit func(*config.Config)) *installation {
	in := install(t, edit)
	in.rater = solver.Rate
	return in
}

// winByHints returns the moves that it took.
func (in *installation) winByHints(table *Table) int {
	in.t.Helper()
	for table.Outcome() == nil {
		hint, err := table.Hint(in.t.Context())
		if err != nil || hint.Reason.String() == "" {
			in.t.Fatalf("deal %d, move %d: hint %+v, %v", table.saved.Number, table.Moves(), hint, err)
		}
	}
	equal(in.t, "won", table.Outcome().Won, true)
	return table.Outcome().Moves
}

func TestHintsAloneWinWinnableDeals(t *testing.T) {
	in := withTheHouse(t, nil)
	p := in.Guest(address(1), unlogged)
	for i := range *hintedDeals {
		in.choose(p, func(o *Options) { o.WinningDeals, o.AutoSafe, o.DrawThree = true, true, i%2 == 1 })
		t.Logf("deal %d: won in %d moves", i+1, in.winByHints(in.open(p, game.Standard)))
	}
}

func TestHintsWinMondaysEasyDailyInPar(t *testing.T) {
	in := withTheHouse(t, nil)
	in.now = in.now.AddDate(0, 0, -1)
	table := in.open(in.call("ada"), game.Daily)
	rating := in.DailyRating(table.Day())
	equal(t, "grade", rating.Grade, solver.EasyDeal)
	equal(t, "moves", in.winByHints(table), rating.Par)
}

func TestDailyGrowsHarderThroughTheWeek(t *testing.T) {
	in := install(t, nil)
	p, grades := in.call("ada"), ""
	in.now = in.now.AddDate(0, 0, -1)
	for range 7 {
		grades += in.DailyRating(in.open(p, game.Daily).Day()).Grade.String() + " "
		in.now = in.now.Add(24 * time.Hour)
	}
	equal(t, "grades", grades, "easy easy medium medium hard hard medium ")
}

func TestChosenGradeCountsOnlyInOwnStatistics(t *testing.T) {
	in := install(t, nil)
	in.choose(in.call("ada"), func(o *Options) { o.Grade = solver.HardDeal })
	in.open(in.call("ada"), game.Standard)
	p := in.call("ada")
	equal(t, "grade", in.win(in.open(p, game.Standard)).ChosenGrade, solver.HardDeal)
	equal(t, "place", must(p.Place(standard1)), 0)
	equal(t, "own wins", in.statistics(p, standard1).Won, 1)
}

func TestSwapForEasyCostsNoGameAndLeavesNoResult(t *testing.T) {
	in := install(t, func(c *config.Config) { c.Standard.GamesPerDay = 1 })
	p := in.call("ada")
	first := in.open(p, game.Standard)
	easy := must(first.SwapForEasy(t.Context()))
	equal(t, "same cards", easy.saved.Deal == first.saved.Deal, false)
	equal(t, "on the boards", easy.saved.OnBoards, false)
	equal(t, "results", len(must(in.store.Results.Recent(p.ID, standard1, 1))), 0)
	equal(t, "resumed", in.open(in.call("ada"), game.Standard).saved.Deal, easy.saved.Deal)
	_, err := first.SwapForEasy(t.Context())
	equal(t, "swapped twice", err == nil, false)
}

func TestDealsMadeAheadNeedNoSearch(t *testing.T) {
	seeded := func(c *config.Config) { c.Daily.Seed = "owls" }
	in := install(t, seeded)
	in.ok(in.MakeAhead(t.Context(), nil))
	in.now = in.now.Add(24 * time.Hour)
	searched := must(in.Dealer().search(t.Context(), must(in.dailyOrder(in.clock.Today()))))
	in.rater = func(context.Context, engine.Rules, engine.Deal, solver.Grade) (solver.Rating, error) {
		return solver.Rating{}, engine.Refusal("a caller waited for a search")
	}

	p, dealt := in.call("ada"), map[uint64]bool{}
	equal(t, "the Daily", in.open(p, game.Daily).saved.Number, searched.Number)
	in.choose(p, func(o *Options) { o.Grade = solver.EasyDeal })
	for range sparesOfAKind {
		table := in.open(p, game.Standard)
		dealt[table.saved.Number] = true
		in.ok(table.End())
	}
	equal(t, "different deals", len(dealt), sparesOfAKind)

	in.rater = rateForTests
	stale := must(in.dailyOrder(in.clock.Today().Plus(-1))).kind()
	equal(t, "yesterday's before", must(in.store.Spares.Count(stale)), 1)
	in.ok(in.MakeAhead(t.Context(), nil))
	equal(t, "yesterday's after", must(in.store.Spares.Count(stale)), 0)
}

func TestDailyIsReviewedOnceItIsWon(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	try := in.open(p, game.Daily)
	in.ok(try.Play(engine.Move{}))
	in.ok(try.End())
	lost := Kept(try.Outcome().FinishedGame)
	_, err := p.Review(lost)
	in.refused(err, errNotWon)
	in.win(in.open(p, game.Daily))
	in.ok(p.MayReview(lost))
	_, err = p.PractiseFrom(lost, 0)
	in.refused(err, errSecretReview)
}
