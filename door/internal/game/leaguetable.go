package game

import "slices"

// LeagueTopLines is how much of a table every member gets.
const LeagueTopLines = 100

// A LeagueTable is a contest's ranking as a hub sends it and a member stores it.
type LeagueTable struct {
	Contest Contest      `json:"contest"`
	Stamp   int64        `json:"stamp"`   // changes whenever the table does
	Players int          `json:"players"` // on the whole of it
	Lines   []LeagueLine `json:"lines"`
	BBSes   []LeagueLine `json:"bbses"` // whose Count is the players that were added up
}

// A LeagueLine is a player's or a BBS's. Its figures are those under the series' headings.
type LeagueLine struct {
	Place  int            `json:"place"`
	Name   string         `json:"name,omitempty"`
	BBS    string         `json:"bbs"`
	Figure int            `json:"figure"`
	Count  int            `json:"count"`
	Player Tag            `json:"player,omitempty"` // only a player's own BBS is told
	Games  []LeagueGameID `json:"games,omitempty"`
}

// For returns what a BBS gets of a whole table: the top, and below that its own
// players, each after the line that they have next to pass.
func (t LeagueTable) For(bbs string) LeagueTable {
	whole := t.Lines
	reached := 0 // how far into whole the lines go
	t.Lines = nil
	for i, line := range whole {
		if line.BBS != bbs && i >= LeagueTopLines {
			continue
		}
		if line.BBS != bbs {
			line.Player = 0
		}
		if better := line.Place - 1; better > reached {
			ahead := whole[better-1]
			ahead.Player = 0
			ahead.Games = nil
			t.Lines = append(t.Lines, ahead)
		}
		t.Lines = append(t.Lines, line)
		reached = i + 1
	}
	return t
}

// Ranking returns the top of the table, which every member has.
func (t LeagueTable) Ranking() Ranking { return t.rankingOf(LeagueTopLines) }

// rankingOf returns that of the table's first lines.
func (t LeagueTable) rankingOf(lines int) Ranking {
	series := t.Contest.Series
	ranking := Ranking{
		Title:    t.Contest.Title(),
		Rule:     series.rule,
		Columns:  series.columns,
		RankedBy: series.rankedBy,
	}
	for _, line := range t.Lines[:min(len(t.Lines), lines)] {
		ranking.Rows = append(ranking.Rows, Row{
			Place:       line.Place,
			Name:        line.Name + " (" + line.BBS + ")",
			BareName:    line.Name,
			BBS:         line.BBS,
			Figures:     series.figures(line.Figure, line.Count),
			Scoreless:   line.Figure == 0,
			LeagueGames: line.Games,
		})
	}
	return ranking.withoutEmptyPlaces()
}

// Winners returns the rows in first place, however many they are.
func (t LeagueTable) Winners() []Row { return t.rankingOf(len(t.Lines)).Winners() }

// Measure returns what the series' players and BBSes have added up.
func (s *Series) Measure() Measure { return s.rankedBy[0] }

// BBSRanking returns the table's BBSes.
func (t LeagueTable) BBSRanking() Ranking {
	series := t.Contest.Series
	measure := series.Measure()
	ranking := Ranking{
		Title:    "BBSes",
		Rule:     series.bbsRule,
		Columns:  []Column{series.columns[0]},
		RankedBy: []Measure{measure},
	}
	if series.countFirst {
		ranking.Columns = append(ranking.Columns, Column{Heading: "Won", Measure: Players})
		ranking.RankedBy = []Measure{Players, measure}
	}
	for _, line := range t.BBSes {
		row := Row{Place: line.Place, Name: line.BBS, BBS: line.BBS, Scoreless: line.Figure == 0}
		row.Figures[measure] = series.figures(line.Figure, 0)[measure]
		row.Figures[Players] = UnitCount.Of(line.Count)
		ranking.Rows = append(ranking.Rows, row)
	}
	return ranking.withoutEmptyPlaces()
}

// RankingFor is Ranking with where a player of this BBS stands, who has a tag in the league.
func (t LeagueTable) RankingFor(player PlayerID, tag Tag) Ranking {
	own := slices.IndexFunc(t.Lines, func(line LeagueLine) bool { return line.Player == tag })
	if own < 0 {
		return t.Ranking()
	}
	ranking := t.rankingOf(max(LeagueTopLines, own+1))
	ranking.Rows[own].Player = player
	ranking = ranking.withOwnAt(own)
	ranking.Own.Among = t.Players
	return ranking.Top(LeagueTopLines)
}

// BBSRankingFor is BBSRanking in which the row of a player's BBS is their own.
func (t LeagueTable) BBSRankingFor(player PlayerID, bbs string) Ranking {
	ranking := t.BBSRanking()
	own := slices.IndexFunc(ranking.Rows, func(row Row) bool { return row.BBS == bbs })
	if own < 0 {
		return ranking
	}
	ranking.Rows[own].Player = player
	return ranking.withOwnAt(own)
}
