package play

import (
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

func TestClockRunsOnlyAtTheTableFromTheFirstMove(t *testing.T) {
	b := newBoard(t, easyDeals)
	table := b.open(b.call("ada"), game.Standard)
	pass := func(seconds int) { b.now = b.now.Add(time.Duration(seconds) * time.Second) }
	pass(100)
	b.play(table, engine.Move{})
	pass(40)
	b.ok(table.Leave())
	pass(1000)
	table = b.open(b.call("ada"), game.Standard)
	pass(25)
	equal(t, "score", table.Score(), -10)
	b.win(table)
	pass(500)
	clock, running := table.Clock()
	equal(t, "clock", clock, 65*time.Second)
	equal(t, "running", running, false)
}

func TestUndoReachesTheDealAfterAResume(t *testing.T) {
	b := newBoard(t, easyDeals)
	table := b.open(b.call("ada"), game.Vegas)
	dealt := table.Position()
	b.play(table, b.winningLine(table)[:10]...)
	table = b.open(b.call("ada"), game.Vegas)
	for table.CanUndo() {
		b.ok(table.Undo())
	}
	equal(t, "position", table.Position(), dealt)
	equal(t, "score", table.Score(), -52)
}

func TestLeavingAtTheOfferToFinishIsAWin(t *testing.T) {
	b := newBoard(t, nil)
	p := b.call("ada")
	b.choose(p, func(o *Options) { o.WinningDeals = true })
	for i, leave := range []func(*Table) error{(*Table).Leave, (*Table).End} {
		table := b.open(p, game.Standard)
		for _, m := range b.winningLine(table) {
			if position := table.Position(); !position.Finishable() {
				b.play(table, m)
			}
		}
		equal(t, "ended before the offer", table.Outcome() != nil, false)
		b.ok(leave(table))
		equal(t, "wins", b.statistics(p, "standard1").Won, i+1)
	}
}

func TestAGameEndsAtTheLimitOfActions(t *testing.T) {
	b := newBoard(t, nil)
	table := b.open(b.Guest(), game.Standard)
	for range MaxActions {
		b.play(table, engine.Move{})
	}
	if o := table.Outcome(); o == nil || !o.OutOfActions {
		t.Fatalf("the outcome is %+v", o)
	}
}

func TestHintsInHandThenPoints(t *testing.T) {
	b := newBoard(t, easyDeals)
	p := b.call("ada")
	must(b.open(p, game.Vegas).Hint(t.Context()))
	equal(t, "hints after Vegas", p.Hints(), 3)
	table := b.open(p, game.Standard)
	for range 5 {
		must(table.Hint(t.Context()))
		b.ok(table.Undo())
	}
	b.ok(table.End())
	equal(t, "parts", table.Outcome().Parts, engine.Score{Undos: -75, Hints: -10})
	equal(t, "hints in hand", b.call("ada").Hints(), 0)
}

func TestBoardsTakeTheGameAsItStoodBeforeOneHintTooMany(t *testing.T) {
	b := newBoard(t, easyDeals)
	table := b.open(b.call("ada"), game.Standard)
	for range 3 {
		equal(t, "warning", table.HintUnranks(), false)
		must(table.Hint(t.Context()))
	}
	equal(t, "warning", table.HintUnranks(), true)
	b.now = b.now.Add(time.Minute)
	stood := table.Score()
	must(table.Hint(t.Context()))

	// Neither an undo nor a new call may bring the game back.
	b.ok(table.Undo())
	p := b.call("ada")
	o := b.win(b.open(p, game.Standard))
	points, games, wins := b.standing("standard1")
	equal(t, "board", [3]int{points, games, wins}, [3]int{stood, 1, 0})
	equal(t, "own best", b.statistics(p, "standard1").BestScore, o.Score)
	equal(t, "own wins", b.statistics(p, "standard1").Won, 1)
}

func TestTapPrefersTheSuitStack(t *testing.T) {
	b := newBoard(t, easyDeals)
	table := b.open(b.Guest(), game.Standard)
	ace := engine.NewCard(engine.Ace, engine.Spades)
	equal(t, "move", must(table.Tap(ace)).String(), "AS-s")
	equal(t, "move", must(table.Tap(engine.NewCard(engine.Ace, engine.Hearts))).String(), "AH-s")
	if _, err := table.Tap(engine.NewCard(7, engine.Clubs)); err == nil {
		t.Error("a card with nowhere to go moved")
	}
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	b := newBoard(t, nil)
	table := b.open(b.call("ada"), game.Classic)
	before := table.Position()
	b.ok(b.store.Close())
	if table.Play(engine.Move{}) == nil || table.End() == nil {
		t.Fatal("a closed database took a move")
	}
	equal(t, "position", table.Position(), before)
	equal(t, "outcome", table.Outcome(), nil)
}

func TestABanStopsAGameInPlay(t *testing.T) {
	b := newBoard(t, nil)
	p := b.call("ada")
	table := b.open(p, game.Classic)
	b.ok(b.store.SetBanned(p.ID, true))
	b.refused(table.Play(engine.Move{}), ErrAccountGone)
}
