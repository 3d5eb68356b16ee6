package engine_test

import (
	"slices"
	"testing"
	"time"

	"soldoor/engine"
)

func firstWin(t *testing.T, scoring engine.Scoring) scoredGame {
	t.Helper()
	games := scoredGames(t)
	return games[slices.IndexFunc(games, func(g scoredGame) bool { return g.won && g.rules.Scoring == scoring })]
}

func do(t *testing.T, g *engine.Game, a engine.Action) {
	t.Helper()
	if err := g.Do(a); err != nil {
		t.Fatal(err)
	}
}

func TestClassicWinByParts(t *testing.T) {
	win := firstWin(t, engine.ClassicScoring)
	g := newGame(t, win.rules, win.deal)
	for _, m := range win.moves {
		do(t, g, engine.Action{Move: m, Clock: time.Hour})
	}
	if got, want := g.Score(), (engine.Score{SuitStacks: 5200, Ranks: 6000, Win: 5000}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTimeBonus(t *testing.T) {
	win := firstWin(t, engine.StandardScoring)
	for clock, want := range map[time.Duration]int{
		0:                         200_000 / len(win.moves), // pasted
		300*time.Second + 999_999: 333,
	} {
		g := newGame(t, win.rules, win.deal)
		for _, m := range win.moves {
			do(t, g, engine.Action{Move: m, Clock: clock})
		}
		if g.Do(engine.Action{Kind: engine.Wait, Clock: time.Hour}) == nil ||
			g.Do(engine.Action{Kind: engine.Undo}) == nil {
			t.Error("a won game went on")
		}
		if got := g.Score().Win; got != want || g.Clock() != clock {
			t.Errorf("bonus %d at %v, want %d at %v", got, g.Clock(), want, clock)
		}
	}
}

func TestUndoKeepsTheCostOfTimeAndHints(t *testing.T) {
	g := newGame(t, engine.Standard(1), engine.Numbered(1))
	do(t, g, engine.Action{Kind: engine.PaidHint, Clock: 59 * time.Second})
	do(t, g, engine.Action{Kind: engine.FreeHint, Clock: 60 * time.Second})
	do(t, g, engine.Action{Kind: engine.Undo})
	do(t, g, engine.Action{Kind: engine.Undo})
	if got, want := g.Score(), (engine.Score{Clock: -10, Undos: -30, Hints: -5}); got != want || g.Hints() != 2 ||
		g.CanUndo() {
		t.Errorf("got %+v with %d hints, want %+v with 2", got, g.Hints(), want)
	}
}

func TestPassesRunOut(t *testing.T) {
	for rules, want := range map[engine.Rules]int{engine.Classic(5): 5*8 + 4, engine.Vegas(1): 24,
		engine.Vegas(3): 3*8 + 2} {
		g := newGame(t, rules, engine.Numbered(1))
		for g.Moves() <= want && g.Do(engine.Action{}) == nil {
			continue
		}
		if p := g.Position(); g.Moves() != want || !p.LastPass() {
			t.Errorf("%+v allowed %d draws, want %d", rules, g.Moves(), want)
		}
	}
}

func TestSafeMovesFinishAFinishableGame(t *testing.T) {
	finished := 0
	for _, game := range scoredGames(t) {
		p, _ := engine.NewPosition(game.rules, game.deal)
		for _, m := range game.moves {
			if p.Finishable() || p.Apply(m) != nil {
				break
			}
		}
		if !p.Finishable() {
			continue
		}
		for m, ok := p.SafeMove(); ok && p.Apply(m) == nil; {
			m, ok = p.SafeMove()
		}
		if finished++; !p.Won() {
			t.Errorf("deal %v was left unfinished", game.deal)
		}
	}
	if finished < 20 {
		t.Errorf("only %d games came to the offer", finished)
	}
}
