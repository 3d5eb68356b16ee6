package look

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// showing returns a terminal that draws a view in a style.
func showing(s Style, v *view.View) *Terminal {
	t := NewTerminal(nil)
	t.SetFacts(Facts{ANSI: true, Cols: s.Cols, Rows: s.Rows, Charset: s.Charset, Suits: s.Suits, Colors256: s.Colors256})
	v.Looks = view.Looks{Theme: s.Theme, Mirrored: s.Mirrored}
	t.Follow(v)
	return t
}

func rowsOf(cells *ansi.Canvas) []string {
	return strings.Split(string(cells.AppendLines(nil, ansi.UTF8, false)), "\r\n")
}

func drawn(s Style, v *view.View) (*ansi.Canvas, []string) {
	var cells ansi.Canvas
	showing(s, v).Draw(&cells, v)
	return &cells, rowsOf(&cells)
}

func pageView(blocks ...view.Block) *view.View { return &view.View{Body: view.NewPage(blocks...)} }

func everyKindOfView(t *testing.T) []*view.View {
	position, err := engine.NewPosition(engine.Standard(3), engine.Numbered(1))
	if err != nil {
		t.Fatal(err)
	}
	var tones view.Text
	for tone := range view.Tone(len(inksOfTones)) {
		tones = tones.In(tone, "ink ")
	}
	piles := view.PilesOf(&position)
	standings := []game.Standing{{Place: 1, Name: "Ada", Points: 5}}
	commands := []view.Command{{Name: "on", Keys: "A", Label: "on"}, {Name: "off", Keys: "B", Label: "off", Off: true}}
	page := view.NewPage(
		tones,
		view.Menu{Items: []view.Item{{Command: commands[0], Name: view.Plain("Chosen"), State: view.Aside("off")}}},
		view.Beside{view.Ranking{Ranking: game.Classic.Board(false).Ranking(game.AllTime, standings)}, view.SampleCards{}},
		&view.Form{Label: "Name", Text: "Ada"},
	)
	page.Banner = view.Masthead{Word: "Solitaire", Caption: "Caption"}
	title := view.Plain("T")
	return []*view.View{{
		Title:    title,
		Figures:  []view.Figure{view.NewFigure("Score", "1")},
		Commands: commands,
		Body:     &view.Table{Piles: piles, Held: piles.Columns[0].FaceUp, Cursor: &view.TalonSpot},
	}, {
		Title:    title,
		Commands: commands,
		Body:     page,
	}, {
		Title:    title,
		Notice:   view.Notice{Message: view.Message{Text: view.Plain("News")}},
		Question: &view.Question{Text: "Sure?"},
		Body:     &view.Page{Banner: view.NewVerdict(&position, tones)},
	}, {
		Body: &view.Table{Piles: piles, Celebration: view.CelebrationSteps, Targets: []engine.Pile{6}},
	}}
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
	for _, theme := range view.Themes {
		for _, p := range plans {
			s := Style{Cols: p.cols, Rows: p.rows, Charset: ansi.CP437, Suits: true, Theme: theme.ID}
			for i, v := range everyKindOfView(t) {
				cells, _ := drawn(s, v)
				check(fmt.Sprintf("%s, %d columns, view %d", theme.Name, p.cols, i), cells)
			}
			d := newDeck(s, p.card)
			for i := range int(poseCount) * view.CardCount {
				card := engine.Card(i % view.CardCount)
				check(fmt.Sprintf("%s, %v, %s", theme.Name, p.card, view.CardName(card)), d.face(card, pose(i/view.CardCount)))
			}
		}
	}
}

func TestNamesThatCannotBeShownStillDiffer(t *testing.T) {
	ranking := game.Ranking{Columns: []game.Column{{Heading: "Points", Measure: game.Points}}}
	for id, name := range []string{"Иван", "Олег", "世界", "\u3164", "\u2800"} {
		row := game.Row{Player: game.PlayerID(id + 1), Name: name, Figures: game.Figures{game.Points: game.UnitCount.Of(0)}}
		ranking.Rows = append(ranking.Rows, row)
	}
	for _, charset := range []ansi.Charset{ansi.ASCII, ansi.CP437, ansi.UTF8} {
		cells, _ := drawn(Style{Charset: charset}, pageView(view.Ranking{Ranking: ranking}))
		seen := map[string]bool{"0": true}
		for _, row := range strings.Split(string(cells.AppendLines(nil, charset, false)), "\r\n")[3:8] {
			row = strings.Trim(row, " │\u2800")
			if seen[row] {
				t.Errorf("charset %d: %q shows no player of its own", charset, row)
			}
			seen[row] = true
		}
	}
}

func TestASuitInANameIsNotSentWhereItWouldBeAControlCode(t *testing.T) {
	v := pageView()
	v.Figures = []view.Figure{view.NewFigure("Player", "♣♦♥♠")}
	if _, rows := drawn(Style{Charset: ansi.CP437}, v); !strings.Contains(rows[0], "Player CDHS") {
		t.Errorf("the top line is %q", rows[0])
	}
}

func TestControlCodesInAViewChangeNoColour(t *testing.T) {
	show := func(words string) *ansi.Canvas {
		v := pageView(view.Plain(words), view.Facts{Title: words}, view.Notes{Items: []view.Note{{Text: view.Plain(words)}}})
		v.Title, v.Status = view.Plain(words), words
		cells, _ := drawn(Style{Charset: ansi.UTF8}, v)
		return cells
	}
	got, want := show("A\x08d\x1ba").AppendLines(nil, ansi.UTF8, true), show("Ada").AppendLines(nil, ansi.UTF8, true)
	if string(got) != string(want) {
		t.Errorf("got %q", got)
	}
}

func TestBlocksStandSideBySideOnlyWhereThereIsRoom(t *testing.T) {
	pair := view.Beside{view.Plain("left"), view.Plain("right")}
	if wide, narrow := (flow{}).block(pair, 75), (flow{}).block(pair, 74); len(wide) != 1 || len(narrow) != 3 {
		t.Errorf("they take %d rows with room and %d without", len(wide), len(narrow))
	}
}

func TestAClickFindsWhatIsDrawnThere(t *testing.T) {
	v := everyKindOfView(t)[1]
	_, rows := drawn(Style{}, v)
	for y, row := range rows[:len(rows)-2] {
		want := ""
		if strings.Contains(row, "Chosen") {
			want = "on"
		}
		if got := showing(Style{}, v).commandAt(v, point(10, y)); got != want {
			t.Errorf("a click on %q gives %q", row, got)
		}
	}
}

func TestANarrowWindowGetsAMastheadsShortWord(t *testing.T) {
	for _, cols := range []int{fewestCols, colsAtFewestRows, 80} {
		show := func(masthead view.Masthead) string {
			_, rows := drawn(Style{Cols: cols, Charset: ansi.UTF8}, &view.View{Body: &view.Page{Banner: masthead}})
			return strings.Join(rows, "\n")
		}
		got := show(view.Masthead{Word: "Tournament", Short: "Tourney"})
		if short := got == show(view.Masthead{Word: "Tourney"}); short != (cols < 80) {
			t.Errorf("at %d columns the masthead is\n%s", cols, got)
		}
	}
}

func TestASmallWindowIsToldWhyItHasNoCards(t *testing.T) {
	terminal := showing(Style{Cols: 70, Rows: 19}, pageView())
	if !terminal.Style().Plain || !strings.Contains(terminal.TooSmall(), "53x20") {
		t.Errorf("the style is %+v, and the words are %q", terminal.Style(), terminal.TooSmall())
	}
}

func TestBothKeysOfAPairCanBeClicked(t *testing.T) {
	v := pageView()
	v.Commands = []view.Command{{Name: "up", Keys: "8", Group: "ten"}, {Name: "down", Keys: "2", Group: "ten", Leads: true}}
	for x, want := range map[int]string{1: "up", 3: "down", 6: "down"} {
		if got := showing(Style{}, v).commandAt(v, point(x, ansi.Height-1)); got != want {
			t.Errorf("a click in column %d gives %q", x, got)
		}
	}
}

func TestAQuestionTakesTheCursorFromAField(t *testing.T) {
	for _, p := range plans {
		for _, question := range []*view.Question{nil, {Text: "Sure?"}} {
			v := pageView(&view.Form{Label: "Name", Text: "Ada"})
			v.Question = question
			cells, _ := drawn(Style{Cols: p.cols, Rows: p.rows}, v)
			if shown := strings.Contains(string(new(ansi.Renderer).Update(nil, cells)), "\x1b[?25h"); shown != (question == nil) {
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
		{game.Vegas, game.AllTime, -7, false},
		{game.Vegas, game.AllTime, 7, true},
	} {
		standings := []game.Standing{{Name: "Ada", Place: 1, Period: c.period, Points: c.points}}
		ranking := view.Ranking{Ranking: c.mode.Board(false).Ranking(c.period, standings)}
		cells, lines := drawn(Style{Charset: ansi.UTF8}, pageView(ranking))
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
