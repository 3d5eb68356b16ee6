package game

import (
	"cmp"
	"fmt"
	"strings"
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
	NewsDays      int
	Rule, BBSRule string
	// Score returns the figures of a LeagueResult, given one try or more.
	Score func([]LeagueTry) (figure, count int, refusal error)

	span  func(day time.Time) (first, last time.Time)
	title func(first Day) string
	// lines turns the results of a contest into a line for each player, in any order.
	lines    func([]LeagueResult) []LeagueLine
	compare  func(a, b LeagueLine) int // negative if a is ahead
	headings []string                  // over a line's Figure and Count
	figure   func(int) string
	unit     [2]string // of the figure: one, and many
	// countFirst ranks a BBS by how many players it has, before their figures.
	countFirst bool
}

// The series.
var (
	LeagueDaily = &Series{
		ID: "daily", Name: "Daily", Board: Board{Daily, 1}, Deals: 1, NewsDays: 2, Score: scoreDaily,
		Rule:    "Ranked by fewest moves over all the day's tries, counting undos and undone moves.",
		BBSRule: "BBSes go by how many have won, up to three, then by their moves.",
		span:    func(day time.Time) (first, last time.Time) { return day, day },
		title:   func(first Day) string { return "Daily of " + string(first) },
		lines:   lineEach, compare: func(a, b LeagueLine) int { return a.Figure - b.Figure },
		headings: []string{"Moves", "Tries"}, figure: Thousands, unit: [2]string{"move", "moves"}, countFirst: true,
	}
	LeagueWeek = &Series{
		ID: "tournament", Name: "Tournament", Board: Board{classicTournament, 3}, Deals: 6, NewsDays: 7, Score: scoreAttempt,
		Rule:    "A point on each deal for every entrant beaten, and half for a tie.",
		BBSRule: "BBSes go by their best three players' points.",
		span: func(day time.Time) (first, last time.Time) {
			first = day.AddDate(0, 0, -(int(day.Weekday())+6)%7)
			return first, first.AddDate(0, 0, 6)
		},
		title: func(first Day) string { return "Tournament of " + string(first) },
		lines: tournamentLines, compare: func(a, b LeagueLine) int { return b.Figure - a.Figure },
		headings: []string{"Points", "Played"}, figure: Halves, unit: [2]string{"point", "points"},
	}
	LeagueMonth = &Series{
		ID: "classic", Name: "Classic", Board: Board{Classic, 3}, NewsDays: 14, Score: scoreClassic,
		Rule:    fmt.Sprintf("Ranked by total points in each day's first %d games, then most wins.", LeagueGamesPerDay),
		BBSRule: "BBSes go by their best three players' points.",
		span: func(day time.Time) (first, last time.Time) {
			first = day.AddDate(0, 0, 1-day.Day())
			return first, first.AddDate(0, 1, -1)
		},
		title: func(first Day) string { return "Classic of " + first.Month().Name() },
		lines: lineEach, compare: func(a, b LeagueLine) int { return cmp.Or(b.Figure-a.Figure, b.Count-a.Count) },
		headings: []string{"Points", "Wins"}, figure: Thousands, unit: [2]string{"point", "points"},
	}

	AllSeries = []*Series{LeagueDaily, LeagueWeek, LeagueMonth}
)

// InWords returns a line's Figure with its unit.
func (s *Series) InWords(figure int) string {
	if s.figure(figure) == "1" {
		return "1 " + s.unit[0]
	}
	return s.figure(figure) + " " + s.unit[1]
}

// A Contest is one day, week or month of a series. Each has a table.
type Contest struct {
	Series *Series
	First  Day
}

// On returns the contest that a day belongs to.
func (s *Series) On(day Day) Contest {
	first, _ := s.span(day.date())
	return Contest{s, DayOf(first)}
}

// Last returns the contest's last day.
func (c Contest) Last() Day {
	_, last := c.Series.span(c.First.date())
	return DayOf(last)
}

// Previous returns the contest before this one in its series.
func (c Contest) Previous() Contest { return c.Series.On(c.First.Plus(-1)) }

// Title returns words such as "Daily of 2026-12-25".
func (c Contest) Title() string { return c.Series.title(c.First) }

// Over reports whether the contest has ended in every time zone. Until then its
// deals are secret.
func (c Contest) Over(now time.Time) bool {
	const lastZone = -12 * time.Hour
	return c.Last() < OpenDay(now.UTC().Add(lastZone))
}

// LeagueKeepsFrom returns the first day of last month. Contests that began before
// it are forgotten, so that a sync never grows with the league's age.
func LeagueKeepsFrom(today Day) Day { return LeagueMonth.On(today).Previous().First }

// String returns a name such as "2026-12-25 daily". Such names sort by their day.
func (c Contest) String() string { return string(c.First) + " " + c.Series.ID }

// MarshalText returns what String does.
func (c Contest) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what String returns.
func (c *Contest) UnmarshalText(text []byte) error {
	day, id, _ := strings.Cut(string(text), " ")
	for _, s := range AllSeries {
		if s.ID == id && Day(day).Valid() && s.On(Day(day)).First == Day(day) {
			*c = Contest{s, Day(day)}
			return nil
		}
	}
	return fmt.Errorf("there is no contest %.40q", text)
}
