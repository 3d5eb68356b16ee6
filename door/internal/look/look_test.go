package look

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

func drawn(s Style, f *Frame) (*ansi.Canvas, []string) {
	var cells ansi.Canvas
	s.Draw(&cells, f)
	return &cells, strings.Split(string(cells.AppendLines(nil, ansi.UTF8, false)), "\r\n")
}

func everyKindOfFrame(t *testing.T) []*Frame {
	position, err := engine.NewPosition(engine.Standard(3), engine.Numbered(1))
	if err != nil {
		t.Fatal(err)
	}
	inks := ""
	for ink := body; ink < inkCount; ink++ {
		inks += ink.On("ink ")
	}
	_, held := position.Column(0)
	list := List{Ranking: game.Classic.Board(false).Ranking(game.AllTime, []game.Standing{{Place: 1, Name: "Ada", Points: 5}})}
	blocks := Stack{Text{inks}, Menu{Items: []Item{{'A', "Chosen", Aside.On("off")}}, Selected: 'A'}, Abreast{list, Sample{}}, Field{"Name", "Ada"}}
	keys := []Legend{Letter('A', "on"), {Cap: "B", Does: "off", Off: true}}
	return []*Frame{
		{Title: "T", Readings: []Reading{{"Score", "1"}}, Keys: keys, Body: &Cards{Position: position, Held: held, Cursor: &TalonSpot}},
		{Title: "T", Keys: keys, Body: Page{Banner: Title{Word: "Solitaire", Caption: "Caption"}, Blocks: blocks}},
		{Title: "T", Notice: "News", Message: "Sure?", Question: true, Body: Page{Banner: Verdict{&position, Text{inks}}}},
		{Body: &Cards{Position: position, Bounces: BounceSteps, Targets: []engine.Pile{6}}},
	}
}

// VTE and Alacritty draw bold in the colour that it has without.
func TestNothingVanishesWhereBoldDoesNotBrighten(t *testing.T) {
	check := func(what string, cells *ansi.Canvas) {
		cols, rows := cells.Size()
		for at := range cols * rows {
			if c := cells.At(at%cols, at/cols); c.Rune != ' ' && c.FG&^ansi.Bright == c.BG {
				t.Fatalf("%s: %q at %d,%d has colour %d on %d", what, c.Rune, at%cols, at/cols, c.FG, c.BG)
			}
		}
	}
	for _, theme := range Themes {
		for _, p := range plans {
			s := Style{Cols: p.cols, Rows: p.rows, Charset: ansi.CP437, Suits: true, Theme: theme.ID}
			for i, f := range everyKindOfFrame(t) {
				cells, _ := drawn(s, f)
				check(fmt.Sprintf("%s, %d columns, frame %d", theme.Name, p.cols, i), cells)
			}
			d := newDeck(s, p.card)
			for i := range int(poseCount) * cardCount {
				card := engine.Card(i % cardCount)
				check(fmt.Sprintf("%s, %v, %s", theme.Name, p.card, CardName(card)), d.face(card, pose(i/cardCount)))
			}
		}
	}
}

func TestNamesThatCannotBeShownStillDiffer(t *testing.T) {
	list := game.Ranking{Columns: []game.Column{{Heading: "Points", Measure: game.Points}}}
	for id, name := range []string{"Иван", "Олег", "世界", "\u3164", "\u2800"} {
		list.Rows = append(list.Rows, game.Row{Player: game.PlayerID(id + 1), Name: name, Figures: game.Figures{game.Points: game.UnitCount.Of(0)}})
	}
	for _, charset := range []ansi.Charset{ansi.ASCII, ansi.CP437, ansi.UTF8} {
		cells, _ := drawn(Style{Charset: charset}, &Frame{Body: Page{Blocks: Stack{List{Ranking: list}}}})
		seen := map[string]bool{"0": true}
		for _, row := range strings.Split(string(cells.AppendLines(nil, charset, false)), "\r\n")[3:8] {
			if row = strings.Trim(row, " │\u2800"); seen[row] {
				t.Errorf("charset %d: %q shows no player of its own", charset, row)
			}
			seen[row] = true
		}
	}
}

func TestASuitInANameIsNotSentWhereItWouldBeAControlCode(t *testing.T) {
	_, rows := drawn(Style{Charset: ansi.CP437}, &Frame{Readings: []Reading{{"Player", "♣♦♥♠"}}, Body: Page{}})
	if !strings.Contains(rows[0], "Player CDHS") {
		t.Errorf("the top line is %q", rows[0])
	}
}

func TestBlocksStandAbreastOnlyWhereThereIsRoom(t *testing.T) {
	pair := Abreast{Text{"left"}, Text{"right"}}
	if wide, narrow := pair.flow(Style{}, 75), pair.flow(Style{}, 74); len(wide) != 1 || len(narrow) != 3 {
		t.Errorf("they take %d rows with room and %d without", len(wide), len(narrow))
	}
}

func TestAClickFindsWhatIsDrawnThere(t *testing.T) {
	f := everyKindOfFrame(t)[1]
	_, rows := drawn(Style{}, f)
	for y, row := range rows[:len(rows)-2] {
		want := rune(0)
		if strings.Contains(row, "Chosen") {
			want = 'A'
		}
		if got := (Style{}).KeyAt(f, Point{10, y}); got != want {
			t.Errorf("a click on %q presses %q", row, got)
		}
	}
}

func TestANarrowWindowGetsATitlesShortWord(t *testing.T) {
	for _, cols := range []int{FewestCols, ColsAtFewestRows, 80} {
		show := func(title Title) string {
			_, rows := drawn(Style{Cols: cols, Charset: ansi.UTF8}, &Frame{Body: Page{Banner: title}})
			return strings.Join(rows, "\n")
		}
		got := show(Title{Word: "Tournament", Short: "Tourney"})
		if short := got == show(Title{Word: "Tourney"}); short != (cols < 80) {
			t.Errorf("at %d columns the title is\n%s", cols, got)
		}
	}
}

func TestBothKeysOfAPairCanBeClicked(t *testing.T) {
	f := &Frame{Body: Page{}, Keys: []Legend{{Cap: "8 2", Does: "ten", Key: '2'}}}
	for x, want := range map[int]rune{1: '8', 3: '2', 6: '2'} {
		if got := (Style{}).KeyAt(f, Point{x, ansi.Height - 1}); got != want {
			t.Errorf("a click in column %d presses %q", x, got)
		}
	}
}

func TestAQuestionTakesTheCursorFromAField(t *testing.T) {
	for _, p := range plans {
		for _, question := range []bool{false, true} {
			cells, _ := drawn(Style{Cols: p.cols, Rows: p.rows}, &Frame{Question: question, Body: Page{Blocks: Stack{Field{"Name", "Ada"}}}})
			if shown := strings.Contains(string(new(ansi.Renderer).Update(nil, cells)), "\x1b[?25h"); shown == question {
				t.Errorf("at %dx%d, with question %v, cursor shown %v", p.cols, p.rows, question, shown)
			}
		}
	}
}

func TestNoPointsEarnNoMedal(t *testing.T) {
	for _, c := range []struct {
		mode   *game.Mode
		period game.Period
		points int
		medal  bool
	}{
		{game.Classic, "2031-03", 100, true},
		{game.Classic, "2031-03", 0, false},
		{game.Standard, game.AllTime, -15, false},
		{game.Vegas, "2031-03", 0, false},
		{game.Vegas, game.AllTime, -7, true},
	} {
		list := c.mode.Board(false).Ranking(c.period, []game.Standing{{Name: "Ada", Place: 1, Period: c.period, Points: c.points}})
		cells, lines := drawn(Style{Charset: ansi.UTF8}, &Frame{Body: Page{Blocks: Stack{List{Ranking: list}}}})
		y := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, " 1  Ada") })
		if y < 0 {
			t.Fatalf("Ada has no place:\n%s", strings.Join(lines, "\n"))
		}
		x := slices.Index([]rune(lines[y]), '1')
		if medal := cells.At(x, y).BG != cells.At(x+3, y).BG; medal != c.medal {
			t.Errorf("%s, %s, %d points: medal is %v", c.mode.Name, c.period.Name(), c.points, medal)
		}
	}
}
