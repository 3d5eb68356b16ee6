package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

func playedBlind(t testing.TB, rules engine.Rules, deal engine.Deal, strength Strength) ([]engine.Move, bool) {
	moves, won, err := PlayBlind(t.Context(), rules, deal, strength)
	if err != nil {
		t.Fatalf("%+v, strength %d, %v: %v", rules, strength, deal, err)
	}
	if end := after(t, dealt(t, rules, deal), moves...); end.Won() != won {
		t.Errorf("%+v, strength %d, %v: won is %v", rules, strength, deal, won)
	}
	return moves, won
}

// shownAfter returns how many of the moves it takes for each card to be on
// show at the table. It shares no code with the house's own sight.
func shownAfter(t *testing.T, p engine.Position, moves []engine.Move) map[engine.Card]int {
	when := map[engine.Card]int{}
	for _, c := range unplayed(&p) {
		when[c] = len(moves)
	}
	for i, m := range moves {
		p = after(t, p, m)
		shown := slices.Clone(p.Talon()[max(0, len(p.Talon())-p.Rules().Draw):])
		for pile := range engine.Pile(engine.Columns) {
			_, up := p.Column(pile)
			shown = append(shown, up...)
		}
		for _, c := range shown {
			if at, hidden := when[c]; hidden {
				when[c] = min(at, i+1)
			}
		}
	}
	return when
}

func TestExchangingUnseenCardsChangesNoMove(t *testing.T) {
	random, compared, parted := rand.New(rand.NewPCG(1, 4)), 0, 0
	for range *scale {
		for i, rules := range everyKindOfRules() {
			deal, strength := engine.Numbered(random.Uint64()), Strength(i%3)
			start := dealt(t, rules, deal)
			moves, _ := playedBlind(t, rules, deal, strength)
			when, cards := shownAfter(t, start, moves), unplayed(&start)
			random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
			// The later of a few, so that there are more moves to compare.
			slices.SortStableFunc(cards[:5], func(a, b engine.Card) int { return when[b] - when[a] })
			a, b := slices.Index(deal[:], cards[0]), slices.Index(deal[:], cards[1])
			deal[a], deal[b] = deal[b], deal[a]
			others, _ := playedBlind(t, rules, deal, strength)
			same := when[cards[1]]
			if len(others) < same || !slices.Equal(moves[:same], others[:same]) {
				t.Errorf("%+v, strength %d: exchanging %v in %v changed the first %d moves:\n%v\n%v", rules, strength, cards[:2], deal, same, moves, others)
			}
			if compared += same; !slices.Equal(moves, others) {
				parted++
			}
		}
	}
	if compared < 300 || parted < 8 {
		t.Errorf("only %d moves were compared, and only %d exchanges mattered later", compared, parted)
	}
}

func TestPlayBlindFails(t *testing.T) {
	deal := engine.Numbered(1)
	if _, _, err := PlayBlind(t.Context(), engine.Standard(2), deal, Hard); err == nil {
		t.Error("bad rules were played")
	}
	if _, _, err := PlayBlind(t.Context(), engine.Standard(3), engine.Deal{}, Hard); err == nil {
		t.Error("a deal of no cards was played")
	}
	if _, _, err := PlayBlind(t.Context(), engine.Standard(3), deal, Hard+1); err == nil {
		t.Error("an unknown strength played")
	}
	if moves, _, err := PlayBlind(&endsAfter{t.Context(), 30}, engine.Standard(3), deal, Hard); moves != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v and %v", moves, err)
	}
}
