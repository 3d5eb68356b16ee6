package admin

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
	Moves   *int     `json:"moves,omitempty"`
	Tries   *int     `json:"tries,omitempty"`
	Points  *float64 `json:"points,omitempty"`
	Played  *int     `json:"played,omitempty"`
	Wins    *int     `json:"wins,omitempty"`
	Players *int     `json:"players,omitempty"`
}

func newLeagueScoresReport(t league.Tables) *leagueScoresReport {
	if t.Name == "" {
		return nil
	}
	r := &leagueScoresReport{Name: t.Name, BBS: t.BBS}
	r.Daily, r.DailyBBSes = lineReports(t.Of(game.LeagueDaily), func(l game.LeagueLine) leagueLineReport {
		return leagueLineReport{Moves: &l.Figure, Tries: &l.Count}
	})
	r.Tournament, r.TournamentBBSes = lineReports(t.Of(game.LeagueWeek), func(l game.LeagueLine) leagueLineReport {
		return leagueLineReport{Points: new(float64(l.Figure) / 2), Played: &l.Count}
	})
	r.Classic, r.ClassicBBSes = lineReports(t.Of(game.LeagueMonth), func(l game.LeagueLine) leagueLineReport {
		return leagueLineReport{Points: new(float64(l.Figure)), Wins: &l.Count}
	})
	return r
}

func lineReports(t game.LeagueTable, figures func(game.LeagueLine) leagueLineReport) (players, bbses []leagueLineReport) {
	players, bbses = []leagueLineReport{}, []leagueLineReport{}
	for _, l := range t.Top() {
		r := figures(l)
		r.Place, r.Name, r.BBS = l.Place, l.Name, l.BBS
		players = append(players, r)
	}
	for _, l := range t.BBSes {
		r := figures(l)
		bbses = append(bbses, leagueLineReport{Place: l.Place, BBS: l.BBS, Moves: r.Moves, Points: r.Points, Players: &l.Count})
	}
	return players, bbses
}
