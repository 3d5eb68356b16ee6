package play

import (
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

func TestAWinIsPaidOnceWhateverASecondNodeDoes(t *testing.T) {
	in := install(t, easyDeals)
	first := in.open(in.call("ada"), game.Classic)
	line := in.winningLine(first)
	last := line[len(line)-1]
	in.play(first, line[:len(line)-1]...)
	p := in.call("ada")
	second, third := in.open(p, game.Classic), in.open(in.call("ada"), game.Classic)

	in.play(first, last)
	in.refused(second.Play(last), ErrGameGone)
	// A new game in the same slot must not pass for the old one.
	in.open(in.call("ada"), game.Classic)
	in.refused(third.End(), ErrGameGone)
	in.ok(first.End())

	in.ok(p.Refresh())
	equal(t, "free games", p.FreeGames(), 1)
	equal(t, "played", in.statistics(p, classic).Played, 1)
}

func TestAStaleNodeReloadsInsteadOfForking(t *testing.T) {
	in := install(t, nil)
	first, second := in.open(in.call("ada"), game.Classic), in.open(in.call("ada"), game.Classic)
	in.play(first, engine.Move{}, engine.Move{})
	in.refused(second.Play(engine.Move{}), errMovedOn)
	equal(t, "position", second.Position(), first.Position())
	in.play(second, engine.Move{})
	in.refused(first.End(), errMovedOn)
}

func TestTimeSpentLookingOnAnotherNodeCounts(t *testing.T) {
	in := install(t, easyDeals)
	waiting := in.open(in.call("ada"), game.Standard)
	in.play(waiting, engine.Move{})
	for _, act := range []func() error{waiting.Undo, waiting.End} {
		in.ok(waiting.Pause())
		looking := in.open(in.call("ada"), game.Standard)
		in.now = in.now.Add(time.Minute)
		in.ok(looking.Leave())
		in.refused(act(), errMovedOn)
		in.ok(act())
	}
	equal(t, "seconds", waiting.Outcome().Seconds, 120)
}

func TestADayThatGoesBackOpensNothing(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.lose(in.open(p, game.Classic))
	in.now = in.now.AddDate(0, 0, -1)
	equal(t, "games left after a change of zone", gamesLeft(p), 4)
	in.now = in.now.AddDate(-1, 0, 0)
	equal(t, "games left after a wrong clock is put right", gamesLeft(p), 5)
}

func TestNodesThatDealTogetherAreChargedOnce(t *testing.T) {
	in := install(t, nil)
	who := store.Profile{ID: in.call("ada").ID}
	tables := make([]*Table, 8)
	var dealing sync.WaitGroup
	for i := range tables {
		p := player(in.node(in.settings.Config()), who)
		dealing.Go(func() { tables[i] = must(p.Open(t.Context(), game.Classic)) })
	}
	dealing.Wait()
	for _, table := range tables {
		equal(t, "game", table.saved.ID, tables[0].saved.ID)
	}
	equal(t, "games left", gamesLeft(in.call("ada")), 4)
}

func TestOneHintInHandIsNotSpentTwice(t *testing.T) {
	in := install(t, easyDeals)
	standard, try := in.open(in.call("ada"), game.Standard), in.open(in.call("ada"), game.Daily)
	for range 2 {
		must(standard.Hint(t.Context()))
		must(try.Hint(t.Context()))
	}
	equal(t, "points paid", standard.game.Score().Hints+try.game.Score().Hints, -5)
}

func TestPracticeAndReplayTouchNothing(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	in.choose(p, func(o *Options) { o.Cumulative = true })
	for _, mode := range []*game.Mode{game.Classic, game.Standard, game.Vegas} {
		o := in.win(in.open(p, mode))
		saved := in.open(p, mode)
		before, stats := must(in.store.Records.Load(p.ID)), in.statistics(p, o.Board)

		replay := must(p.DealAgain(t.Context(), o))
		practice := must(p.Practice(mode, 5))
		if mode != game.Classic {
			_, err := replay.Hint(t.Context())
			in.refused(err, errSecret)
			must(practice.Hint(t.Context()))
		}
		equal(t, "prize", in.win(replay).Prize, game.Prize{})
		in.lose(practice)

		after := must(in.store.Records.Load(p.ID))
		equal(t, "record",
			[5]int{after.FreeGames, after.Hints, after.Balance1, after.FileDeals, after.Dealt.Games["classic"]},
			[5]int{before.FreeGames, before.Hints, before.Balance1, before.FileDeals, before.Dealt.Games["classic"]})
		equal(t, "saved game", after.Saved[mode], saved.saved)
		equal(t, "statistics", in.statistics(p, o.Board), stats)
	}
}

func TestOptionsDoNotReachAGameInPlay(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	in.open(p, game.Vegas)
	in.choose(p, func(o *Options) { o.Cumulative, o.DrawThree = true, true })
	o := in.win(in.open(p, game.Vegas))
	equal(t, "board", o.Board, vegas1)
	equal(t, "balances", [2]int{p.Balance(vegas1), p.Balance(vegas3)}, [2]int{0, 0})

	table := in.open(p, game.Vegas)
	in.choose(p, func(o *Options) { o.Cumulative = false })
	in.lose(table)
	equal(t, "balance after switching off", p.Balance(vegas3), -52)
}

func TestVegasBalancesAndReset(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	in.choose(p, func(o *Options) { o.Cumulative = true })
	equal(t, "win", in.win(in.open(p, game.Vegas)).Score, 208)
	in.choose(p, func(o *Options) { o.DrawThree = true })
	in.lose(in.open(p, game.Vegas))
	in.play(in.open(p, game.Vegas), engine.Move{})
	equal(t, "balances", [2]int{p.Balance(vegas1), p.Balance(vegas3)}, [2]int{208, -104})

	must(p.ResetBalance(t.Context(), game.Vegas))
	equal(t, "balances after a reset", [2]int{p.Balance(vegas1), p.Balance(vegas3)}, [2]int{208, -52})
	equal(t, "games on the board after a reset", must(in.store.Boards.Standing(p.ID, vegas3, game.AllTime)).Games, 2)
}

func TestOnlyADaysFirstVegasDealsRank(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	for range game.Vegas.RankedPerDay {
		in.lose(in.open(p, game.Vegas))
	}
	// Dealt today, so finishing it tomorrow does not make it one of tomorrow's.
	sixth := in.open(p, game.Vegas)
	in.now = in.now.AddDate(0, 0, 1)
	equal(t, "the table says so", sixth.OffBoards(), true)
	in.win(sixth)
	in.win(in.open(p, game.Vegas))
	profit, _, _ := in.standing(vegas1)
	equal(t, "profit", profit, 208)
}
