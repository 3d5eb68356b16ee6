package admin

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/game"
)

// PrintText prints each board's lists, and its leaders' statistics.
func (s Scores) PrintText(w io.Writer) error {
	var sections []string
	for _, b := range s.Boards {
		sections = append(sections, section(b.Board.Name(), append(b.Lists(), game.CareerList(b.Board, b.Careers))...))
	}
	for _, t := range s.League.Tables {
		sections = append(sections, section(s.League.Name+", "+t.Contest.Series.Name, t.List().Top(scoreLines), t.BBSList().Top(scoreLines)))
	}
	_, err := io.WriteString(w, strings.Join(sections, "\n"))
	return err
}

func section(title string, lists ...game.List) string {
	text := ""
	for _, list := range lists {
		for i, row := range list.Rows {
			if i == 0 {
				text += fmt.Sprintf("  %-40s%s\n", list.Title, figures(list.Headings))
			}
			text += fmt.Sprintf("  %8s  %-30s%s\n", row.Label, row.Name, figures(row.Figures))
		}
	}
	return title + "\n" + cmp.Or(text, "  Nobody yet.\n")
}

func figures(words []string) (line string) {
	for _, word := range words {
		line += fmt.Sprintf(" %9s", word)
	}
	return line
}

type scoresReport struct {
	Name   string              `json:"name"`
	Day    game.Day            `json:"day"`
	Boards []boardReport       `json:"boards"`
	Today  []finishReport      `json:"daily_today"`
	League *leagueScoresReport `json:"league"`
}

type boardReport struct {
	Board     string           `json:"board"`
	Rule      string           `json:"rule"`
	Month     []standingReport `json:"month"`
	AllTime   []standingReport `json:"all_time"`
	Champions []standingReport `json:"champions"`
	Careers   []careerReport   `json:"statistics"`
}

type careerReport struct {
	Player     game.PlayerID `json:"player"`
	Name       string        `json:"name"`
	Played     int           `json:"played"`
	Won        int           `json:"won"`
	Streak     int           `json:"streak"`
	BestStreak int           `json:"best_streak"`
	BestScore  int           `json:"best_score"`
	Fastest    *int          `json:"fastest_seconds"`
	ShownAs    string        `json:"shown_as"`
}

func careerReports(careers []game.Career) []careerReport {
	reports := []careerReport{}
	for _, c := range careers {
		report := careerReport{c.Player, c.BareName, c.Played, c.Won, c.Streak, c.BestStreak, c.BestScore, nil, c.Name}
		if c.Won > 0 {
			report.Fastest = &c.Fastest
		}
		reports = append(reports, report)
	}
	return reports
}

type standingReport struct {
	Player  game.PlayerID `json:"player"`
	Name    string        `json:"name"`
	Period  game.Period   `json:"period"`
	Points  int           `json:"points"`
	Games   int           `json:"games"`
	Wins    int           `json:"wins"`
	Place   int           `json:"place"`
	ShownAs string        `json:"shown_as"`
	Result  int64         `json:"result"`
	Moves   int           `json:"moves,omitempty"`
}

type finishReport struct {
	Player  game.PlayerID `json:"player"`
	Name    string        `json:"name"`
	Tries   int           `json:"tries"`
	Score   int           `json:"score"`
	Seconds int           `json:"seconds"`
	Moves   int           `json:"moves"`
	Place   int           `json:"place"`
	ShownAs string        `json:"shown_as"`
	Result  int64         `json:"result"`
}

func standingReports(board game.Board, lines []game.Standing) []standingReport {
	reports := []standingReport{}
	for _, s := range lines {
		reports = append(reports, standingReport{s.Player, s.BareName, s.Period, s.Points, s.Games, s.Wins, s.Place, s.Name, s.Game, board.Moves(s)})
	}
	return reports
}

// PrintJSON prints the boards for a script.
func (s Scores) PrintJSON(w io.Writer) error {
	report := scoresReport{Name: s.Name, Day: s.Day, Today: []finishReport{}, League: newLeagueScoresReport(s.League)}
	for _, b := range s.Boards {
		report.Boards = append(report.Boards, boardReport{
			b.Board.ID(), b.Board.Rule(b.Day.Month()),
			standingReports(b.Board, b.ThisMonth), standingReports(b.Board, b.AllTime), standingReports(b.Board, b.Champions), careerReports(b.Careers),
		})
		for i, r := range b.Today {
			report.Today = append(report.Today, finishReport{r.Player, r.BareName, r.Tries, r.Score, r.Seconds, r.DayMoves, game.FinishPlace(b.Today, i), r.Name, r.ID})
		}
	}
	return printJSON(w, report)
}
