package door

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// scoreLines is how much of each table the sysop is shown.
const scoreLines = 25

// Scores prints the top of every board, and rewrites the bulletins.
func (d *Door) Scores(w io.Writer, format Format) error {
	boards, err := bulletin.Read(d.games, d.store, scoreLines)
	if err != nil {
		return err
	}
	if format == JSON {
		err = printJSON(w, newScoresReport(boards))
	} else {
		err = printScores(w, boards)
	}
	if err != nil {
		return err
	}
	return d.bulletins.Write()
}

// RemoveResult strikes the result with a number that [Player.Show] lists from
// the boards and its player's statistics, and tells w which it was. Prizes stay.
func (d *Door) RemoveResult(w io.Writer, number int64) error {
	r, err := d.store.RemoveResult(number)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no result %d: %q lists a player's results with their numbers", number, "soldoor players show")
	} else if err != nil {
		return err
	}
	d.log.Info("sysop removed a result", "player", r.Name, "game", r.Board, "score", r.Score)
	fmt.Fprintf(w, "Removed result %d: %s by %s in %s on %s.\n", number, play.Points(r.Board.Kind(), r.Score), r.Name, play.BoardName(r.Board), r.Day)
	return d.republish()
}

// republish follows a change that the sysop has made to the boards.
func (d *Door) republish() error {
	if err := d.bulletins.Write(); err != nil {
		d.log.Error("bulletins not written", "cause", err)
		return fmt.Errorf("the change is saved, but soldoor %w", err)
	}
	return nil
}

func printScores(w io.Writer, boards bulletin.Boards) error {
	const rowFormat = "  %8s  %-30s %11s %6s\n"
	var sections []string
	for _, rankings := range boards.Rankings {
		section := ""
		for _, t := range boards.Tables(rankings) {
			if len(t.Rows) > 0 {
				section += fmt.Sprintf("  %-40s %11s %6s\n", t.Title, t.Headings[0], t.Headings[1])
			}
			for _, row := range t.Rows {
				section += fmt.Sprintf(rowFormat, row.Label, row.Name, row.Figures[0], row.Figures[1])
			}
		}
		for i, c := range boards.Careers[rankings.Board] {
			if i == 0 {
				section += fmt.Sprintf("  %-32s %s\n", "Statistics", bulletin.CareerHeadings())
			}
			section += fmt.Sprintf("    %-30s %s\n", c.Name, c.Figures(rankings.Board))
		}
		if section == "" {
			section = "  Nobody yet.\n"
		}
		sections = append(sections, play.BoardName(rankings.Board)+"\n"+section)
	}
	_, err := io.WriteString(w, strings.Join(sections, "\n"))
	return err
}

type scoresReport struct {
	Name   string         `json:"name"`
	Day    store.Day      `json:"day"`
	Boards []boardReport  `json:"boards"`
	Today  []finishReport `json:"daily_today"`
}

type boardReport struct {
	Board     store.Board      `json:"board"`
	Month     []standingReport `json:"month"`
	AllTime   []standingReport `json:"all_time"`
	Champions []standingReport `json:"champions"`
	Careers   []careerReport   `json:"statistics"`
}

type careerReport struct {
	Player     store.PlayerID `json:"player"`
	Name       string         `json:"name"`
	Played     int            `json:"played"`
	Won        int            `json:"won"`
	Streak     int            `json:"streak"`
	BestStreak int            `json:"best_streak"`
	BestScore  int            `json:"best_score"`
	Fastest    *int           `json:"fastest_seconds"`
}

func careerReports(careers []bulletin.Career) []careerReport {
	reports := []careerReport{}
	for _, c := range careers {
		report := careerReport{c.Player, c.Name, c.Played, c.Won, c.Streak, c.BestStreak, c.BestScore, nil}
		if c.Won > 0 {
			report.Fastest = &c.Fastest
		}
		reports = append(reports, report)
	}
	return reports
}

type standingReport struct {
	Player store.PlayerID `json:"player"`
	Name   string         `json:"name"`
	Period store.Period   `json:"period"`
	Points int            `json:"points"`
	Games  int            `json:"games"`
	Wins   int            `json:"wins"`
}

type finishReport struct {
	Player  store.PlayerID `json:"player"`
	Name    string         `json:"name"`
	Tries   int            `json:"tries"`
	Score   int            `json:"score"`
	Seconds int            `json:"seconds"`
}

func newScoresReport(boards bulletin.Boards) scoresReport {
	standings := func(lines []store.Standing) []standingReport {
		report := []standingReport{}
		for _, s := range lines {
			report = append(report, standingReport{s.Player, s.Name, s.Period, s.Points, s.Games, s.Wins})
		}
		return report
	}
	report := scoresReport{Name: boards.Name, Day: store.DayOf(boards.Now), Today: []finishReport{}}
	for _, r := range boards.Rankings {
		report.Boards = append(report.Boards, boardReport{
			r.Board, standings(r.ThisMonth), standings(r.AllTime), standings(r.Champions), careerReports(boards.Careers[r.Board]),
		})
	}
	for _, r := range boards.Today {
		report.Today = append(report.Today, finishReport{r.Player, r.Name, r.Tries, r.Score, r.Seconds})
	}
	return report
}
