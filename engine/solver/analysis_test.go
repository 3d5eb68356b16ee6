package solver

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"soldoor/engine"
)

// analysed reviews a game to the end, and checks what holds of every review.
func analysed(t testing.TB, g game) Analysis {
	analyst, err := NewAnalyst(g.rules, g.deal, g.moves)
	var a Analysis
	for err == nil && !a.Done {
		a, err = analyst.Step(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	if len(a.Chances) != len(g.moves)+1 || slices.Min(a.Chances) < 0 || slices.Max(a.Chances) > 100 ||
		a.Won && a.Chances[len(g.moves)] != 100 || len(a.Summary()) > 76 {
		t.Errorf("%+v, %v: %d moves gave %+v: %s", g.rules, g.deal, len(g.moves), a, a.Summary())
	}
	for _, m := range a.Mistakes {
		after(t, g.upTo(m.After).position(), m.Better...)
		if m.Cost() < mistakeCost || m.Cost() > a.Mistakes[a.Worst].Cost() || m.Reason.Kind == NoReason ||
			!m.GaveUp && (m.Made != g.moves[m.After] || m.Better[0] == m.Made) {
			t.Errorf("%+v, %v: the mistake %+v", g.rules, g.deal, m)
		}
	}
	if *show {
		printAnalysis(g, a)
	}
	return a
}

func printAnalysis(g game, a Analysis) {
	fmt.Printf("%+v, %d moves, from %d%%: %s\n", g.rules, len(g.moves), a.Chances[0], a.Summary())
	for _, m := range a.Mistakes {
		fmt.Printf("  %s\n    %d. %v, %d%%: %v\n    %v, %d%%: %v\n", sketch(new(g.upTo(m.After).position())),
			m.After+1, m.Made, m.MadeChance, m.Harm, m.Better, m.BetterChance, m.Reason)
	}
}

// firstDeal returns the first numbered deal with that verdict.
func firstDeal(t *testing.T, rules engine.Rules, verdict Verdict) game {
	for n := uint64(1); ; n++ {
		if g := (game{rules: rules, deal: engine.Numbered(n)}); decide(t.Context(), g.position(), 100).Verdict == verdict {
			return g
		}
	}
}

func TestAnalysisEndsWithTheCause(t *testing.T) {
	a := analysed(t, firstDeal(t, engine.Standard(3), Unwinnable))
	if a.Cause != BadDeal || !strings.Contains(a.Summary(), "Nobody") {
		t.Errorf("a lost deal gave %+v", a)
	}
	a = analysed(t, firstDeal(t, engine.Standard(1), Winnable))
	if a.Cause != GaveUp || !a.Mistakes[0].GaveUp || !strings.Contains(a.Summary(), "mistake") {
		t.Errorf("a game given up at once gave %+v", a)
	}
}

func TestAnalysisFindsNoMistakeInTheHousesGames(t *testing.T) {
	causes := map[Cause]int{}
	for n := uint64(0); causes[BadLuck] < *scale; n++ {
		g := game{rules: engine.Standard(3), deal: engine.Numbered(n)}
		g.moves, _, _ = PlayBlind(t.Context(), g.rules, g.deal, Hard)
		a := analysed(t, g)
		if causes[a.Cause]++; len(a.Mistakes) > 0 || a.Won != new(g.position()).Won() || n > 50*uint64(*scale) {
			t.Fatalf("deal %d gave %+v", n, a)
		}
	}
}

func TestDrawingPastANeededCardIsAMistake(t *testing.T) {
	for n := range uint64(500) {
		g := game{rules: engine.Vegas(1), deal: engine.Numbered(n)}
		win := Solve(t.Context(), g.position(), 100).Moves
		for i, m := range win {
			g.moves = win[:i]
			p := g.position()
			if m.IsDraw() || m.Card != lastOf(p.Talon()) || g.look().unseen.count() > 2 || len(p.Stock()) == 0 ||
				decide(t.Context(), after(t, p, engine.Move{}), 200).Verdict != Unwinnable {
				continue
			}
			a := analysed(t, g.then(engine.Move{}))
			last := a.Mistakes[len(a.Mistakes)-1]
			if last.After != i || last.Harm != because(DrewPast, m.Card) || a.Cause != Mistake {
				t.Errorf("deal %d, lost by a draw after %d moves, gave %+v", n, i, a)
			}
			return
		}
	}
	t.Error("no such game was found")
}

func TestAnalysisIsTheSameIfInterruptedAndSeesNoHiddenCard(t *testing.T) {
	g := firstDeal(t, engine.Standard(3), Winnable)
	g.moves, _ = playedBlind(t, g.rules, g.deal, Easy)
	g = g.upTo(2 * pieceMoves)
	want := analysed(t, g)

	cards := g.look().unseen.cards()
	slices.Reverse(cards)
	analyst, _ := NewAnalyst(g.rules, g.redealt(cards).deal, g.moves)
	var got Analysis
	for len(got.Chances) <= len(g.moves) {
		if _, err := analyst.Step(&endsAfter{t.Context(), 5}); !errors.Is(err, context.Canceled) {
			t.Fatalf("an ended context gave %v", err)
		}
		if got, _ = analyst.Step(t.Context()); len(got.Chances) == 0 {
			t.Fatal("a piece had no chances")
		}
	}
	if !slices.Equal(got.Chances, want.Chances) || !reflect.DeepEqual(got.Mistakes, want.Mistakes) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
