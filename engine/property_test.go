package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

var everyRules = []engine.Rules{
	engine.Classic(5),
	engine.Classic(0),
	engine.Standard(1),
	engine.Standard(3),
	engine.Vegas(1),
	engine.Vegas(3),
}

// randomGames plays seeded games, calling check after each move.
func randomGames(t *testing.T, check func(g *engine.Game, deal engine.Deal, played []engine.Move)) {
	t.Helper()
	for seed := range uint64(10) {
		for _, rules := range everyRules {
			random, deal := rand.New(rand.NewPCG(seed, 1)), engine.Numbered(seed)
			g := newGame(t, rules, deal)
			var played []engine.Move
			for range 200 {
				p := g.Position()
				moves := p.Moves()
				if len(moves) == 0 {
					break
				}
				played = append(played, moves[random.IntN(len(moves))])
				if err := g.Do(engine.Action{Move: played[len(played)-1]}); err != nil {
					t.Fatal(err)
				}
				if check(g, deal, played); t.Failed() {
					t.Fatalf("deal %d under %+v after %v", seed, rules, played)
				}
			}
		}
	}
}

// layout lists the cards place by place, with a zero after each pile.
func layout(p engine.Position) (cards []engine.Card) {
	for pile := range engine.Pile(engine.Columns) {
		down, up := p.Column(pile)
		cards = slices.Concat(cards, down, []engine.Card{0}, up, []engine.Card{0})
	}
	cards = slices.Concat(cards, p.Talon(), []engine.Card{0}, p.Stock(), []engine.Card{0})
	for suit := range engine.Spades + 1 {
		for rank := engine.Ace; rank <= p.Stack(suit); rank++ {
			cards = append(cards, engine.NewCard(rank, suit))
		}
	}
	return cards
}

func TestAlwaysFiftyTwoDistinctCards(t *testing.T) {
	randomGames(t, func(g *engine.Game, deal engine.Deal, _ []engine.Move) {
		cards := slices.DeleteFunc(layout(g.Position()), func(c engine.Card) bool { return c == 0 })
		slices.Sort(cards)
		if slices.Sort(deal[:]); !slices.Equal(cards, deal[:]) {
			t.Errorf("the cards are %v", cards)
		}
	})
}

func TestUndoRestoresCardsAndPoints(t *testing.T) {
	randomGames(t, func(g *engine.Game, _ engine.Deal, _ []engine.Move) {
		before, score := g.Position(), g.Score()
		if !before.Rules().Aids {
			if g.Do(engine.Action{Kind: engine.Undo}) == nil {
				t.Error("Classic allowed an undo")
			}
			return
		}
		for _, m := range before.Moves() {
			if err := errors.Join(g.Do(engine.Action{Move: m}), g.Do(engine.Action{Kind: engine.Undo})); err != nil {
				t.Fatal(err)
			}
			after := g.Score()
			if after.Undos = score.Undos; g.Position() != before || after != score {
				t.Errorf("undoing %v left %+v, want %+v", m, after, score)
			}
		}
	})
}

func TestReplayEqualsPlay(t *testing.T) {
	randomGames(t, func(g *engine.Game, deal engine.Deal, played []engine.Move) {
		if len(played)%25 != 0 {
			return
		}
		p := g.Position()
		again := newGame(t, p.Rules(), deal)
		for _, m := range played {
			parsed, err := engine.ParseMove(m.String())
			if err := errors.Join(err, again.Do(engine.Action{Move: parsed})); err != nil {
				t.Fatal(err)
			}
		}
		if again.Position() != p || again.Score() != g.Score() {
			t.Error("the replay differs")
		}
	})
}

func TestNoCycleGainsPoints(t *testing.T) {
	// A card's first trip up pays once even if it comes down again, so what
	// must never gain is a return to the same cards with the same ones paid for.
	type state struct {
		cards  string
		beenUp uint64
	}
	var scores map[state]int
	var beenUp uint64
	cycles := 0
	randomGames(t, func(g *engine.Game, _ engine.Deal, played []engine.Move) {
		if len(played) == 1 {
			scores, beenUp = map[state]int{}, 0
		}
		p := g.Position()
		if m := played[len(played)-1]; m.To == engine.SuitStack && p.Rules().Scoring == engine.StandardScoring {
			beenUp |= 1 << m.Card
		}
		now := state{beenUp: beenUp}
		for _, card := range layout(p) {
			now.cards += card.String()
		}
		if before, seen := scores[now]; seen {
			if cycles++; g.Score().Total() > before {
				t.Errorf("a cycle took the score from %d to %d", before, g.Score().Total())
			}
		}
		scores[now] = g.Score().Total()
	})
	if cycles < 100 {
		t.Errorf("only %d cycles were tried", cycles)
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	randomGames(t, func(g *engine.Game, _ engine.Deal, _ []engine.Move) {
		before, score := g.Position(), g.Score()
		m := engine.Move{Card: engine.Card(1 + random.IntN(70)), To: engine.Pile(random.IntN(10))}
		if slices.Contains(before.Moves(), m) {
			return
		}
		_, refused := errors.AsType[engine.Refusal](g.Do(engine.Action{Move: m}))
		if !refused || g.Position() != before || g.Score() != score {
			t.Errorf("%v was not cleanly refused", m)
		}
	})
}
