package bulletin

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"soldoor/door/internal/game"
)

var update = flag.Bool("update", false, "rewrite the bulletins in testdata")

func (s *site) files() []file {
	boards, err := s.read()
	must(s.t, err)
	return boards.files()
}

func TestFullBoardsLookAsBefore(t *testing.T) {
	s := newSite(t, christmas)
	s.crowd()
	must(t, s.keep(s.read).Write())
	names := []string{"summary.ans", "summary.asc", "champions.asc", "statistics.asc", "vegas3.asc", "daily.asc"}
	for _, name := range names {
		golden := filepath.Join("testdata", name)
		if *update {
			must(t, os.WriteFile(golden, []byte(s.file(name)), 0o644))
		}
		want, err := os.ReadFile(golden)
		must(t, err)
		if got := s.file(name); got != string(want) {
			t.Errorf("%s is now:\n%s", name, got)
		}
	}
}

var (
	colours = regexp.MustCompile("\x1b\\[([01]|[34][0-7])(;([01]|[34][0-7]))*m")
	codes   = regexp.MustCompile("[\x00-\x1f\x7f@|%^~`{}\\\\]")
)

// checkFit fails unless a file is one screenful with nothing for a host to expand.
func checkFit(t rapid.TB, f file) {
	text := f.content
	if strings.HasSuffix(f.name, ".ans") {
		text = colours.ReplaceAllString(text, "")
	}
	rows := strings.Split(text, "\r\n")
	if len(rows) != 23 || rows[22] != "" {
		t.Fatalf("%s has %d lines, not 22", f.name, len(rows)-1)
	}
	for _, row := range rows {
		if len(row) > 79 || codes.MatchString(row) || strings.IndexByte(row, 0xff) >= 0 {
			t.Fatalf("%s has the line %q", f.name, row)
		}
	}
}

func TestNoNameOrFigureBreaksABulletin(t *testing.T) {
	awkward := rapid.SampledFrom(
		[]string{
			"@NAME@",
			"|07",
			"\x01r",
			"\x1b[2J",
			"♥♦♣♠",
			"¦07┆07",
			"%UN",
			"\r\n",
			"\x1a",
			"\u00a0",
			"＠",
			"世界",
			strings.Repeat("W", 30),
		},
	)
	name := rapid.OneOf(awkward, rapid.String())
	rapid.Check(t, func(t *rapid.T) {
		figure := rapid.IntRange(math.MinInt32, math.MaxInt32)
		line := []game.Standing{
			{
				Name:   name.Draw(t, "name"),
				Period: "2026-11",
				Points: figure.Draw(t, "points"),
				Wins:   figure.Draw(t, "wins"),
			},
		}
		e := edition{name: name.Draw(t, "installation"), now: christmas()}
		e.news = []game.News{
			{
				Text:  game.Mention(1) + " says " + name.Draw(t, "remark"),
				Names: map[game.PlayerID]string{1: line[0].Name},
			},
		}
		for _, board := range []game.Board{classic, game.Vegas.Board(true), daily} {
			statistics := game.Statistics{Played: line[0].Wins, BestScore: line[0].Points}
			e.boards = append(e.boards, game.Leaders{
				Board:     board,
				Today:     game.DayRanking("Today", []game.Result{{Name: line[0].Name, RankedWon: true}}),
				ThisMonth: board.Ranking("2026-12", line),
				AllTime:   board.Ranking(game.AllTime, line),
				Champions: board.ChampionRanking(line),
				Careers: game.Careers().
					Placed([]game.Row{{Name: line[0].Name, Figures: statistics.Figures(board.Mode)}}),
			})
		}
		for _, f := range e.files() {
			checkFit(t, f)
		}
	})
}

func TestNamesKeepAllButTheirCodes(t *testing.T) {
	s := newSite(t, christmas)
	s.score("@NAME@ |07Zoë♣", classic, "2026-12-01", 16_200)
	must(t, s.keep(s.read).Write())
	s.shows("classic.asc", "1 _NAME_ _07Zo\x89_ 16,200 1")
}

func TestEveryChoiceOfGamesFits(t *testing.T) {
	s := newSite(t, christmas)
	s.crowd()
	c := s.Settings.Config()
	for on := 1; on < 16; on++ {
		c.Classic.Enabled = on&1 != 0
		c.Standard.Enabled = on&2 != 0
		c.Vegas.Enabled = on&4 != 0
		c.Daily.Enabled = on&8 != 0
		files := s.files()
		if want := 2 * (6 + len(s.Settings.Boards())); len(files) != want {
			t.Errorf("choice %04b gives %d files, not %d", on, len(files), want)
		}
		for _, f := range files {
			checkFit(t, f)
			for _, board := range s.Settings.Boards() {
				if strings.HasPrefix(f.name, "summary") && !strings.Contains(f.content, board.Name()) {
					t.Errorf("%s lacks %s", f.name, board.ID())
				}
			}
		}
	}
}

func TestColourAndPlainAgreeOnATerminal(t *testing.T) {
	s := newSite(t, christmas)
	s.crowd()
	const bodyTop, footerRow = 6, 21 // only the banner and the footer differ
	body := func(f file) string {
		terminal := vt.NewEmulator(80, 24)
		text, err := charmap.CodePage437.NewDecoder().String(f.content)
		must(t, err)
		_, err = terminal.WriteString(text)
		must(t, err)
		rows := strings.Split(terminal.String(), "\n")[bodyTop:footerRow]
		return strings.NewReplacer("│", "", "─", "", "┌", "", "┐", "", "└", "", "┘", "", "-", "", " ", "").
			Replace(strings.Join(rows, "\n"))
	}
	files := s.files()
	for i := 0; i < len(files); i += 2 {
		ofEvents := files[i].name == "tournament.ans" || files[i].name == "races.ans" // the crowd has played none
		colour, plain := body(files[i]), body(files[i+1])
		if colour != plain || !strings.Contains(plain, "Zoë") && !ofEvents {
			t.Errorf("%s shows\n%s\nand %s shows\n%s", files[i].name, colour, files[i+1].name, plain)
		}
	}
}
