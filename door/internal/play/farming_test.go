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
	b := newBoard(t, easyDeals)
	first := b.open(b.call("ada"), game.Classic)
	line := b.winningLine(first)
	last := line[len(line)-1]
	b.play(first, line[:len(line)-1]...)
	p := b.call("ada")
	second, third := b.open(p, game.Classic), b.open(b.call("ada"), game.Classic)

	b.play(first, last)
	b.refused(second.Play(last), ErrGameGone)
	// A new game in the same slot must not pass for the old one.
	b.open(b.call("ada"), game.Classic)
	b.refused(third.End(), ErrGameGone)
	b.ok(first.End())

	b.ok(p.Refresh())
	equal(t, "free games", p.FreeGames(), 1)
	equal(t, "played", b.statistics(p, "classic").Played, 1)
}

func TestAStaleNodeReloadsInsteadOfForking(t *testing.T) {
	b := newBoard(t, nil)
	first, second := b.open(b.call("ada"), game.Classic), b.open(b.call("ada"), game.Classic)
	b.play(first, engine.Move{}, engine.Move{})
	b.refused(second.Play(engine.Move{}), errMovedOn)
	equal(t, "position", second.Position(), first.Position())
	b.play(second, engine.Move{})
	b.refused(first.End(), errMovedOn)
}

func TestTimeSpentLookingOnAnotherNodeCounts(t *testing.T) {
	b := newBoard(t, easyDeals)
	waiting := b.open(b.call("ada"), game.Standard)
	b.play(waiting, engine.Move{})
	for _, act := range []func() error{waiting.Undo, waiting.End} {
		b.ok(waiting.Pause())
		looking := b.open(b.call("ada"), game.Standard)
		b.now = b.now.Add(time.Minute)
		b.ok(looking.Leave())
		b.refused(act(), errMovedOn)
		b.ok(act())
	}
	equal(t, "seconds", waiting.Outcome().Seconds, 120)
}

func TestADayThatGoesBackOpensNothing(t *testing.T) {
	b := newBoard(t, nil)
	p := b.call("ada")
	b.lose(b.open(p, game.Classic))
	b.now = b.now.AddDate(0, 0, -1)
	equal(t, "games left after a change of zone", gamesLeft(p), 4)
	b.now = b.now.AddDate(-1, 0, 0)
	equal(t, "games left after a wrong clock is put right", gamesLeft(p), 5)
}

func TestNodesThatDealTogetherAreChargedOnce(t *testing.T) {
	b := newBoard(t, nil)
	who := store.Player{ID: b.call("ada").ID}
	tables := make([]*Table, 8)
	var dealing sync.WaitGroup
	for i := range tables {
		p := must(b.node(b.Config()).Player(who))
		dealing.Go(func() { tables[i] = must(p.Open(t.Context(), game.Classic)) })
	}
	dealing.Wait()
	for _, table := range tables {
		equal(t, "game", table.saved.ID, tables[0].saved.ID)
	}
	equal(t, "games left", gamesLeft(b.call("ada")), 4)
}

func TestOneHintInHandIsNotSpentTwice(t *testing.T) {
	b := newBoard(t, easyDeals)
	standard, daily := b.open(b.call("ada"), game.Standard), b.open(b.call("ada"), game.Daily)
	for range 2 {
		must(standard.Hint(t.Context()))
		must(daily.Hint(t.Context()))
	}
	equal(t, "points paid", standard.game.Score().Hints+daily.game.Score().Hints, -5)
}

func TestPracticeAndReplayTouchNothing(t *testing.T) {
	b := newBoard(t, easyDeals)
	p := b.call("ada")
	b.choose(p, func(o *Options) { o.Cumulative = true })
	for _, kind := range []*game.Mode{game.Classic, game.Standard, game.Vegas} {
		o := b.win(b.open(p, kind))
		saved := b.open(p, kind)
		before, stats := must(b.store.Record(p.ID)), b.statistics(p, o.Board)

		replay := must(p.Replay(t.Context(), o))
		practice := must(p.Practice(kind, 5))
		if kind != game.Classic {
			_, err := replay.Hint(t.Context())
			b.refused(err, errSecret)
			must(practice.Hint(t.Context()))
		}
		equal(t, "prize", b.win(replay).Prize, Prize{})
		b.lose(practice)

		after := must(b.store.Record(p.ID))
		equal(t, "record", [5]int{after.FreeGames, after.Hints, after.Balance1, after.FileDeals, after.Dealt.Classic},
			[5]int{before.FreeGames, before.Hints, before.Balance1, before.FileDeals, before.Dealt.Classic})
		equal(t, "saved game", after.Saved[kind], saved.saved)
		equal(t, "statistics", b.statistics(p, o.Board), stats)
	}
}

func TestOptionsDoNotReachAGameInPlay(t *testing.T) {
	b := newBoard(t, easyDeals)
	p := b.call("ada")
	b.open(p, game.Vegas)
	b.choose(p, func(o *Options) { o.Cumulative, o.DrawThree = true, true })
	o := b.win(b.open(p, game.Vegas))
	equal(t, "board", o.Board, "vegas1")
	equal(t, "balances", [2]int{p.Balance(1), p.Balance(3)}, [2]int{0, 0})

	table := b.open(p, game.Vegas)
	b.choose(p, func(o *Options) { o.Cumulative = false })
	b.lose(table)
	equal(t, "balance after switching off", p.Balance(3), -52)
}

func TestVegasBalancesAndReset(t *testing.T) {
	b := newBoard(t, easyDeals)
	p := b.call("ada")
	b.choose(p, func(o *Options) { o.Cumulative = true })
	equal(t, "win", b.win(b.open(p, game.Vegas)).Score, 208)
	b.choose(p, func(o *Options) { o.DrawThree = true })
	b.lose(b.open(p, game.Vegas))
	b.play(b.open(p, game.Vegas), engine.Move{})
	equal(t, "balances", [2]int{p.Balance(1), p.Balance(3)}, [2]int{208, -104})

	must(p.ResetBalance(t.Context()))
	equal(t, "balances after a reset", [2]int{p.Balance(1), p.Balance(3)}, [2]int{208, -52})
	net, games, _ := b.standing("vegas3")
	equal(t, "board after a reset", [2]int{net, games}, [2]int{-104, 2})
}

func TestOnlyADaysFirstVegasDealsRank(t *testing.T) {
	b := newBoard(t, easyDeals)
	p := b.call("ada")
	for range RankedVegasDeals {
		b.lose(b.open(p, game.Vegas))
	}
	// Dealt today, so finishing it tomorrow does not make it one of tomorrow's.
	sixth := b.open(p, game.Vegas)
	b.now = b.now.AddDate(0, 0, 1)
	b.win(sixth)
	b.win(b.open(p, game.Vegas))
	net, _, _ := b.standing("vegas1")
	equal(t, "net", net, -5*52+208)
}
