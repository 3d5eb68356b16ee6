package solver

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"soldoor/engine"
)

// playedBlind is PlayBlind with so small a budget that many games are quick.
func playedBlind(t testing.TB, rules engine.Rules, deal engine.Deal, strength Strength) ([]engine.Move, bool) {
	moves := game{rules: rules, deal: deal}.playedBy(t.Context(), house{strength: strength, budget: 300}).moves
	end := after(t, dealt(t, rules, deal), moves...)
	return moves, end.Won()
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
			deal, strength := engine.Numbered(random.Uint64()), []Strength{Easy, Hard, Fair, Hard, Hard}[i%5]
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
				t.Errorf(
					"%+v, strength %d: exchanging %v in %v changed the first %d moves:\n%v\n%v",
					rules,
					strength,
					cards[:2],
					deal,
					same,
					moves,
					others,
				)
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

// A guess is laid out by renaming cards, which must come to the same as dealing them.
func TestGuessIsLaidOutAsIfDealt(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 5))
	for n, rules := range everyKindOfRules() {
		g := game{rules: rules, deal: engine.Numbered(uint64(n))}
		moves, _ := playedBlind(t, rules, g.deal, Easy)
		g.moves = moves[:random.IntN(len(moves))]
		s := g.look()
		v := s.view()
		guess, cards := v.guess(random), s.unseen.cards()
		for i, c := range cards {
			cards[i] = guess[c]
		}
		var supposed, laid layout
		p := g.redealt(cards).position()
		got, want := v.suppose(&guess, &supposed), laid.lay(&p)
		if got != want || supposed.bottoms != laid.bottoms {
			t.Fatalf("%+v: got %+v, want %+v", rules, got, want)
		}
		for _, c := range (want.placed | want.packed()).cards() {
			if supposed.weight[c] != laid.weight[c] || want.packed().has(c) && supposed.earlier[c] != laid.earlier[c] ||
				want.placed.has(c) && (supposed.beneath[c] != laid.beneath[c] || supposed.depth[c] != laid.depth[c]) {
				t.Errorf("%+v: %v is out of place", rules, c.engine())
			}
		}
	}
}

func TestHouseNeverCirclesAndGivesUpOnlyWhenLost(t *testing.T) {
	lost := 0
	for n := range uint64(*scale) {
		for i, rules := range everyKindOfRules() {
			for strength := range Hard + 1 {
				deal := engine.Numbered(n<<8 + uint64(i))
				moves, won := playedBlind(t, rules, deal, strength)
				p, made := dealt(t, rules, deal), map[string]int{}
				for _, m := range moves {
					// Drawing round to a card may pass the way that the first look did.
					key := picture(&p) + m.String()
					if made[key]++; made[key] > 2 || made[key] > 1 && !m.IsDraw() {
						t.Fatalf("%+v, strength %d, %v: it circles in %v", rules, strength, deal, moves)
					}
					p = after(t, p, m)
				}
				if won {
					continue
				}
				if lost++; slices.ContainsFunc(
					p.Moves(),
					func(m engine.Move) bool { return m.To == engine.SuitStack },
				) ||
					strength == Hard && decide(t.Context(), p, 1000).Verdict == Winnable {
					t.Errorf("%+v, strength %d, %v: it gives up too soon after %v", rules, strength, deal, moves)
				}
			}
		}
	}
	if lost < 20 {
		t.Errorf("only %d games were lost", lost)
	}
}

func TestStrongerWinsMore(t *testing.T) {
	var wins [Hard + 1]int
	for n := range uint64(50 * *scale) {
		for strength := range Hard + 1 {
			if _, won := playedBlind(t, engine.Standard(3), engine.Numbered(n), strength); won {
				wins[strength]++
			}
		}
	}
	if wins[Easy] == 0 || wins[Fair] <= wins[Easy] || wins[Hard] <= wins[Fair] {
		t.Errorf("the wins were %v", wins)
	}
}

func TestHouseIsTheSameEverywhere(t *testing.T) {
	var got []uint32
	for strength := range Hard + 1 {
		sum := crc32.NewIEEE()
		for n, kind := range games {
			moves, won, err := PlayBlind(t.Context(), kind.rules, engine.Numbered(uint64(n)), strength)
			fmt.Fprintln(sum, moves, won, err)
		}
		got = append(got, sum.Sum32())
	}
	if want := []uint32{1328470302, 110427389, 3205614682}; !slices.Equal(got, want) {
		t.Errorf("the games' checksums are %v, want %v", got, want)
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
	if moves, _, err := PlayBlind(
		&endsAfter{t.Context(), 30},
		engine.Standard(3),
		deal,
		Hard,
	); moves != nil ||
		!errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v and %v", moves, err)
	}
}
