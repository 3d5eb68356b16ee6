// Package bulletin keeps the boards as .ans and .asc files for a BBS to show.
package bulletin

import (
	"strconv"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// Boards is the top of every board that is switched on.
type Boards struct {
	Name     string // the sysop's name for the game
	Now      time.Time
	Rankings []play.Rankings
	Careers  map[store.Board][]Career
	Today    []store.Result // the daily challenge's finishes
}

// Read returns up to limit lines of each table.
func Read(games *play.Service, db *store.Store, limit int) (Boards, error) {
	b := Boards{Name: games.Config.Name, Now: games.Now(), Careers: map[store.Board][]Career{}}
	for _, board := range games.Boards() {
		rankings, err := games.Rankings(board, limit)
		if err != nil {
			return Boards{}, err
		}
		b.Rankings = append(b.Rankings, rankings)
		if b.Careers[board], err = readCareers(db, rankings); err != nil {
			return Boards{}, err
		}
		if board.Kind() == store.Challenge {
			if b.Today, err = db.DailyBoard(store.DayOf(b.Now), limit); err != nil {
				return Boards{}, err
			}
		}
	}
	return b, nil
}

// A Table is a ranking in words.
type Table struct {
	Title    string
	Headings [2]string
	Rows     []Row
}

// A Row is a place or a month, a name, and the figures under the headings.
type Row struct {
	Label, Name string
	Figures     [2]string
}

// Tables returns a board's tables, the most pressing first and champions last.
func (b Boards) Tables(r play.Rankings) []Table {
	var tables []Table
	if r.Board.Kind() == store.Challenge {
		today := Table{Title: "Today", Headings: [2]string{"Score", "Tries"}}
		for i, finish := range b.Today {
			today.Rows = append(today.Rows, Row{strconv.Itoa(i + 1), finish.Name, [2]string{play.Thousands(finish.Score), play.Thousands(finish.Tries)}})
		}
		tables = append(tables, today)
	}
	champions := standings("Champions", r.Board, r.Champions)
	for i, s := range r.Champions {
		champions.Rows[i].Label = shortMonth(s.Period)
	}
	return append(tables, standings(play.MonthName(r.Month), r.Board, r.ThisMonth), standings("All time", r.Board, r.AllTime), champions)
}

func standings(title string, board store.Board, lines []store.Standing) Table {
	t := Table{Title: title, Headings: [2]string{play.PointsHeading(board), "Wins"}}
	// A daily board's points are its wins.
	daily := board.Kind() == store.Challenge
	if daily {
		t.Headings[1] = "Tries"
	}
	for i, s := range lines {
		count := s.Wins
		if daily {
			count = s.Games
		}
		t.Rows = append(t.Rows, Row{strconv.Itoa(i + 1), s.Name, [2]string{play.Points(board.Kind(), s.Points), play.Thousands(count)}})
	}
	return t
}

// shortMonth returns a month such as "Dec 2026".
func shortMonth(month store.Period) string {
	name := play.MonthName(month)
	return name[:len("Dec")] + name[len(name)-len(" 2026"):]
}
