package game

import (
	"slices"
	"strconv"
)

// LeagueTopLines is how much of a table every member gets.
const LeagueTopLines = 100

// A LeagueTable is a contest's ranking. A hub sends it and a member stores it as JSON.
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
	whole, sent := t.Lines, 0 // how far into whole the lines reach
	t.Lines = nil
	for i, line := range whole {
		if own := line.BBS == bbs; !own && i >= LeagueTopLines {
			continue
		} else if !own {
			line.Player = 0
		}
		if line.Place-1 > sent {
			ahead := whole[line.Place-2]
			ahead.Player, ahead.Games = 0, nil
			t.Lines = append(t.Lines, ahead)
		}
		t.Lines, sent = append(t.Lines, line), i+1
	}
	return t
}

// Top returns the lines that every member has.
func (t LeagueTable) Top() []LeagueLine { return t.Lines[:min(len(t.Lines), LeagueTopLines)] }

// Shown returns the player's name with their BBS.
func (l LeagueLine) Shown() string { return l.Name + " (" + l.BBS + ")" }

// Row returns one of the table's lines in words.
func (t LeagueTable) Row(line LeagueLine) Row {
	figures := []string{t.Contest.Series.figure(line.Figure), Thousands(line.Count)}
	return Row{Label: strconv.Itoa(line.Place), Name: line.Shown(), Figures: figures, Scoreless: line.Figure == 0}
}

// List returns the top of the table in words.
func (t LeagueTable) List() List {
	list := List{Title: t.Contest.Title(), Headings: t.Contest.Series.headings}
	for _, line := range t.Top() {
		list.Rows = append(list.Rows, t.Row(line))
	}
	return list
}

// BBSList returns the BBSes' table in words.
func (t LeagueTable) BBSList() List {
	series := t.Contest.Series
	list := List{Title: "BBSes", Headings: series.headings[:1:1]}
	if series.countFirst {
		list.Headings = append(list.Headings, "Won")
	}
	for _, line := range t.BBSes {
		row := t.Row(line)
		row.Name, row.Figures = line.BBS, row.Figures[:len(list.Headings)]
		list.Rows = append(list.Rows, row)
	}
	return list
}

// Gap returns how far the line at an index is behind the next better place, in the
// first figure that differs, and whose that is. Both are empty for a leader.
func (t LeagueTable) Gap(index int) (gap, ahead string) {
	own, series := t.Lines[index], t.Contest.Series
	for _, line := range slices.Backward(t.Lines[:index]) {
		switch by := max(line.Figure-own.Figure, own.Figure-line.Figure); {
		case line.Place == own.Place:
		case by == 0:
			return Plural(line.Count-own.Count, "win", "wins"), line.Shown()
		default:
			return series.InWords(by), line.Shown()
		}
	}
	return "", ""
}
