package solver

import (
	"flag"
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"soldoor/engine"
)

var scale = flag.Int("scale", 1, "try this many times as many deals and positions")

// games are named as their files in testdata are.
var games = []struct {
	name  string
	rules engine.Rules
}{
	{"standard1", engine.Standard(1)},
	{"standard3", engine.Standard(3)},
	{"classic", engine.Classic(5)},
	{"vegas1", engine.Vegas(1)},
	{"vegas3", engine.Vegas(3)},
}

// everyKindOfRules has every mix of the rules that bear on play.
func everyKindOfRules() (all []engine.Rules) {
	for _, draw := range []int{1, 3} {
		for _, passes := range []int{0, 1, 3} {
			for flags := range 4 {
				all = append(
					all,
					engine.Rules{Draw: draw, Passes: passes, SplitRuns: flags&1 != 0, TakeBack: flags&2 != 0},
				)
			}
		}
	}
	return all
}

func rows(t testing.TB, name string) (fields [][]string) {
	text, err := os.ReadFile("testdata/" + name + ".tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			fields = append(fields, strings.Split(strings.TrimSpace(line), "\t"))
		}
	}
	return fields
}

func dealt(t testing.TB, rules engine.Rules, deal engine.Deal) engine.Position {
	p, err := engine.NewPosition(rules, deal)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func parsed(t testing.TB, rules engine.Rules, text string) engine.Position {
	deal, err := engine.ParseDeal(text)
	if err != nil {
		t.Fatal(err)
	}
	return dealt(t, rules, deal)
}

func after(t testing.TB, p engine.Position, moves ...engine.Move) engine.Position {
	for _, m := range moves {
		if err := p.Apply(m); err != nil {
			t.Fatalf("%v: %v", m, err)
		}
	}
	return p
}

// counter returns the numbers from 1 up.
func counter() func() uint64 {
	var n uint64
	return func() uint64 { n++; return n }
}

// unplayed returns the cards that are face down or in the pack.
func unplayed(p *engine.Position) []engine.Card {
	cards := slices.Concat(p.Talon(), p.Stock())
	for pile := range engine.Pile(engine.Columns) {
		down, _ := p.Column(pile)
		cards = append(cards, down...)
	}
	return cards
}

// lateGames yields positions with at most so many cards unplayed, winnable and
// not. Each comes from following a win that far, in a deal whose unplayed cards
// have changed places, and then making a few moves at random.
func lateGames(t testing.TB, rules engine.Rules, count, most int) iter.Seq[engine.Position] {
	random := rand.New(rand.NewPCG(uint64(count), uint64(most)))
	return func(yield func(engine.Position) bool) {
		for left := count; left > 0; {
			deal := engine.Numbered(random.Uint64())
			p := dealt(t, rules, deal)
			win := Solve(t.Context(), p, 300).Moves
			for i := 0; i < len(win) && left > 0; i++ {
				if cards := unplayed(&p); len(cards) <= most && len(cards) > most/3 && random.IntN(4) == 0 {
					late := after(t, dealt(t, rules, exchanged(deal, cards, random)), win[:i]...)
					if left--; !yield(wander(t, late, random.IntN(12), random)) {
						return
					}
				}
				p = after(t, p, win[i])
			}
		}
	}
}

// exchanged shuffles some of a deal's cards among their places.
func exchanged(deal engine.Deal, cards []engine.Card, random *rand.Rand) engine.Deal {
	changed := deal
	for from, to := range random.Perm(len(cards)) {
		changed[slices.Index(deal[:], cards[to])] = cards[from]
	}
	return changed
}

func wander(t testing.TB, p engine.Position, count int, random *rand.Rand) engine.Position {
	for range count {
		if moves := p.Moves(); len(moves) > 0 {
			p = after(t, p, moves[random.IntN(len(moves))])
		}
	}
	return p
}

// shuffled returns the game as it might be, for one who has not seen these cards.
func (g game) shuffled(unseen set, random *rand.Rand) game {
	cards := unseen.cards()
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return g.redealt(cards)
}
