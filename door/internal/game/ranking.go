package game

import (
	"cmp"
	"slices"
)

// A Standing is a player's line on a board, for a month or for all time. The
// higher Points come first, then Wins, then Tiebreak.
type Standing struct {
	Player                        PlayerID
	Name                          string
	Period                        Period
	Points, Games, Wins, Tiebreak int
	Placed                        bool // it has earned a place, and shows
}

// A Ranking is how a board turns results into points.
type Ranking struct {
	Heading string // over the points
	By      string // follows "ranked by"

	add func(*Standing, Result)
	// chargesUnplayed means that a deal left without a move has still cost its stake.
	chargesUnplayed bool
	// countsDays means that the points are the wins, so that only a win earns a place.
	countsDays bool
}

func addScore(s *Standing, r Result) { s.Points += r.RankedScore }

// The rankings.
var (
	ByTotal    = &Ranking{Heading: "Points", By: "total points", add: addScore}
	ByNet      = &Ranking{Heading: "Net", By: "net winnings", add: addScore, chargesUnplayed: true}
	ByBestGame = &Ranking{Heading: "Best", By: "best game", add: func(s *Standing, r Result) {
		if s.Games == 0 || r.RankedScore > s.Points {
			s.Points = r.RankedScore
		}
	}}
	ByDaysWon = &Ranking{Heading: "Days", By: "days won", countsDays: true, add: func(s *Standing, r Result) {
		if r.RankedWon {
			s.Points++
			s.Tiebreak += r.RankedScore
		}
	}}
)

// Periods returns those in which the boards hear of a result, if any.
func (r Result) Periods() []Period {
	if !r.OnBoards || r.Moves == 0 && !r.Board.Mode.Ranking.chargesUnplayed {
		return nil
	}
	return []Period{r.Day.Month(), AllTime}
}

// Add counts a result.
func (s *Standing) Add(r Result) {
	ranking := r.Board.Mode.Ranking
	ranking.add(s, r)
	if r.Moves > 0 {
		s.Games++
	}
	if r.RankedWon {
		s.Wins++
	}
	s.Placed = !ranking.countsDays || s.Wins > 0
}

// Points returns a standing's points as they read without a heading.
func (b Board) Points(s Standing) string {
	if b.Mode.Ranking.countsDays {
		return Plural(s.Points, "day", "days")
	}
	return b.Mode.Points(s.Points)
}

// RankFinishes returns those of a day's wins that its board takes: fewest tries
// first, then score, then whoever was first.
func RankFinishes(finishes []Result) []Result {
	ranked := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return !r.RankedWon })
	slices.SortFunc(ranked, func(a, b Result) int { return cmp.Or(a.Tries-b.Tries, b.Score-a.Score, cmp.Compare(a.ID, b.ID)) })
	return ranked
}
