package cli

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
)

type leagueScoresReport struct {
	Name            string             `json:"name"`
	BBS             string             `json:"bbs"`
	Daily           []leagueLineReport `json:"daily_today"`
	DailyBBSes      []leagueLineReport `json:"daily_bbses"`
	Tournament      []leagueLineReport `json:"tournament"`
	TournamentBBSes []leagueLineReport `json:"tournament_bbses"`
	Classic         []leagueLineReport `json:"classic"`
	ClassicBBSes    []leagueLineReport `json:"classic_bbses"`
}

// A leagueLineReport has those of its figures that its table has.
type leagueLineReport struct {
	Place   int      `json:"place"`
	Name    string   `json:"name,omitempty"`
	BBS     string   `json:"bbs"`
	Moves   *float64 `json:"moves,omitempty"`
	Tries   *float64 `json:"tries,omitempty"`
	Points  *float64 `json:"points,omitempty"`
	Played  *float64 `json:"played,omitempty"`
	Wins    *float64 `json:"wins,omitempty"`
	Players *float64 `json:"players,omitempty"`
}

func newLeagueScoresReport(t league.Tables) *leagueScoresReport {
	if t.Name == "" {
		return nil
	}
	daily, week, month := t.Of(game.LeagueDaily), t.Of(game.LeagueWeek), t.Of(game.LeagueMonth)
	return &leagueScoresReport{
		Name:            t.Name,
		BBS:             t.BBS,
		Daily:           leagueLineReports(daily.Players),
		DailyBBSes:      leagueLineReports(daily.BBSes),
		Tournament:      leagueLineReports(week.Players),
		TournamentBBSes: leagueLineReports(week.BBSes),
		Classic:         leagueLineReports(month.Players),
		ClassicBBSes:    leagueLineReports(month.BBSes),
	}
}

func leagueLineReports(ranking game.Ranking) []leagueLineReport {
	reports := []leagueLineReport{}
	for _, row := range ranking.Rows {
		reports = append(reports, leagueLineReport{
			Place:   row.Place,
			Name:    row.BareName,
			BBS:     row.BBS,
			Moves:   numberOrNull(row.Figures[game.Moves]),
			Tries:   numberOrNull(row.Figures[game.Tries]),
			Points:  numberOrNull(row.Figures[game.Points]),
			Played:  numberOrNull(row.Figures[game.Games]),
			Wins:    numberOrNull(row.Figures[game.Wins]),
			Players: numberOrNull(row.Figures[game.Players]),
		})
	}
	return reports
}

func numberOrNull(figure game.Figure) *float64 {
	if !figure.Exists() {
		return nil
	}
	return new(figure.Number())
}
