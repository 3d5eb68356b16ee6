package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

// hinted plays on by hints until there is none, and returns all the moves.
func hinted(t testing.TB, g game, coach func() *Coach, each func(before game, hint Hint)) []engine.Move {
	for {
		hint, err := coach().Hint(t.Context(), g.rules, g.deal, g.moves)
		if err != nil {
			t.Fatal(err)
		}
		if len(hint.Moves) == 0 {
			return g.moves
		}
		if len(g.moves) > 2000 {
			t.Fatalf("hints go in circles in %v: %v", g.deal, g.moves)
		}
		each(g, hint)
		g = g.then(hint.Moves...)
	}
}

func oneCoach() func() *Coach {
	coach := new(Coach)
	return func() *Coach { return coach }
}

func TestHintsAreTheHardHousesGame(t *testing.T) {
	for n := range uint64(*scale) {
		for i, kind := range games {
			g := game{rules: kind.rules, deal: engine.Numbered(n<<8 + uint64(i))}
			want, _, _ := PlayBlind(t.Context(), g.rules, g.deal, Hard)
			// A caller who hangs up comes back to a new coach.
			coach, hints := new(Coach), 0
			got := hinted(t, g, func() *Coach {
				if hints++; hints%3 == 0 {
					coach = new(Coach)
				}
				return coach
			}, func(game, Hint) {})
			if !slices.Equal(got, want) {
				t.Errorf("%s, %v: the hints are\n%v, and the house plays\n%v", kind.name, g.deal, got, want)
			}
		}
	}
}

// A hint's own draws show cards, so those stay where they are.
func TestNoHintDependsOnAnUnseenCard(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(8, 1)), 0
	for range *scale {
		for _, rules := range append(everyKindOfRules(), engine.Vegas(1), engine.Vegas(3), engine.Standard(1)) {
			deal := engine.Numbered(random.Uint64())
			start := dealt(t, rules, deal)
			moves, _ := playedBlind(t, rules, deal, Easy)
			moves = moves[:random.IntN(len(moves))]
			want, err := new(Coach).Hint(t.Context(), rules, deal, moves)
			if err != nil {
				t.Fatal(err)
			}
			draws := slices.DeleteFunc(slices.Clone(want.Moves), func(m engine.Move) bool { return !m.IsDraw() })
			played := slices.Concat(moves, draws)
			unseen := slices.DeleteFunc(unplayed(&start), func(c engine.Card) bool {
				return isShown(t, start, played, c)
			})
			got, err := new(Coach).Hint(t.Context(), rules, exchanged(deal, unseen, random), moves)
			if err != nil || !slices.Equal(got.Moves, want.Moves) || got.Reason != want.Reason ||
				got.Close != want.Close || got.Rival != want.Rival {
				t.Errorf("%+v, %v, after %v: got %+v and %v, want %+v", rules, deal, moves, got, err, want)
			}
			if slices.Contains(unseen, want.Reason.Card) {
				t.Errorf("%+v, %v, after %v: %q names an unseen card", rules, deal, moves, want.Reason)
			}
			compared += len(unseen)
		}
	}
	if compared < 200 {
		t.Errorf("only %d unseen cards were shuffled", compared)
	}
}

// isShown reports whether a card is face up or in the talon after any of the moves.
func isShown(t *testing.T, p engine.Position, moves []engine.Move, c engine.Card) bool {
	for _, m := range moves {
		p = after(t, p, m)
		if slices.Contains(p.Talon(), c) || !slices.Contains(unplayed(&p), c) {
			return true
		}
	}
	return false
}

func TestHintFails(t *testing.T) {
	var coach Coach
	rules, deal := engine.Vegas(3), engine.Numbered(1)
	if _, err := coach.Hint(t.Context(), engine.Standard(2), deal, nil); err == nil {
		t.Error("there is a hint under bad rules")
	}
	if _, err := coach.Hint(t.Context(), rules, deal, []engine.Move{{Card: deal[1]}}); err == nil {
		t.Error("there is a hint after the move of a face-down card")
	}
	if _, err := coach.Hint(&endsAfter{t.Context(), 0}, rules, deal, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v", err)
	}
	got, _ := coach.Hint(t.Context(), rules, deal, nil)
	if want, _ := new(Coach).Hint(t.Context(), rules, deal, nil); !slices.Equal(got.Moves, want.Moves) {
		t.Errorf("after an ended context the hint is %v, want %v", got, want)
	}
}
