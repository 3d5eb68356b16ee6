package bulletin

import (
	"fmt"

	"soldoor/ansi"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// A Career is the statistics of a player on an all-time table.
type Career struct {
	Player store.PlayerID
	Name   string
	store.Statistics
}

const careerFormat = "%6s %5s %6s %7s %7s %7s"

// CareerHeadings stands over the figures that Career.Figures returns.
func CareerHeadings() string {
	return fmt.Sprintf(careerFormat, "Played", "Won", "Streak", "Longest", "Best", "Fastest")
}

// Figures returns the statistics in columns.
func (c Career) Figures(board store.Board) string {
	fastest := "-"
	if c.Won > 0 {
		fastest = play.Minutes(c.Fastest)
	}
	return fmt.Sprintf(careerFormat, play.Thousands(c.Played), play.Thousands(c.Won), play.Thousands(c.Streak),
		play.Thousands(c.BestStreak), play.Points(board.Kind(), c.BestScore), fastest)
}

func readCareers(db *store.Store, r play.Rankings) ([]Career, error) {
	var careers []Career
	for _, s := range r.AllTime {
		statistics, err := db.Statistics(s.Player, r.Board)
		if err != nil {
			return nil, err
		}
		if statistics.Played > 0 {
			careers = append(careers, Career{s.Player, s.Name, statistics})
		}
	}
	return careers, nil
}

func (b Boards) statistics(s *sheet) {
	s.banner(banner{"STATS", spade, diamond}, "The all-time leaders' games, hinted ones too")
	bar := s.bar(0, bodyTop, width)
	s.textBefore(width, bodyTop, " "+CareerHeadings()+" ", bar)
	const nameAt = len(" Standard, draw 1  ")
	y, each := bodyTop+1, (footerRow-bodyTop-2)/len(b.Rankings)
	for _, r := range b.Rankings {
		careers := b.Careers[r.Board]
		s.text(1, y, play.BoardName(r.Board), ink(ansi.Cyan))
		if len(careers) == 0 {
			s.text(nameAt, y, "Nobody yet.", ink(ansi.Cyan))
		}
		for i, c := range careers[:min(len(careers), each)] {
			name := ink(ansi.White)
			if i == 0 {
				name = ink(ansi.Yellow + ansi.Bright)
			}
			figures := s.textBefore(width-1, y+i, c.Figures(r.Board), ink(ansi.Green+ansi.Bright))
			s.text(nameAt, y+i, cut(c.Name, figures-nameAt), name)
		}
		y += each
	}
}
