package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

// printScores prints each board's lists, and its leaders' statistics.
func printScores(w io.Writer, s admin.Scores) error {
	var sections []string
	for _, b := range s.Boards {
		sections = append(sections, section(b.Board.Name(), b.All()...))
	}
	for _, t := range s.League.Tables {
		title := s.League.Name + ", " + t.Contest.Series.Name
		sections = append(sections, section(title, t.Players.Top(admin.ScoreLines), t.BBSes.Top(admin.ScoreLines)))
	}
	_, err := io.WriteString(w, strings.Join(sections, "\n"))
	return err
}

func section(title string, lists ...game.Ranking) string {
	text := ""
	for _, list := range lists {
		for i, row := range list.Rows {
			if i == 0 {
				text += fmt.Sprintf("  %-40s%s\n", list.Title, figures(list.Headings()))
			}
			text += fmt.Sprintf("  %8s  %-30s%s\n", row.Lead(), row.Name, figures(row.Figures.Under(list.Columns)))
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
	Fastest    *float64      `json:"fastest_seconds"`
	ShownAs    string        `json:"shown_as"`
}

func careerReports(careers game.Ranking) []careerReport {
	reports := []careerReport{}
	for _, row := range careers.Rows {
		reports = append(reports, careerReport{
			Player:     row.Player,
			Name:       row.BareName,
			Played:     row.Figures[game.Games].Value,
			Won:        row.Figures[game.Wins].Value,
			Streak:     row.Figures[game.Streak].Value,
			BestStreak: row.Figures[game.BestStreak].Value,
			BestScore:  row.Figures[game.Score].Value,
			Fastest:    numberOrNull(row.Figures[game.Time]),
			ShownAs:    row.Name,
		})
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

func standingReports(ranking game.Ranking) []standingReport {
	reports := []standingReport{}
	for _, row := range ranking.Rows {
		reports = append(reports, standingReport{
			Player:  row.Player,
			Name:    row.BareName,
			Period:  row.Period,
			Points:  row.Figures[game.Points].Value,
			Games:   row.Figures[game.Games].Value,
			Wins:    row.Figures[game.Wins].Value,
			Place:   row.Place,
			ShownAs: row.Name,
			Result:  row.Result,
			Moves:   row.Figures[game.Moves].Value,
		})
	}
	return reports
}

func newFinishReport(row game.Row) finishReport {
	return finishReport{
		Player:  row.Player,
		Name:    row.BareName,
		Tries:   row.Figures[game.Tries].Value,
		Score:   row.Figures[game.Score].Value,
		Seconds: row.Figures[game.Time].Value,
		Moves:   row.Figures[game.Moves].Value,
		Place:   row.Place,
		ShownAs: row.Name,
		Result:  row.Result,
	}
}

func printScoresJSON(w io.Writer, s admin.Scores) error {
	report := scoresReport{Name: s.Name, Day: s.Day, Today: []finishReport{}, League: newLeagueScoresReport(s.League)}
	for _, b := range s.Boards {
		report.Boards = append(report.Boards, boardReport{
			Board:     b.Board.ID(),
			Rule:      b.ThisMonth.Rule,
			Month:     standingReports(b.ThisMonth),
			AllTime:   standingReports(b.AllTime),
			Champions: standingReports(b.Champions),
			Careers:   careerReports(b.Careers),
		})
		for _, row := range b.Today.Rows {
			report.Today = append(report.Today, newFinishReport(row))
		}
	}
	return printJSON(w, report)
}
