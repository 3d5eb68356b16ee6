package play

import (
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

func TestClockRunsFromTheFirstMoveToTheWin(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.call("ada"), game.Standard)
	pass := func(seconds int) { in.now = in.now.Add(time.Duration(seconds) * time.Second) }
	pass(100)
	in.play(table, engine.Move{})
	pass(40)
	in.ok(table.Leave())
	pass(1000)
	table = in.open(in.call("ada"), game.Standard)
	pass(25)
	equal(t, "score", table.Score(), -20)
	in.win(table)
	pass(500)
	clock, running := table.Clock()
	equal(t, "clock", clock, 125*time.Second+time.Second/2) // the first move takes its half second
	equal(t, "running", running, false)
}

func TestUndoReachesTheDealAfterAResume(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.call("ada"), game.Vegas)
	dealt := table.Position()
	in.play(table, in.winningLine(table)[:10]...)
	table = in.open(in.call("ada"), game.Vegas)
	for table.CanUndo() {
		in.ok(table.Undo())
	}
	equal(t, "position", table.Position(), dealt)
	equal(t, "score", table.Score(), -52)
}

func TestLeavingAtTheOfferToFinishIsAWin(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.choose(p, func(o *Options) { o.WinningDeals = true })
	for i, leave := range []func(*Table) error{(*Table).Leave, (*Table).End} {
		table := in.open(p, game.Standard)
		for _, m := range in.winningLine(table) {
			if position := table.Position(); !position.Finishable() {
				in.play(table, m)
			}
		}
		equal(t, "ended before the offer", table.Outcome() != nil, false)
		in.ok(leave(table))
		equal(t, "wins", in.statistics(p, standard1).Won, i+1)
	}
}

func TestAGameEndsAtTheLimitOfActions(t *testing.T) {
	in := install(t, nil)
	table := in.open(in.guest(), game.Standard)
	for range MaxActions {
		in.play(table, engine.Move{})
	}
	if o := table.Outcome(); o == nil || !o.OutOfActions {
		t.Fatalf("the outcome is %+v", o)
	}
}

func TestHintsInHandThenPoints(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	must(in.open(p, game.Vegas).Hint(t.Context()))
	equal(t, "hints after Vegas", p.Hints(), 3)
	table := in.open(p, game.Standard)
	for range 5 {
		must(table.Hint(t.Context()))
		in.ok(table.Undo())
	}
	in.ok(table.End())
	equal(t, "parts", table.Outcome().Parts, engine.Score{Undos: -75, Hints: -10})
	equal(t, "hints in hand", in.call("ada").Hints(), 0)
}

func TestBoardsTakeTheGameAsItStoodBeforeOneHintTooMany(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.call("ada"), game.Standard)
	for range 3 {
		equal(t, "warning", table.HintUnranks(), false)
		must(table.Hint(t.Context()))
	}
	equal(t, "warning", table.HintUnranks(), true)
	in.now = in.now.Add(time.Minute)
	stood := table.Score()
	must(table.Hint(t.Context()))

	// Neither an undo nor a new call may bring the game back.
	in.ok(table.Undo())
	p := in.call("ada")
	o := in.win(in.open(p, game.Standard))
	points, games, wins := in.standing(standard1)
	equal(t, "board", [3]int{points, games, wins}, [3]int{stood, 1, 0})
	equal(t, "own best", in.statistics(p, standard1).BestScore, o.Score)
	equal(t, "own wins", in.statistics(p, standard1).Won, 1)
}

func TestTapPrefersTheSuitStack(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.guest(), game.Standard)
	for _, suit := range []engine.Suit{engine.Spades, engine.Hearts} {
		ace := engine.NewCard(engine.Ace, suit)
		in.ok(table.Tap(ace))
		equal(t, "move", table.JustMoved()[0], engine.Move{Card: ace, To: engine.SuitStack})
	}
	if table.Tap(engine.NewCard(7, engine.Clubs)) == nil {
		t.Error("a card with nowhere to go moved")
	}
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	in := install(t, nil)
	table := in.open(in.call("ada"), game.Classic)
	before := table.Position()
	in.ok(in.store.Close())
	if table.Play(engine.Move{}) == nil || table.End() == nil {
		t.Fatal("a closed database took a move")
	}
	equal(t, "position", table.Position(), before)
	equal(t, "outcome", table.Outcome(), nil)
}

func TestABanStopsAGameInPlay(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	table := in.open(p, game.Classic)
	in.ok(in.store.Players.SetBanned(p.ID, true))
	in.refused(table.Play(engine.Move{}), ErrAccountGone)
}
