package game

import (
	"cmp"
	"fmt"
	"time"
)

// The terms of every league, whatever a member's own settings are.
const (
	LeaguePasses      = 5
	LeagueHints       = 3 // over all of a day's tries
	LeagueGamesPerDay = 5 // of Classic, for one player: the default allowance
)

// A Series is one of the things that a league plays for, day after day, week after
// week or month after month.
type Series struct {
	ID, Name string
	Board    Board
	// Deals is how many the hub hands out for a contest. With none, each BBS deals
	// its own, and a player's results are added up.
	Deals int
	// NewsDays is for how long after its end a contest is still news.
	NewsDays int
	// Score returns the figures of a LeagueResult, given one try or more.
	Score func([]LeagueTry) (figure, count int, refusal error)

	span  func(day time.Time) (first, last time.Time)
	title func(first Day) string

	// lines turns the results of a contest into a line for each player, in any order.
	lines   func([]LeagueResult) []LeagueLine
	compare func(a, b LeagueLine) int // negative if a is ahead
	// countFirst ranks a BBS by how many players it has, before their figures.
	countFirst bool

	// These make a Ranking of lines. The columns are over a line's Figure and Count.
	rule, bbsRule string
	columns       []Column
	rankedBy      []Measure
	figures       func(figure, count int) Figures
}

const bestThreeRule = "BBSes go by their best three players' points."

// AllSeries has them in the order in which they are shown.
var AllSeries = []*Series{LeagueDaily, LeagueWeek, LeagueMonth}

// LeagueDaily is the daily challenge.
var LeagueDaily = &Series{
	ID:       "daily",
	Name:     "Daily",
	Board:    Board{Mode: Daily, Draw: 1},
	Deals:    1,
	NewsDays: 2,
	Score:    scoreDaily,

	span:  func(day time.Time) (first, last time.Time) { return day, day },
	title: func(first Day) string { return "Daily of " + string(first) },

	lines:      lineEach,
	compare:    func(a, b LeagueLine) int { return a.Figure - b.Figure },
	countFirst: true,

	rule:     "Ranked by fewest moves over all the day's tries, counting undos and undone moves.",
	bbsRule:  "BBSes go by how many have won, up to three, then by their moves.",
	columns:  []Column{{Heading: "Moves", Measure: Moves}, {Heading: "Tries", Measure: Tries}},
	rankedBy: []Measure{Moves},
	figures: func(moves, tries int) Figures {
		return Figures{Moves: UnitMoves.Of(moves), Tries: UnitCount.Of(tries)}
	},
}

// LeagueWeek is the tournament, from Monday to Sunday.
var LeagueWeek = &Series{
	ID:       "tournament",
	Name:     "Tournament",
	Board:    Board{Mode: classicTournament, Draw: 3},
	Deals:    6,
	NewsDays: 7,
	Score:    scoreAttempt,

	span: func(day time.Time) (first, last time.Time) {
		sinceMonday := (int(day.Weekday()) + 6) % 7
		first = day.AddDate(0, 0, -sinceMonday)
		return first, first.AddDate(0, 0, 6)
	},
	title: func(first Day) string { return "Tournament of " + string(first) },

	lines:   tournamentLines,
	compare: func(a, b LeagueLine) int { return b.Figure - a.Figure },

	rule:     "A point on each deal for every entrant beaten, and half for a tie.",
	bbsRule:  bestThreeRule,
	columns:  tournamentColumns(),
	rankedBy: []Measure{Points},
	figures:  tournamentFigures,
}

// LeagueMonth is the month's games of Classic.
var LeagueMonth = &Series{
	ID:       "classic",
	Name:     "Classic",
	Board:    Board{Mode: Classic, Draw: 3},
	NewsDays: 14,
	Score:    scoreClassic,

	span: func(day time.Time) (first, last time.Time) {
		first = day.AddDate(0, 0, 1-day.Day())
		return first, first.AddDate(0, 1, -1)
	},
	title: func(first Day) string { return "Classic of " + first.Month().Name() },

	lines:   lineEach,
	compare: func(a, b LeagueLine) int { return cmp.Or(b.Figure-a.Figure, b.Count-a.Count) },

	rule:     fmt.Sprintf("Ranked by total points in each day's first %d games, then most wins.", LeagueGamesPerDay),
	bbsRule:  bestThreeRule,
	columns:  []Column{{Heading: "Points", Measure: Points}, {Heading: "Wins", Measure: Wins}},
	rankedBy: []Measure{Points, Wins},
	figures: func(points, wins int) Figures {
		return Figures{Points: UnitPoints.Of(points), Wins: UnitWins.Of(wins)}
	},
}
