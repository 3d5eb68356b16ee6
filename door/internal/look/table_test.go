package look

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
	"soldoor/door/internal/view"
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
func longestColumn(t testing.TB) (piles view.Piles, run []engine.Card) {
	const lastOfG, stock = 27, 28
	var deal engine.Deal
	for i := range 13 {
		run = append(run, engine.NewCard(engine.King-engine.Rank(i), []engine.Suit{engine.Spades, engine.Hearts}[i%2]))
		deal[lastOfG+i] = run[i]
	}
	sorted := engine.Numbered(1)
	rest := slices.DeleteFunc(sorted[:], func(c engine.Card) bool { return slices.Contains(run, c) })
	copy(deal[stock+12:], rest[copy(deal[:lastOfG], rest):])
	p, err := engine.NewPosition(engine.Standard(1), deal)
	for _, card := range run[1:] {
		if err != nil || p.Apply(engine.Move{}) != nil || p.Apply(engine.Move{Card: card, To: 6}) != nil {
			t.Fatalf("cannot lay %v: %v", card, err)
		}
	}
	return view.PilesOf(&p), run
}

// crowded has more on its bars than any real table.
func crowded(table *view.Table) *view.View {
	v := &view.View{
		Title:       view.Plain("PRACTICE STANDARD"),
		MinutesLeft: 45,
		Body:        table,
		Status:      "Holding it. Press 5 or Space on a column, or else press its letter.",
		Commands: []view.Command{
			{Name: "draw", Keys: view.Enter, Label: "draw"},
			{Name: "left", Keys: "4", Group: "move"},
			{Name: "right", Keys: "6", Group: "move"},
		},
	}
	for _, figure := range []string{"Score 1,245", "Pass 12", "Time 12:00", "Moves 134"} {
		name, value, _ := strings.Cut(figure, " ")
		v.Figures = append(v.Figures, view.NewFigure(name, value))
	}
	for _, key := range []string{"5pick", "8stack", "0tap", "9safe", "-undo", "+hint:123", "Nend", "?help", "Qmenu"} {
		v.Commands = append(v.Commands, view.Command{Name: key[1:], Keys: key[:1], Label: key[1:]})
	}
	return v
}

func textAt(rows []string, at Point, cells int) string {
	row := []rune(rows[at.Y] + strings.Repeat(" ", at.X+cells))
	return string(row[at.X : at.X+cells])
}

func TestTheLongestColumnIsWholeAndCanBeClicked(t *testing.T) {
	piles, run := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		cells, rows := drawn(s, crowded(&view.Table{Piles: piles, Held: run, Cursor: &view.Spot{Pile: 6}}))
		if cols, tall := cells.Size(); cols >= s.Cols || tall != s.Rows {
			t.Errorf("the picture is %dx%d", cols, tall)
		}
		l := s.layout(&piles)
		for _, card := range run {
			at := l.place(card)
			if _, hit, _ := l.hit(at); hit != card || !strings.Contains(textAt(rows, at, 4), view.CardName(card)) {
				t.Fatalf("%v is not at %v, where a click finds %v:\n%s", card, at, hit, strings.Join(rows, "\n"))
			}
		}
	})
}

func TestCrowdedBarsKeepEveryFigureAndCommand(t *testing.T) {
	piles, _ := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		v := crowded(&view.Table{Piles: piles})
		_, rows := drawn(s, v)
		text := strings.Join(strings.Fields(strings.Join(rows, " ")), " ")
		for _, want := range []string{"Score 1,245", "Pass 12", "12:00", "134", "45 min", v.Status, "Q menu"} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in\n%s", want, strings.Join(rows, "\n"))
			}
		}
		terminal, clicked := showing(s, v), map[string]bool{}
		for at := range 2 * min(s.Cols, 100) {
			clicked[terminal.commandAt(v, point(at/2, s.Rows-1-at%2))] = true
		}
		for _, c := range v.Commands {
			if c.Group == "" && !clicked[c.Name] {
				t.Errorf("%s cannot be clicked in\n%s", c.Name, strings.Join(rows, "\n"))
			}
		}
	})
}

func TestMarksShowWithoutColour(t *testing.T) {
	piles, run := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		seen := map[string]string{}
		for name, table := range map[string]view.Table{
			"nothing": {},
			"held":    {Held: run[12:]},
			"moved":   {Marked: run[12:]},
			"target":  {Targets: []engine.Pile{1}},
			"cursor":  {Cursor: &view.Spot{Pile: 1}},
		} {
			table.Piles = piles
			_, rows := drawn(s, &view.View{Body: &table})
			text := strings.Join(rows, "\n")
			if other, same := seen[text]; same {
				t.Errorf("%s looks like %s", name, other)
			}
			seen[text] = name
		}
	})
}

func TestACardThatIsDraggedLeavesItsPlace(t *testing.T) {
	piles, run := longestColumn(t)
	ace, to := view.CardName(run[12]), point(12, 10)
	everySize(t, func(t *testing.T, s Style) {
		v := &view.View{Body: &view.Table{Piles: piles, Held: run[12:]}}
		terminal, home := showing(s, v), s.layout(&piles).place(run[12])
		terminal.mouse.drag = &drag{from: home, at: to}
		var cells ansi.Canvas
		terminal.Draw(&cells, v)
		if rows := rowsOf(&cells); !strings.Contains(textAt(rows, to, 4), ace) || strings.Contains(textAt(rows, home, 4), ace) {
			t.Errorf("the table is\n%s", strings.Join(rows, "\n"))
		}
	})
}

func TestLargeCourtsDifferBySuitInShape(t *testing.T) {
	d, seen := newDeck(Style{Charset: ansi.UTF8, Colors256: true}, largeCard), map[string]engine.Card{}
	for card := engine.NewCard(engine.Jack, engine.Clubs); int(card) < view.CardCount; card++ {
		picture := strings.Join(rowsOf(d.face(card, resting))[1:largeCard.h-1], "\n")
		if other, same := seen[picture]; same {
			t.Errorf("%v looks like %v", card, other)
		}
		seen[picture] = card
	}
}

// A tick sends only what the top line alone gives, so that must be what a whole frame would.
func TestTheTopLineAloneSendsWhatAWholeFrameWould(t *testing.T) {
	piles, _ := longestColumn(t)
	everySize(t, func(t *testing.T, s Style) {
		v := crowded(&view.Table{Piles: piles})
		v.Title, v.MinutesLeft = view.Plain("STANDARD"), 0
		terminal := showing(s, v)
		var cells ansi.Canvas
		var whole, top ansi.Renderer
		for _, r := range []*ansi.Renderer{&whole, &top} {
			r.Configure(ansi.Profile{Charset: s.Charset, Cols: s.Cols, Rows: s.Rows})
			terminal.Draw(&cells, v)
			r.Update(nil, &cells)
		}
		for _, time := range []string{"12:01", "12:01", "9:59", "100:00"} {
			v.Figures[2].Value.Text = time
			terminal.Draw(&cells, v)
			want := whole.Update(nil, &cells)
			if !terminal.DrawTopLine(&cells, v.TopLine()) {
				t.Fatalf("at %s the top line cannot be drawn alone", time)
			}
			if got, done := top.UpdateTop(nil, &cells); !done || string(got) != string(want) {
				t.Errorf("at %s it sends %q, not %q", time, got, want)
			}
		}
		terminal.Draw(&cells, v)
		if left := top.Update(nil, &cells); len(left) > 0 {
			t.Errorf("a whole frame afterwards sends %q", left)
		}
	})
}

func busyTable(t testing.TB) *view.View {
	piles, run := longestColumn(t)
	v := crowded(&view.Table{Piles: piles, Held: run[9:], Cursor: &view.Spot{Pile: 6}, Targets: []engine.Pile{1}})
	v.Commands = slices.Delete(v.Commands, 1, 3)
	return v
}

func BenchmarkDraw(b *testing.B) {
	v := busyTable(b)
	for _, size := range []Point{{40, 24}, {80, 24}, {160, 50}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			terminal := showing(Style{Cols: size.X, Rows: size.Y, Charset: ansi.CP437, Suits: true, Colors256: true}, v)
			cells := new(ansi.Canvas)
			b.ReportAllocs()
			for b.Loop() {
				terminal.Draw(cells, v)
			}
		})
	}
}

func TestDrawingTheTableAllocatesNothing(t *testing.T) {
	v, cells := busyTable(t), new(ansi.Canvas)
	everySize(t, func(t *testing.T, s Style) {
		terminal := showing(s, v)
		// Under the race detector a pool loses one canvas in four.
		fewest := math.Inf(1)
		for range 20 {
			fewest = min(fewest, testing.AllocsPerRun(1, func() { terminal.Draw(cells, v) }))
		}
		if fewest > 0 {
			t.Errorf("%v allocations", fewest)
		}
	})
}
