package game

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"soldoor/engine"
)

var aceUp = engine.Move{Card: engine.NewCard(engine.Ace, engine.Diamonds), To: engine.SuitStack}

// shortGame has a hint that is undone, and one that stands.
func shortGame() Replay {
	r := NewReplay(Standard.Board(false), 0, engine.Numbered(1))
	actions := []engine.Action{
		{Kind: engine.Keyed},
		{Kind: engine.FreeHint},
		{Kind: engine.Undo},
		{Kind: engine.PaidHint, Move: aceUp},
	}
	for i, a := range actions {
		a.Clock = time.Duration(i) * time.Second
		r.Actions = r.Actions.With(a)
	}
	r.Clock = time.Minute
	return r
}

func TestAReplayPlaysItsActionsAndRunsOnItsClock(t *testing.T) {
	r := shortGame()
	g, err := r.Play()
	if err != nil {
		t.Fatal(err)
	}
	// A card up and one turned, less an undo, a hint and two half minutes.
	if want := 15 + 5 - 15 - 5 - 10; g.Score().Total() != want || g.Clock() != time.Minute {
		t.Errorf("it scores %+v in %v, want %d", g.Score(), g.Clock(), want)
	}
	if got := r.Moves(); !slices.Equal(got, []engine.Move{{}, aceUp}) {
		t.Errorf("the moves that stand are %v", got)
	}
}

func TestAReplayIsCutBeforeOneHintTooMany(t *testing.T) {
	for allowed, want := range map[int]struct {
		actions int
		clock   time.Duration
		cut     bool
	}{-1: {0, 0, true}, 0: {1, time.Second, true}, 1: {3, 3 * time.Second, true}, 2: {4, time.Minute, false}} {
		whole := shortGame()
		whole.RankedHints = allowed
		r, cut := whole.Ranked()
		if r.Actions.Len() != want.actions || r.Clock != want.clock || (cut == TooManyHints) != want.cut {
			t.Errorf("%d hints leave %d actions in %v, cut %v; want %+v", allowed, r.Actions.Len(), r.Clock, cut, want)
		}
	}
}

func TestATamperedReplayIsRefused(t *testing.T) {
	for name, tamper := range map[string]func(*Replay){
		"later rules":      func(r *Replay) { r.Version++ },
		"no such draw":     func(r *Replay) { r.Board.Draw = 2 },
		"another's draw":   func(r *Replay) { r.Board = Board{Daily, 3} },
		"another game":     func(r *Replay) { r.Board = Classic.Board(true) },
		"another deal":     func(r *Replay) { r.Deal = engine.Numbered(2) },
		"a card twice":     func(r *Replay) { r.Deal[51] = r.Deal[50] },
		"cut short":        func(r *Replay) { r.Actions = r.Actions[:len(r.Actions)-1] },
		"a move made anew": func(r *Replay) { r.Actions = r.Actions.With(engine.Action{Move: aceUp}) },
		"no such action":   func(r *Replay) { r.Actions = r.Actions.With(engine.Action{Kind: 15}) },
	} {
		r := shortGame()
		tamper(&r)
		_, err := r.Play()
		if _, forThePlayer := errors.AsType[engine.Refusal](err); err == nil || forThePlayer {
			t.Errorf("%s gave %#v", name, err)
		}
	}
}

func TestALegalReplayProvesOnlyItsOwnResult(t *testing.T) {
	result := Result{Score: -10, Moves: 3}
	if _, err := shortGame().Prove(result); err != nil {
		t.Fatal(err)
	}
	for name, tamper := range map[string]func(*Replay, *Result){
		"an action dropped":  func(r *Replay, _ *Result) { r.Actions = r.Actions[:3*actionSize] },
		"a draw added":       func(r *Replay, _ *Result) { r.Actions = r.Actions.With(engine.Action{}) },
		"the clock put back": func(r *Replay, _ *Result) { r.Clock = 0 },
		"a win claimed":      func(_ *Replay, r *Result) { r.Won = true },
	} {
		r, claimed := shortGame(), result
		tamper(&r, &claimed)
		if _, err := r.Prove(claimed); err == nil {
			t.Errorf("%s went unnoticed", name)
		}
	}
}

func TestAnyActionIsRefusedOrLegal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	before, _ := shortGame().Play()
	position := before.Position()
	for range 5000 {
		r := shortGame()
		r.Actions += Actions([]byte{byte(random.Uint32()), byte(random.Uint32()), 0, 0, 0, 0})
		a := r.Actions.At(r.Actions.Len() - 1)
		legal := a.Kind == engine.Undo || a.Kind == engine.Wait || a.Kind < engine.Undo && position.Check(a.Move) == nil
		if _, err := r.Play(); (err == nil) != legal {
			t.Fatalf("%+v gave %v", a, err)
		}
	}
}
