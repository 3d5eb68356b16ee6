package look

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
	"soldoor/engine"
)

// everySize has the smallest window of each plan, and those that callers have.
func everySize(t *testing.T, test func(*testing.T, Style)) {
	sizes := []Point{{80, 24}, {80, 25}, {70, 21}, {132, 43}, {160, 50}, {300, 90}}
	for _, p := range plans {
		sizes = append(sizes, Point{p.cols, p.rows})
	}
	for _, size := range sizes {
		for _, mirrored := range []bool{false, true} {
			t.Run(fmt.Sprintf("%dx%d mirrored %v", size.X, size.Y, mirrored), func(t *testing.T) {
				test(t, Style{Cols: size.X, Rows: size.Y, Charset: ansi.UTF8, Suits: true, Mirrored: mirrored})
			})
		}
	}
}

// longestColumn has a run from king to ace on six face-down cards, in column G.
func longestColumn(t testing.TB) (p engine.Position, run []engine.Card) {
	const lastOfG, stock = 27, 28
	var deal engine.Deal
	for i := range 13 {
		run = append(run, engine.NewCard(engine.King-engine.Rank(i), []engine.Suit{engine.Spades, engine.Hearts}[i%2]))
		deal[lastOfG+i] = run[i]
	}
	rest := slices.DeleteFunc(slices.Clone(everyCard[4:]), func(c engine.Card) bool { return slices.Contains(run, c) })
	copy(deal[stock+12:], rest[copy(deal[:lastOfG], rest):])
	p, err := engine.NewPosition(engine.Standard(1), deal)
	for _, card := range run[1:] {
		if err != nil || p.Apply(engine.Move{}) != nil || p.Apply(engine.Move{Card: card, To: 6}) != nil {
			t.Fatalf("cannot lay %v: %v", card, err)
		}
	}
	return p, run
}

// crowded has more on its bars than any real table.
func crowded(cards *Cards) *Frame {
	f := &Frame{
		Title: "PRACTICE STANDARD", MinutesLeft: 45, Body: cards,
		Readings: []Reading{{"Score", "1,245"}, {"Pass", "12"}, {"Time", "12:00"}, {"Moves", "134"}},
		Standing: "Holding it. Press 5 or Space on a column, or else press its letter.",
		Keys:     []Legend{{Cap: "Enter", Does: "draw", Key: '\r'}, {Cap: "4 6 2", Does: "move"}},
	}
	for _, key := range []string{"5pick/place", "8stack", "0tap", "9safe", "-undo", "+hint:123", "Nend", "?help", "Qmenu"} {
		f.Keys = append(f.Keys, Letter(rune(key[0]), key[1:]))
	}
	return f
}

func textAt(rows []string, at Point, cells int) string {
	row := []rune(rows[at.Y] + strings.Repeat(" ", at.X+cells))
	return string(row[at.X : at.X+cells])
}

func TestTheLongestColumnIsWholeAndCanBeClicked(t *testing.T) {
	position, run := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		cells, rows := drawn(s, crowded(&Cards{Position: position, Held: run, Cursor: &Spot{Pile: 6}}))
		if cols, tall := cells.Size(); cols >= s.Cols || tall != s.Rows {
			t.Errorf("the picture is %dx%d", cols, tall)
		}
		l := s.Layout(&position)
		for _, card := range run {
			at := l.Place(card)
			if _, hit, _ := l.Hit(at); hit != card || !strings.Contains(textAt(rows, at, 4), CardName(card)) {
				t.Fatalf("%v is not at %v, where a click finds %v:\n%s", card, at, hit, strings.Join(rows, "\n"))
			}
		}
	})
}

func TestCrowdedBarsKeepEveryFigureAndCommand(t *testing.T) {
	position, _ := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		f := crowded(&Cards{Position: position})
		_, rows := drawn(s, f)
		text := strings.Join(strings.Fields(strings.Join(rows, " ")), " ")
		for _, want := range []string{"Score 1,245", "Pass 12", "12:00", "134", "45 min", f.Standing, "Q menu"} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in\n%s", want, strings.Join(rows, "\n"))
			}
		}
		clicked := map[rune]bool{0: true}
		for at := range 2 * min(s.Cols, 100) {
			clicked[s.KeyAt(f, Point{at / 2, s.Rows - 1 - at%2})] = true
		}
		for _, l := range f.Keys {
			if !clicked[l.Key] {
				t.Errorf("%s cannot be clicked in\n%s", l.Cap, strings.Join(rows, "\n"))
			}
		}
	})
}

func TestMarksShowWithoutColour(t *testing.T) {
	position, run := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		seen := map[string]string{}
		for name, cards := range map[string]Cards{
			"nothing": {}, "held": {Held: run[12:]}, "moved": {Moved: run[12:]}, "target": {Targets: []engine.Pile{1}}, "cursor": {Cursor: &Spot{Pile: 1}},
		} {
			cards.Position = position
			_, rows := drawn(s, &Frame{Body: &cards})
			text := strings.Join(rows, "\n")
			if other, same := seen[text]; same {
				t.Errorf("%s looks like %s", name, other)
			}
			seen[text] = name
		}
	})
}

func TestAFlyingCardLeavesItsPlace(t *testing.T) {
	position, run := longestColumn(t)
	ace, at := run[12], Point{12, 10}
	everySize(t, func(t *testing.T, s Style) {
		_, rows := drawn(s, &Frame{Body: &Cards{Position: position, Flying: &Flight{run[12:], at}}})
		if home := s.Layout(&position).Place(ace); !strings.Contains(textAt(rows, at, 4), CardName(ace)) || strings.Contains(textAt(rows, home, 4), CardName(ace)) {
			t.Errorf("the table is\n%s", strings.Join(rows, "\n"))
		}
	})
}

func TestLargeCourtsDifferBySuitInShape(t *testing.T) {
	d, seen := newDeck(Style{Charset: ansi.UTF8, Colors256: true}, largeCard), map[string]engine.Card{}
	for _, card := range everyCard[engine.NewCard(engine.Jack, engine.Clubs):] {
		rows := strings.Split(string(d.face(card, resting).AppendLines(nil, ansi.UTF8, false)), "\n")
		picture := strings.Join(rows[1:largeCard.h-1], "\n")
		if other, same := seen[picture]; same {
			t.Errorf("%v looks like %v", card, other)
		}
		seen[picture] = card
	}
}

func BenchmarkDraw(b *testing.B) {
	position, run := longestColumn(b)
	f := crowded(&Cards{Position: position, Held: run[9:], Cursor: &Spot{Pile: 6}, Targets: []engine.Pile{1}})
	f.Keys = slices.Delete(f.Keys, 1, 3)
	for _, size := range []Point{{40, 24}, {80, 24}, {160, 50}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			s, cells := Style{Cols: size.X, Rows: size.Y, Charset: ansi.CP437, Suits: true, Colors256: true}, new(ansi.Canvas)
			b.ReportAllocs()
			for b.Loop() {
				s.Draw(cells, f)
			}
		})
	}
}

func TestDrawingTheTableAllocatesNothing(t *testing.T) {
	position, run := longestColumn(t)
	f, cells := crowded(&Cards{Position: position, Held: run[9:], Cursor: &TalonSpot, Targets: []engine.Pile{engine.SuitStack}}), new(ansi.Canvas)
	everySize(t, func(t *testing.T, s Style) {
		if n := testing.AllocsPerRun(100, func() { s.Draw(cells, f) }); n > 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
