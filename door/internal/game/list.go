package game

import (
	"cmp"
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
	// Scoreless is set where the place was reached with no points, and earns no medal.
	Scoreless bool
}

// Leaders is the top of one board on one day.
type Leaders struct {
	Board              Board
	Day                Day
	Today              []Result // of the daily challenge
	OtherDay           Day      // if set, Today has that day's finishes instead
	ThisMonth, AllTime []Standing
	Champions          []Standing // of past months, latest first
}

// A Career is the statistics of a player on a board.
type Career struct {
	Player         PlayerID
	Name, BareName string
	Statistics
}

// Lists returns the board's lists, the most pressing first and the champions last.
func (l Leaders) Lists() (lists []List) {
	if l.Board.Mode.Daily {
		lists = append(lists, FinishList(cmp.Or(string(l.OtherDay), "Today"), l.Today))
	}
	return append(lists, l.Board.List(l.Day.Month(), l.ThisMonth), l.Board.List(AllTime, l.AllTime), l.Board.ChampionList(l.Champions))
}

// List lists standings of a month, or of all time.
func (b Board) List(period Period, standings []Standing) List {
	ranking := b.Mode.Ranking.in(Standing{Period: period})
	list, figures := List{Title: period.Name(), Headings: []string{ranking.Heading}}, append(slices.Clip(ranking.beside), ranking.then)
	for _, f := range figures {
		list.Headings = append(list.Headings, f.heading)
	}
	for _, s := range standings {
		row := Row{Label: strconv.Itoa(s.Place), Player: s.Player, Name: s.Name, Figures: []string{b.Mode.Points(s.Points)}}
		row.Scoreless = s.Points <= 0 && ranking != byNet // where the smallest loss is a feat
		for _, f := range figures {
			row.Figures = append(row.Figures, Thousands(f.of(s)))
		}
		list.Rows = append(list.Rows, row)
	}
	return list
}

// ChampionList lists the winners of past months, with the two figures that months
// have under any ranking.
func (b Board) ChampionList(champions []Standing) List {
	list := b.List(AllTime, champions)
	list.Title, list.Headings = "Champions", []string{b.Mode.Ranking.Heading, list.Headings[1]}
	for i, s := range champions {
		list.Rows[i].Label, list.Rows[i].Figures = s.Period.format("Jan 2006"), list.Rows[i].Figures[:2]
	}
	return list
}

// Wall lists those of a day's finishes that were shared, latest first.
func Wall(finishes []Result) List {
	shared := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return r.Shared == 0 })
	slices.SortStableFunc(shared, func(a, b Result) int { return int(a.Shared - b.Shared) })
	list := List{Title: "The wall", Headings: []string{"Score", "Tries", "Hints"}}
	for _, r := range slices.Backward(shared) {
		list.Rows = append(list.Rows, Row{Player: r.Player, Name: r.Name, Figures: []string{Thousands(r.Score), Thousands(r.Tries), Thousands(r.Hints)}})
	}
	return list
}

// CareerList lists players' statistics on a board.
func CareerList(board Board, careers []Career) List {
	list := List{Title: "Statistics", Headings: []string{"Played", "Won", "Streak", "Longest", "Best", "Fastest"}}
	for _, c := range careers {
		list.Rows = append(list.Rows, Row{Player: c.Player, Name: c.Name, Figures: c.Figures(board.Mode)})
	}
	return list
}

// Top returns the list with no more than so many rows.
func (l List) Top(rows int) List {
	l.Rows = l.Rows[:min(len(l.Rows), rows)]
	return l
}
