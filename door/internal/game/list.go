package game

import (
	"slices"
	"strconv"
)

// A List is players and their figures, in words. Screens, bulletins and the
// sysop's commands all show the same ones.
type List struct {
	Title    string
	Headings []string
	Rows     []Row
}

// A Row is a place or a month, a player, and the figures under the headings.
type Row struct {
	Label   string
	Player  PlayerID
	Name    string
	Figures []string
}

// Leaders is the top of one board on one day.
type Leaders struct {
	Board              Board
	Day                Day
	Today              []Result // of the daily challenge
	ThisMonth, AllTime []Standing
	Champions          []Standing // of past months, latest first
}

// A Career is the statistics of a player on a board.
type Career struct {
	Player PlayerID
	Name   string
	Statistics
}

// Lists returns the board's lists, the most pressing first and the champions last.
func (l Leaders) Lists() (lists []List) {
	if l.Board.Mode.Daily {
		lists = append(lists, FinishList("Today", l.Today))
	}
	champions := l.list("Champions", l.Champions)
	for i, s := range l.Champions {
		champions.Rows[i].Label = s.Period.format("Jan 2006")
	}
	return append(lists, l.list(l.Day.Month().Name(), l.ThisMonth), l.list("All time", l.AllTime), champions)
}

func (l Leaders) list(title string, standings []Standing) List {
	mode := l.Board.Mode
	list := List{Title: title, Headings: []string{mode.Ranking.Heading, "Wins"}}
	if mode.Ranking.countsDays {
		list.Headings[1] = "Tries"
	}
	for i, s := range standings {
		count := s.Wins
		if mode.Ranking.countsDays {
			count = s.Games
		}
		list.Rows = append(list.Rows, Row{strconv.Itoa(i + 1), s.Player, s.Name, []string{mode.Points(s.Points), Thousands(count)}})
	}
	return list
}

// FinishList lists a day's ranked finishes.
func FinishList(title string, ranked []Result) List {
	list := List{Title: title, Headings: []string{"Score", "Tries"}}
	for i, r := range ranked {
		list.Rows = append(list.Rows, Row{strconv.Itoa(i + 1), r.Player, r.Name, []string{Thousands(r.Score), Thousands(r.Tries)}})
	}
	return list
}

// Wall lists those of a day's finishes that were shared, latest first.
func Wall(finishes []Result) List {
	shared := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return r.Shared == 0 })
	slices.SortStableFunc(shared, func(a, b Result) int { return int(a.Shared - b.Shared) })
	list := List{Title: "The wall", Headings: []string{"Score", "Tries", "Hints"}}
	for _, r := range slices.Backward(shared) {
		list.Rows = append(list.Rows, Row{"", r.Player, r.Name, []string{Thousands(r.Score), Thousands(r.Tries), Thousands(r.Hints)}})
	}
	return list
}

// CareerList lists players' statistics on a board.
func CareerList(board Board, careers []Career) List {
	list := List{Title: "Statistics", Headings: []string{"Played", "Won", "Streak", "Longest", "Best", "Fastest"}}
	for _, c := range careers {
		list.Rows = append(list.Rows, Row{"", c.Player, c.Name, c.Figures(board.Mode)})
	}
	return list
}

// Top returns the list with no more than so many rows.
func (l List) Top(rows int) List {
	l.Rows = l.Rows[:min(len(l.Rows), rows)]
	return l
}
