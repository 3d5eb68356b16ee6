package game

import (
	"slices"
	"strconv"
)

// A Ranking is players, or BBSes, in order with their figures. Boards, the Daily,
// tournaments, ratings and leagues all make one, and screens, bulletins and commands
// read nothing else. It is plain data, and no method changes the one that it is called on.
type Ranking struct {
	Title   string
	Rule    string // how it is ranked, in a sentence
	Columns []Column
	// RankedBy decides, the weightiest first. Rows that agree in all of these share a place.
	RankedBy []Measure
	Rows     []Row
	More     bool // this is a page, and another follows
	Own      Own
}

// A Column shows one of each row's figures.
type Column struct {
	Heading string
	Measure Measure
}

// A Row is a player's, or a BBS's.
type Row struct {
	Place int    // from 1; 0 in a list that gives no places
	Label string // if set, it shows instead of the place: a month, a day or a board

	Player   PlayerID // 0 for anyone of another BBS
	Name     string   // with what tells it from any namesake
	BareName string   // without that
	BBS      string   // in a league

	Figures   Figures
	Scoreless bool   // it has no points, and only in an older month or tournament a place
	Period    Period // on a board

	// The games to watch are one result of this BBS's, or some of a league's.
	Result      int64
	LeagueGames []LeagueGameID
}

// Own is where whoever asked for a ranking stands on the whole of it. Its Place is 0 if
// they are not on it.
type Own struct {
	Row
	Among int // how many it has, where that is told
	// Unless they lead, they are Gap behind Ahead, in the first figure that differs.
	Gap   Figure
	Ahead string
}

// Lead returns what stands before the row's name.
func (r Row) Lead() string {
	if r.Label != "" || r.Place == 0 {
		return r.Label
	}
	return strconv.Itoa(r.Place)
}

// ShowsPlace reports whether that is its place.
func (r Row) ShowsPlace() bool { return r.Label == "" && r.Place > 0 }

// Medal returns the place for which the row may be honoured, or 0.
func (r Row) Medal() int {
	if !r.ShowsPlace() || r.Scoreless {
		return 0
	}
	return r.Place
}

// Names returns those of some rows.
func Names(rows []Row) []string {
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = row.Name
	}
	return names
}

// Headings returns those of the columns.
func (r Ranking) Headings() []string {
	headings := make([]string, len(r.Columns))
	for i, column := range r.Columns {
		headings[i] = column.Heading
	}
	return headings
}

// Placed returns the ranking with some rows, which are in order, each given its place.
func (r Ranking) Placed(rows []Row) Ranking {
	level := func(a, b Row) bool { return !r.gap(a, b).Exists() }
	for i, place := range sharedPlaces(rows, level) {
		rows[i].Place = place
	}
	r.Rows = rows
	return r
}

// withoutEmptyPlaces leaves on the list those who have scored nothing, but gives them no place.
func (r Ranking) withoutEmptyPlaces() Ranking {
	r.Rows = slices.Clone(r.Rows)
	for i, row := range r.Rows {
		if row.Scoreless {
			r.Rows[i].Place = 0
		}
	}
	return r
}

// gap returns no figure for rows that are level.
func (r Ranking) gap(a, b Row) Figure {
	for _, measure := range r.RankedBy {
		if a.Figures[measure] != b.Figures[measure] {
			return a.Figures[measure].distanceTo(b.Figures[measure])
		}
	}
	return Figure{}
}

// Winners returns the rows in first place.
func (r Ranking) Winners() []Row {
	end := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Place != 1 })
	if end < 0 {
		return r.Rows
	}
	return r.Rows[:end]
}

// WithOwn returns the ranking for the player of a row, which need not be among its Rows.
// Ahead is one of the next better place, and nil for a leader.
func (r Ranking) WithOwn(own Row, ahead *Row) Ranking {
	r.Own = Own{Row: own}
	if ahead != nil {
		r.Own.Gap = r.gap(own, *ahead)
		r.Own.Ahead = ahead.Name
	}
	return r
}

// For returns a whole ranking with where a player stands on it.
func (r Ranking) For(player PlayerID) Ranking {
	own := slices.IndexFunc(r.Rows, func(row Row) bool { return row.Player == player })
	if own < 0 {
		return r
	}
	return r.withOwnAt(own)
}

func (r Ranking) withOwnAt(index int) Ranking {
	own := r.Rows[index]
	if own.Place == 0 {
		return r
	}
	for _, row := range slices.Backward(r.Rows[:index]) {
		if row.Place != own.Place {
			return r.WithOwn(own, &row)
		}
	}
	return r.WithOwn(own, nil)
}

// Top returns the ranking with no more than so many rows.
func (r Ranking) Top(rows int) Ranking {
	r.Rows = r.Rows[:min(len(r.Rows), rows)]
	return r
}

// Page returns the rows that follow so many, and under them the own row if it is on another page.
func (r Ranking) Page(skipped, rows int) Ranking {
	rest := r.Rows[min(len(r.Rows), skipped):]
	r.More = len(rest) > rows
	r.Rows = slices.Clone(rest[:min(len(rest), rows)])
	isOwn := func(row Row) bool { return row.Player == r.Own.Player && row.Name == r.Own.Name }
	if r.Own.Place > 0 && !slices.ContainsFunc(r.Rows, isOwn) {
		r.Rows = append(r.Rows, r.Own.Row)
	}
	return r
}
