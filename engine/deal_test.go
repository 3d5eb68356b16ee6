package engine_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"soldoor/engine"
)

// These must never change: players and tournaments keep deal numbers.
func TestGoldenDeals(t *testing.T) {
	for number, want := range map[uint64]string{
		0: "4C 9S 3C KC AH KD KS 3S 8C 7D 5H 4D 6S JD AS KH 8D 4H TC AC 2C 8H TH QC 9D JS QH 7C 3D JH " +
			"TS 9C 7S 2H TD 5D 5S 7H 6D 6C 8S 5C JC 3H 9H 2S 4S 2D QS AD 6H QD",
		1: "5C AS 9C 4H AC JC QC 8H 3S KC 7S 6H 7H 4C 8S 6S 8D KH KS 2H QS JS 9S 9D 2C TS 7C AD 5S 7D " +
			"3H JH 4S 9H 5D AH QD 2D 2S TC JD KD TD 4D 3C 6C 8C 3D QH 6D 5H TH",
		math.MaxUint64: "8C KS JH 6C KH 2H 5D TC 2D 2C QD 7C 8D 7S 3D JC JD 3C 6S AC 2S 6H 3S 8S 5C TH 5H 4C 9C QC " +
			"JS 3H 5S 8H QS 4H QH AS 7D KC KD 4D TD 7H 9H 6D AH TS AD 4S 9S 9D",
	} {
		if got := engine.Numbered(number).String(); got != want {
			t.Errorf("deal %d is %s, want %s", number, got, want)
		}
	}
}

func TestEveryBitOfTheNumberCounts(t *testing.T) {
	seen := map[engine.Deal]bool{engine.Numbered(0): true}
	for bit := range 64 {
		seen[engine.Numbered(1<<bit)] = true
	}
	if len(seen) != 65 {
		t.Errorf("65 numbers gave %d deals", len(seen))
	}
}

func TestShuffleIsEven(t *testing.T) {
	const deals = 52 * 400
	var counts [52][52]float64
	ordered := engine.Numbered(0)
	slices.Sort(ordered[:])
	for number := range uint64(deals) {
		for place, card := range engine.Numbered(number) {
			counts[place][slices.Index(ordered[:], card)]++
		}
	}
	chiSquared := 0.0
	for _, row := range counts {
		for _, n := range row {
			chiSquared += (n - 400) * (n - 400) / 400
		}
	}
	// The mean is 52 × 51, with a standard deviation of about 73.
	if math.Abs(chiSquared-52*51) > 4*73 {
		t.Errorf("chi-squared is %.0f", chiSquared)
	}
}

func TestParseDealTakesOtherSpellings(t *testing.T) {
	want := engine.Numbered(7)
	for _, respell := range []*strings.Replacer{
		strings.NewReplacer("T", "10"),
		strings.NewReplacer("C", "♣", "D", "♦\ufe0f", "H", "♥", "S", "♠"),
		strings.NewReplacer(" ", ", "),
		strings.NewReplacer(" ", "\t", "K", "k", "S", "s"),
	} {
		text := respell.Replace(want.String())
		if got, err := engine.ParseDeal(text); err != nil || got != want {
			t.Errorf("ParseDeal(%q) = %v, %v", text, got, err)
		}
	}
}

func TestParseDealNamesTheFault(t *testing.T) {
	deal := engine.Numbered(0).String()
	for text, want := range map[string]string{
		deal[3:]:           "this has 51",
		deal + " 4C":       "this has 53",
		"9S" + deal[2:]:    "9S is there twice and 4C is missing",
		"1X" + deal[2:]:    `"1X" is not a card`,
		"\x1b[" + deal[2:]: `"\x1b[" is not a card`,
	} {
		if _, err := engine.ParseDeal(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestParseMoveRefusesNonsense(t *testing.T) {
	for _, text := range []string{"", "7S", "7S-", "7S-h", "7S-ab", "1S-a", "-a"} {
		if m, err := engine.ParseMove(text); err == nil {
			t.Errorf("ParseMove(%q) = %v", text, m)
		}
	}
}

func TestBadRulesAndDealsAreRefused(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Standard(2), engine.Classic(-1), {Draw: 1, Scoring: 9}} {
		if _, err := engine.NewGame(rules, engine.Numbered(1)); err == nil {
			t.Errorf("%+v was accepted", rules)
		}
	}
	if _, err := engine.NewGame(engine.Standard(1), engine.Deal{}); err == nil {
		t.Error("a deal of no cards was accepted")
	}
}
