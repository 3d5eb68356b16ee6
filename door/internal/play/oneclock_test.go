package play

import (
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

func clockOf(table *Table) time.Duration {
	clock, _ := table.Clock()
	return clock
}

func TestAPastedWinIsTimedAsOneKeyedAtTheFloor(t *testing.T) {
	in := install(t, nil)
	pasted := in.open(in.call("paster"), game.Daily)
	line := in.winningLine(pasted)
	in.play(pasted, line...)
	keyed := in.open(in.call("typist"), game.Daily)
	for _, m := range line {
		in.wait(time.Second / 2)
		in.play(keyed, m)
	}

	o, seconds := pasted.Outcome(), (len(line)+1)/2
	equal(t, "seconds", o.Seconds, seconds)
	equal(t, "bonus and charges", [2]int{o.Parts.Win, o.Parts.Clock}, [2]int{100_000 / seconds, seconds / 30 * -5})
	equal(t, "told", o.AtFloor, true)
	equal(t, "the typist's score", keyed.Outcome().Score, o.Score)
	equal(t, "the typist's place", must(in.call("typist").Recap(o.Day)).Board.Own.Place, 1)
	equal(t, "fastest", must(in.PublicStatistics(in.call("paster").ID, daily)).Fastest, seconds)
}

func TestMissesCountAcrossCalls(t *testing.T) {
	in := install(t, nil)
	table := in.open(in.call("ada"), game.Standard)
	for range 10 {
		if table.Tap(0) == nil {
			t.Fatal("a tap on no card was played")
		}
	}
	table = in.open(in.call("ada"), game.Standard)
	in.play(table, engine.Move{}, engine.Move{})
	equal(t, "clock", clockOf(table), 11*time.Second)

	// Whoever takes their time pays nothing more for a miss.
	in.wait(20 * time.Second)
	_ = table.Tap(0)
	equal(t, "clock after a slow miss", clockOf(table), 31*time.Second)
}

func TestASecondNodeDoesNotTurnTheClockBack(t *testing.T) {
	in := install(t, nil)
	for name, setBack := range map[string]time.Duration{"ada": 0, "bob": time.Hour} {
		first := in.open(in.call(name), game.Standard)
		in.play(first, engine.Move{})
		for range 8 {
			in.wait(SaveClockEvery)
			in.ok(first.SaveClock())
		}
		in.wait(SaveClockEvery - time.Second)
		shown := clockOf(first)
		in.wait(-setBack)
		equal(t, "the first node's clock", clockOf(first), shown)
		if second := clockOf(in.open(in.call(name), game.Standard)); second < shown || second > shown+longestAway {
			t.Errorf("set back by %v, the clock goes from %v to %v", setBack, shown, second)
		}
	}
}

func TestSilenceBeforeTheIdleLimitCostsAMinuteThoughItWasSaved(t *testing.T) {
	in := install(t, nil)
	table := in.open(in.call("ada"), game.Standard)
	in.play(table, engine.Move{}, engine.Move{})
	in.wait(5 * time.Minute)
	in.ok(table.SaveClock())
	table.Abandoned(5 * time.Minute)
	in.ok(table.Leave())
	equal(t, "clock", clockOf(in.open(in.call("ada"), game.Standard)), 61*time.Second)
}

func TestHoldingHintLeadsNoPublishedStatistic(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	honest := in.win(in.open(p, game.Standard))
	table := in.open(p, game.Standard)
	for table.Outcome() == nil {
		must(table.Hint(t.Context()))
	}
	equal(t, "the table says so", table.CutShort(), true)
	equal(t, "her own wins", in.statistics(p, standard1).Won, 2)
	want := game.Statistics{Played: 1, Won: 1, BestStreak: 1, BestScore: honest.Score, Fastest: honest.Seconds}
	equal(t, "published", must(in.Leaders(standard1, 1)).Careers.Rows[0].Figures, want.Figures(game.Standard))
}

func TestNeverMovingInVegasEarnsNoPlace(t *testing.T) {
	in := install(t, easyDeals)
	in.ok(in.open(in.call("idle"), game.Vegas).End())
	keen := in.call("keen")
	in.win(in.open(keen, game.Vegas))
	for range 9 {
		in.wait(24 * time.Hour)
		in.lose(in.open(keen, game.Vegas))
	}
	equal(t, "all time", rows(in.guest().StandingsPage(vegas1, game.AllTime, 0, 9)), "1 keen [+$208 1]; ")
}

func TestTheDailyShowsTheMovesThatItRanksBy(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.lose(in.open(p, game.Daily))
	table := in.open(p, game.Daily)
	in.play(table, engine.Move{})
	in.ok(table.Undo())
	equal(t, "moves", table.RankedMoves(), 3)
}

func TestARecordingRisesAtThePaceThatItIsScoredBy(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.guest(), game.Standard)
	// As the last release stored a pasted game: with no time on any move.
	pasted := Kept{Replay: table.saved.Replay}.With(in.winningLine(table)).Replay
	final := pasted.FinalShowing()
	equal(t, "cards up a moment before", pasted.Showing(final.Took-time.Millisecond).CardsUp, 51)
	equal(t, "and then", pasted.Showing(final.Took), final)
}
