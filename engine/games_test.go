package engine_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"soldoor/engine"
)

func newGame(t *testing.T, rules engine.Rules, deal engine.Deal) *engine.Game {
	t.Helper()
	g, err := engine.NewGame(rules, deal)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A scoredGame is a row of testdata/games.tsv, scored by a separate rules checker.
type scoredGame struct {
	rules engine.Rules
	deal  engine.Deal
	moves []engine.Move
	score int
	won   bool
	legal []string
}

func scoredGames(t *testing.T) (games []scoredGame) {
	t.Helper()
	data, err := os.ReadFile("testdata/games.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimRight(string(data), "\n"), "\n")[1:] {
		cells := append(strings.Split(row, "\t"), "")
		draw, _ := strconv.Atoi(cells[1])
		g := scoredGame{won: cells[5] == "won", legal: strings.Fields(cells[6])}
		g.rules = map[string]engine.Rules{
			"classic": engine.Classic(5), "standard": engine.Standard(draw), "vegas": engine.Vegas(draw),
		}[cells[0]]
		if g.deal, err = engine.ParseDeal(cells[2]); err != nil {
			t.Fatal(err)
		}
		if g.score, err = strconv.Atoi(cells[4]); err != nil {
			t.Fatal(err)
		}
		for word := range strings.FieldsSeq(cells[3]) {
			m, err := engine.ParseMove(word)
			if err != nil || m.String() != word {
				t.Fatalf("ParseMove(%q) = %v, %v", word, m, err)
			}
			g.moves = append(g.moves, m)
		}
		games = append(games, g)
	}
	return games
}

func TestScoredGames(t *testing.T) {
	games := scoredGames(t)
	if len(games) != 90 {
		t.Fatalf("read %d games, want 90", len(games))
	}
	for i, want := range games {
		t.Run(fmt.Sprint("line ", i+2), func(t *testing.T) {
			g := newGame(t, want.rules, want.deal)
			for n, m := range want.moves {
				if err := g.Do(engine.Action{Move: m}); err != nil {
					t.Fatalf("move %d, %v: %v", n+1, m, err)
				}
			}
			score := g.Score()
			if want.rules.Scoring == engine.StandardScoring {
				score.Win = 0 // the file leaves the time bonus out
			}
			p := g.Position()
			if score.Total() != want.score || p.Won() != want.won {
				t.Errorf("score %d, won %v; want %d, %v", score.Total(), p.Won(), want.score, want.won)
			}
			var legal []string
			for _, m := range p.Moves() {
				legal = append(legal, m.String())
			}
			slices.Sort(legal)
			if slices.Sort(want.legal); !slices.Equal(legal, want.legal) {
				t.Errorf("legal moves %v, want %v", legal, want.legal)
			}
		})
	}
}
